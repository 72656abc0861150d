# Whatever falls through a trapdoor lands somewhere, and is still a weight.
torchstep: adventure
version: 1
title: The Oubliettes
hero: { items: [sword] }
floors:
  - name: The Gaol
    environment: dungeon
    map: |
      ###################
      ######......#######
      ######.#.#..#######
      ######......#######
      ######.#.#..#######
      ######.........####
      #######.###########
      ##.####.###########
      ##S###...##########
      #...##...###...####
      #................##
      #...##...###...####
      ##.##########.#####
      ##.##########.#####
      ##.##########.#####
      #...#########.#####
      #.............#####
      ##.################
      ###################
    entities:
      - { kind: start, at: [2, 1], facing: north }
      - kind: note
        at: [2, 1]
        text: >-
          The gaol. A note from the last bailiff: Trolls do not stay dead. I have tried it
          several times, and so have they.
      - kind: note
        at: [2, 2]
        text: >-
          That one is standing on a trapdoor, and for once the lever is on your side. The gate
          opens when Cell One is occupied.
      - { kind: gate, at: [2, 4], id: first-gate }
      - { kind: trapdoor, at: [2, 5], id: first-trapdoor, drop: true }
      - { kind: monster, at: [2, 5], species: troll }
      - { kind: lever, at: [3, 3], side: north, targets: [first-trapdoor] }
      - kind: note
        at: [2, 8]
        text: >-
          Scratched on the floor: Confiscated goods are between two flames, as upstairs. — The
          Clerk of Works
      - { kind: door, at: [4, 8] }
      - { kind: trapdoor, at: [10, 8], id: second-trapdoor, drop: true, inverted: true }
      - { kind: lever, at: [9, 8], side: north, targets: [second-trapdoor] }
      - { kind: monster, at: [14, 8], species: troll, facing: west }
      - kind: note
        at: [7, 11]
        text: >-
          The exercise yard. The way down opens only when all three cells are occupied, and
          Cell Three is still empty. The kobold has never been caught. His lucky stone would do.
      - { kind: monster, at: [8, 15], species: kobold, holds: [stone] }
      - { kind: button, at: [12, 13], side: north, turns: 2, targets: [third-trapdoor] }
      - { kind: trapdoor, at: [14, 13], id: third-trapdoor, drop: true }
      - { kind: stairs, at: [16, 8] }
      - { kind: item, at: [3, 7], item: potion }
      - { kind: item, at: [13, 4], item: potion }
      - { kind: lever, at: [6, 2], side: north, targets: [short-cut] }
      - { kind: gate, at: [4, 2], id: short-cut }
      - { kind: brazier, at: [6, 13], lit: true }
      - { kind: brazier, at: [1, 9], lit: true }
      - { kind: brazier, at: [3, 9], lit: true }
      - { kind: treasure, at: [2, 11] }
      - { kind: scenery, at: [10, 15], piece: daylight }
  - name: The Cells
    environment: dungeon
    map: |
      ###################
      ###################
      ###################
      ###################
      ###################
      ##############.####
      ######.#######.####
      ######.#####.....##
      ######.#####.....##
      ####.....###.....##
      ####.....#.......##
      ####.....###.....##
      ####.............##
      ##...........~~~.##
      ####.....###.~~~.##
      ####.....###~~~~~##
      ####.....####.~.###
      ###################
      ###################
    entities:
      - { kind: stairs, at: [16, 8] }
      - kind: note
        at: [15, 6]
        text: >-
          The cells. So this is where they went. Each has a plate in its floor.
      - { kind: plate, at: [2, 5], targets: [way-down, first-gate] }
      - { kind: plate, at: [10, 8], targets: [way-down] }
      - { kind: plate, at: [14, 13], targets: [way-down] }
      - kind: note
        at: [14, 11]
        text: >-
          Cell Three is reached from the exercise yard, by the quick way.
      - kind: note
        at: [6, 9]
        text: >-
          By order, this gate opens only when all three cells are occupied. The gaol is paid
          by the head.
      - { kind: gate, at: [6, 10], id: way-down }
      - { kind: exit, at: [6, 12] }
      - kind: note
        at: [6, 12]
        text: >-
          Three cells, three heads, and the gaol is solvent at last. Below, something snorts.
      - { kind: monster, at: [12, 5], species: orc, facing: east }
      - { kind: monster, at: [5, 2], species: goblin, facing: east }
      - { kind: pit, at: [5, 6] }
      - { kind: pit, at: [6, 6] }
      - { kind: pit, at: [7, 6] }
      - { kind: pit, at: [5, 5] }
      - { kind: pit, at: [7, 5] }
      - { kind: pit, at: [5, 4] }
      - { kind: pit, at: [6, 4] }
      - { kind: pit, at: [7, 4] }
      - { kind: gate, at: [14, 12] }
      - { kind: gate, at: [11, 8] }
      - { kind: gate, at: [3, 5] }
      - { kind: brazier, at: [4, 9], lit: true }
      - { kind: brazier, at: [8, 9], lit: true }
      - { kind: brazier, at: [12, 4], lit: true }
      - { kind: brazier, at: [16, 4], lit: true }
      - { kind: treasure, at: [6, 5] }
      - { kind: block, at: [14, 4] }
      - { kind: scenery, at: [6, 5], piece: daylight }
      - { kind: scenery, at: [14, 2], piece: waterfall }
      - { kind: scenery, at: [13, 2], piece: column, facing: north }
      - { kind: scenery, at: [15, 2], piece: column, facing: west }
