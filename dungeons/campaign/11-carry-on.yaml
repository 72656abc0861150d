# A swap changes where a monster is, but not what it was doing.
torchstep: adventure
version: 1
title: Carry On
hero: { items: [sword, hook, shield, runestaff] }
floors:
  - name: The Works
    environment: forge
    map: |
      ##########
      ####.#####
      ####.#####
      ####.#####
      ##.....###
      #......###
      #.#....###
      ###....###
      ###...####
      ##########
    entities:
      - { kind: start, at: [1, 3], facing: north }
      - kind: note
        at: [1, 3]
        text: >-
          The works. A notice reminds staff that being moved to another post is no reason to
          stop what they were doing.
      - kind: note
        at: [1, 4]
        text: >-
          The foreman finishes every blow that he starts, wherever he finds himself.
      - kind: note
        at: [4, 5]
        text: >-
          The way on is behind this cracked wall. The foreman has standing orders not to hit
          it.
      - { kind: monster, at: [4, 2], species: ogre, facing: north }
      - { kind: cracked-wall, at: [4, 6] }
      - { kind: scenery, at: [2, 5], piece: anvil }
      - { kind: scenery, at: [3, 1], piece: crucible }
      - { kind: scenery, at: [4, 1], piece: crucible }
      - { kind: scenery, at: [5, 1], piece: crucible }
      - kind: note
        at: [4, 7]
        text: >-
          The foreman has opened a new position. You have taken it.
      - { kind: stairs, at: [4, 8], id: works-stairs, to: pen-stairs }
      - { kind: treasure, at: [6, 5] }
  - name: The Pen
    environment: forge
    map: |
      #######################
      ##############.########
      ##############.########
      ############.....######
      #############....######
      ##############.#..#####
      #######...........==###
      ###########.##.#..#####
      ###########.#....######
      ###########.#...#######
      ######.####.###.#######
      ######S####.###.#######
      #####...###.##..#######
      #####.......##=########
      #######.###.#...#######
      ###########.....#######
      #######################
    entities:
      - { kind: stairs, at: [7, 2], id: pen-stairs }
      - kind: note
        at: [13, 1]
        text: >-
          The apprentice is wanted on the plate, while you go through the gate on his side. He
          has never yet stayed where he was put.
      - { kind: item, at: [14, 1], item: web-scroll }
      - { kind: monster, at: [14, 4], species: kobold }
      - { kind: plate, at: [14, 2], targets: [apprentice-gate] }
      - { kind: gate, at: [15, 4], id: apprentice-gate }
      - kind: note
        at: [15, 7]
        text: >-
          The bull’s brother, caged for safety. He charges at whoever he sees, straight ahead.
          The key is behind the cracks, and the cage opens only when he is gone.
      - { kind: monster, at: [14, 10], species: minotaur, targets: [cage] }
      - { kind: gate, at: [13, 10], id: cage }
      - { kind: cracked-wall, at: [14, 14] }
      - { kind: item, at: [14, 15], item: round-key }
      - { kind: door, at: [9, 10], key: round }
      - { kind: exit, at: [7, 10] }
      - kind: note
        at: [7, 10]
        text: >-
          One door is left. It has a brass plate, and the plate says No Hawkers, No Heroes, No
          Bailiffs.
      - kind: note
        at: [6, 3]
        text: >-
          My pension. If you have found all the others, you may as well have this. — The Clerk
          of Works
      - { kind: chest, at: [6, 6], holds: [treasure, treasure] }
      - { kind: lever, at: [11, 10], side: north, targets: [short-cut] }
      - { kind: gate, at: [11, 9], id: short-cut }
      - { kind: gate, at: [14, 11] }
      - { kind: gate, at: [15, 10] }
      - { kind: gate, at: [14, 9] }
      - { kind: brazier, at: [12, 13], lit: true }
      - { kind: brazier, at: [16, 13], lit: true }
      - { kind: brazier, at: [5, 4], lit: true }
      - { kind: brazier, at: [7, 4], lit: true }
      - { kind: scenery, at: [17, 11], piece: column }
      - { kind: scenery, at: [17, 9], piece: column }
