# A teleporter carries anything, and can put you behind a monster that guards three sides.
torchstep: adventure
version: 1
title: The Committee
hero: { health: 6, items: [sword, hook] }
floors:
  - name: The Springs
    environment: cistern
    map: |
      ########################
      ##############.#########
      ##############.#########
      ############.....#######
      ##########~~~~~~~~~#####
      #########~~~~~~~~~~~####
      #########~~~~~~~~~~~####
      #########~~~~~~~~~~~####
      ########.~~~~~~~~~.#####
      ##:::::#.####~~.########
      ##:...:#.#####.#########
      ##:::::#.#####.#########
      ###........###.#########
      #####......###.####.####
      #####..~~..###.####S####
      ########.#####.###...###
      ########.#####.......###
      ########..........######
      #######..~~~......######
      ########.~~~~~.#########
      ########::::::.#########
      ########::::::.....#####
      ########:.:::::#########
      ########.~.~.###########
      ########.....###########
      ##########.#############
      ##########.#############
      ########################
    entities:
      - { kind: start, at: [10, 1], facing: north }
      - kind: note
        at: [10, 1]
        text: >-
          The springs. The water here has been left alone so long that it has developed ideas
          about where things should go. You are soaked, and have caught a chill.
      - kind: note
        at: [10, 3]
        text: >-
          No bridge. Residents use the spring, which delivers across the gap at no charge.
      - { kind: teleporter, at: [10, 4], to: [11, 8] }
      - { kind: scenery, at: [11, 8], piece: daylight }
      - kind: note
        at: [10, 10]
        text: >-
          The plate for this gate is in the grotto, behind bars and round a corner. The spring
          in the east wall delivers there.
      - { kind: teleporter, at: [17, 9], to: [15, 6] }
      - { kind: scenery, at: [15, 6], piece: daylight }
      - { kind: plate, at: [18, 6], targets: [grotto-gate] }
      - { kind: gate, at: [8, 11], id: grotto-gate }
      - kind: note
        at: [8, 14]
        text: >-
          The way on is through that spring, which sends all comers to the island, for as long
          as there is room for them there.
      - { kind: teleporter, at: [8, 16], to: [4, 17] }
      - { kind: scenery, at: [4, 17], piece: daylight }
      - { kind: teleporter, at: [5, 17], to: [5, 15] }
      - kind: note
        at: [8, 19]
        text: >-
          The chimera has three heads, and does everything by committee. It watches the front
          and both sides, and nobody has been appointed to the rear.
      - { kind: teleporter, at: [12, 21], to: [15, 21] }
      - { kind: teleporter, at: [16, 21], to: [13, 21] }
      - { kind: scenery, at: [13, 21], piece: daylight }
      - { kind: scenery, at: [15, 21], piece: daylight }
      - { kind: monster, at: [14, 21], species: chimera, facing: west, targets: [way-down] }
      - { kind: gate, at: [14, 25], id: way-down }
      - { kind: scenery, at: [16, 24], piece: waterfall }
      - { kind: exit, at: [14, 26] }
      - kind: note
        at: [14, 26]
        text: >-
          The committee is dissolved. Dry stairs lead on, to where the previous tenants are
          kept.
      - kind: note
        at: [19, 11]
        text: >-
          Postage, collected and banked. You know where. — The Clerk of Works
      - { kind: chest, at: [19, 14], holds: [treasure] }
      - { kind: lever, at: [14, 16], side: east, targets: [short-cut] }
      - { kind: gate, at: [14, 15], id: short-cut }
      - { kind: gate, at: [14, 7] }
      - { kind: brazier, at: [18, 12], lit: true }
      - { kind: brazier, at: [20, 12], lit: true }
      - { kind: treasure, at: [3, 17] }
      - { kind: treasure, at: [9, 5] }
      - { kind: block, at: [5, 14] }
      - { kind: scenery, at: [12, 24], piece: crystals }
      - { kind: scenery, at: [18, 19], piece: crystals }
      - { kind: scenery, at: [7, 9], piece: crystals }
      - { kind: item, at: [13, 10], item: stone }
