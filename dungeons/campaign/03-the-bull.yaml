# A heavy attack lands where it was aimed, so aim it at something.
torchstep: adventure
version: 1
title: The Bull
hero: { items: [sword] }
floors:
  - name: The Undercroft
    environment: dungeon
    map: |
      #####################
      ######.###.##########
      ######.###.#...######
      #####...........#####
      #####...........#####
      ####...#.....#....###
      ####............#####
      ####...#.....#..#####
      #####...........#####
      #####...........#####
      ##########.##########
      ##########.##########
      ##########.......####
      ##.#######.#####.####
      ##S#######.#####.####
      #...######.###.....##
      #..........###.....##
      #...##########.....##
      ##.############...###
      ##.###########.....##
      ##.................##
      ##############.....##
      #####################
    entities:
      - { kind: start, at: [10, 7], facing: north }
      - kind: note
        at: [10, 7]
        text: >-
          The undercroft. Beyond that door, something large is pawing the ground. A sign says
          that bailiffs should use the west passage, behind you.
      - kind: note
        at: [10, 6]
        text: >-
          Tradesmen, bailiffs and fodder: this way.
      - kind: note
        at: [10, 11]
        text: >-
          A square lock, on a door with a good many dents in it. All of them point outward.
      - { kind: door, at: [10, 12], key: square }
      - kind: note
        at: [2, 6]
        text: >-
          Scratched on the floor: Between two flames, as ever. — The Clerk of Works
      - { kind: spikes, at: [6, 2] }
      - { kind: spikes, at: [9, 2], period: 3 }
      - kind: note
        at: [13, 2]
        text: >-
          The ogre was walled up for breaking things. It will go through anything that stands
          between it and a visitor.
      - { kind: cracked-wall, at: [10, 20] }
      - { kind: cracked-wall, at: [16, 17] }
      - { kind: cracked-wall, at: [16, 4] }
      - { kind: monster, at: [15, 6], species: ogre }
      - { kind: item, at: [16, 8], item: square-key }
      - { kind: lever, at: [15, 10], side: north, targets: [short-cut] }
      - { kind: gate, at: [13, 10], id: short-cut }
      - kind: note
        at: [10, 13]
        text: >-
          The bull ring. The gate opens when the minotaur is dead, and nobody has managed that
          with a sword.
      - kind: note
        at: [10, 19]
        text: >-
          Behind these cracks is the old well, bricked up after the last bull fell in. — The
          Clerk of Works
      - { kind: monster, at: [10, 18], species: minotaur, targets: [way-down] }
      - { kind: gate, at: [6, 20], id: way-down }
      - kind: note
        at: [6, 19]
        text: >-
          Rent is payable downstairs. The tenant regrets that she is not at home to bailiffs,
          and has had the cisterns flooded.
      - { kind: exit, at: [6, 21] }
      - { kind: pit, at: [10, 21] }
      - { kind: gate, at: [15, 4] }
      - { kind: gate, at: [17, 4] }
      - { kind: brazier, at: [5, 19], lit: true }
      - { kind: brazier, at: [15, 19], lit: true }
      - { kind: brazier, at: [5, 13], lit: true }
      - { kind: brazier, at: [15, 13], lit: true }
      - { kind: brazier, at: [1, 7], lit: true }
      - { kind: brazier, at: [3, 7], lit: true }
      - { kind: treasure, at: [17, 17] }
      - { kind: treasure, at: [2, 9] }
      - { kind: scenery, at: [10, 16], piece: daylight }
      - { kind: scenery, at: [13, 20], piece: throne }
      - { kind: scenery, at: [12, 20], piece: column }
      - { kind: scenery, at: [14, 20], piece: column, facing: east }
      - { kind: scenery, at: [4, 16], piece: statue, facing: east }
      - { kind: scenery, at: [4, 15], piece: sarcophagus, facing: east }
      - { kind: scenery, at: [4, 17], piece: sarcophagus, facing: east }
