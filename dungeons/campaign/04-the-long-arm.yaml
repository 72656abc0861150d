# What you cannot reach you can pull, though not always from close by.
torchstep: adventure
version: 1
title: The Long Arm
hero: { items: [sword] }
floors:
  - name: The Drop
    environment: cistern
    map: |
      #######################
      ####.##################
      ####.######.#####.#####
      ####.######.#####.#####
      ###...####...####S#####
      ##.....###...###...####
      ##.~~~.~##...........##
      ##~~.~~~~.......####.##
      ###~~~~###....######.##
      ####.###:::.::::####.##
      #######::::.:::::.##.##
      ######.~~........###.##
      ######...............##
      #######~~.......#######
      ########~..##.#########
      #############.#########
      ##.##########.:::######
      ##:#########..:::.#####
      ##:#####......:::######
      ##....~~.###..:::######
      ##...~~.####..:::..####
      ###.###################
      ###.###################
      #######################
    entities:
      - { kind: start, at: [3, 1], facing: north }
      - kind: note
        at: [3, 1]
        text: >-
          The stairs end in a cave. The tenant has had the cisterns flooded, and the floor
          removed wherever it was convenient.
      - { kind: item, at: [5, 4], item: hook }
      - kind: note
        at: [2, 4]
        text: >-
          The ferry is suspended. Passengers will find a boathook, and may fetch their own
          key. The water is only ankle deep.
      - { kind: item, at: [2, 7], item: round-key }
      - { kind: door, at: [9, 5], key: round }
      - kind: note
        at: [12, 6]
        text: >-
          The lever for the next gate is across the gap, behind the toll collector.
      - { kind: monster, at: [17, 6], species: goblin, facing: west }
      - { kind: lever, at: [17, 6], side: east, targets: [toll-gate] }
      - { kind: gate, at: [13, 8], id: toll-gate }
      - { kind: monster, at: [17, 3], species: orc, facing: west }
      - kind: note
        at: [11, 12]
        text: >-
          The Drop. Two slabs are missing from the bridge. Two blocks were delivered, neither
          of them to the right place.
      - { kind: scenery, at: [6, 12], piece: waterfall, facing: east }
      - kind: note
        at: [11, 19]
        text: >-
          The last gate answers to a plate in the lodge, to the west.
      - kind: note
        at: [4, 19]
        text: >-
          The porter is a shy creature, and will not stand still for anybody within four
          paces. The hook reaches six.
      - { kind: monster, at: [4, 22], species: kobold }
      - { kind: plate, at: [4, 21], targets: [lodge-gate] }
      - { kind: gate, at: [11, 20], id: lodge-gate }
      - { kind: exit, at: [11, 21] }
      - kind: note
        at: [11, 21]
        text: >-
          You have a hook. They do say that the law has a long arm. Farther down, something
          very large is snoring.
      - kind: note
        at: [17, 17]
        side: south
        text: >-
          Ferry takings banked as usual. Mind the flames. — The Clerk of Works
      - { kind: chest, at: [17, 21], holds: [treasure] }
      - { kind: lever, at: [20, 11], side: south, targets: [short-cut] }
      - { kind: gate, at: [17, 11], id: short-cut }
      - { kind: pit, at: [11, 14] }
      - { kind: pit, at: [11, 13] }
      - { kind: gate, at: [4, 20] }
      - { kind: brazier, at: [16, 18], lit: true }
      - { kind: brazier, at: [18, 18], lit: true }
      - { kind: treasure, at: [17, 13] }
      - { kind: treasure, at: [18, 3] }
      - { kind: block, at: [11, 15] }
      - { kind: block, at: [6, 11] }
      - { kind: scenery, at: [11, 11], piece: daylight }
      - { kind: scenery, at: [13, 15], piece: crystals }
      - { kind: scenery, at: [4, 14], piece: crystals }
      - { kind: scenery, at: [15, 10], piece: crystals }
      - { kind: scenery, at: [7, 3], piece: crystals }
