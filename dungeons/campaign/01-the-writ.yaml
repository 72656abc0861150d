# A plate holds its gate open under any weight, even one that is chasing you.
torchstep: adventure
version: 1
title: The Writ
hero: { items: [] }
floors:
  - name: The Gatehouse
    environment: dungeon
    map: |
      #######################
      ##########......#######
      ##########.####.#######
      ##########.####.#######
      #####................##
      #####.##############.##
      ####...##:::#.#:::#...#
      ####...##:::#.#:::#...#
      ####...##:.:#.#:.:#...#
      ####...#..........#...#
      ####...#..........##.##
      ##.S.................##
      ####...#..........#####
      ########..........#####
      #############.#########
      #############.#########
      ###########.....#######
      ###########.....#######
      ###########.....#######
      #############.#########
      #############.#########
      #############.#########
      #############.#########
      #######################
    entities:
      - { kind: start, at: [13, 1], facing: north }
      - kind: note
        at: [13, 1]
        text: >-
          You are the Crown’s bailiff. The tenant of this castle owes three hundred years of
          rent, lives at the very bottom, and is said to be a dragon. You have a writ.
      - { kind: item, at: [13, 2], item: sword }
      - { kind: door, at: [13, 4] }
      - { kind: monster, at: [13, 6], species: orc }
      - { kind: item, at: [11, 7], item: potion }
      - { kind: lever, at: [14, 7], side: north, targets: [guard-gate] }
      - { kind: gate, at: [13, 8], id: guard-gate }
      - kind: note
        at: [13, 10]
        text: >-
          The Great Hall. The way down is locked, and the west gate answers to that plate in
          the floor. The porter who stood on it has retired.
      - { kind: plate, at: [9, 10], targets: [west-gate] }
      - { kind: gate, at: [7, 12], id: west-gate }
      - kind: note
        at: [13, 14]
        text: >-
          A round lock. A card says: Key with the sergeant, east wing. Go by the west.
      - { kind: door, at: [13, 15], key: round }
      - { kind: exit, at: [13, 17] }
      - kind: note
        at: [13, 17]
        text: >-
          Beyond the door, stairs lead down to the gaol. One floor served, and no rent yet.
      - kind: note
        at: [6, 11]
        side: south
        text: >-
          Petty cash is kept between the two flames. Walk boldly. — The Clerk of Works
      - { kind: chest, at: [2, 12], facing: east, holds: [treasure, potion] }
      - kind: note
        at: [10, 19]
        text: >-
          Another plate, behind bars, and not a block in sight. Something is snoring farther
          along.
      - kind: note
        at: [17, 19]
        side: north
        text: >-
          Do not encourage the prisoner. He will follow anybody.
      - { kind: plate, at: [10, 21], targets: [gallery-gate] }
      - { kind: monster, at: [15, 22], species: orc }
      - { kind: gate, at: [18, 19], id: gallery-gate }
      - { kind: monster, at: [19, 16], species: orc, facing: east }
      - { kind: monster, at: [20, 14], species: orc, facing: north, holds: [round-key] }
      - { kind: lever, at: [20, 12], side: south, targets: [short-cut] }
      - { kind: gate, at: [18, 12], id: short-cut }
      - { kind: pit, at: [15, 21] }
      - { kind: pit, at: [4, 16] }
      - { kind: pit, at: [5, 16] }
      - { kind: pit, at: [6, 16] }
      - { kind: pit, at: [8, 14] }
      - { kind: pit, at: [9, 14] }
      - { kind: pit, at: [17, 14] }
      - { kind: pit, at: [8, 13] }
      - { kind: gate, at: [10, 20] }
      - { kind: gate, at: [15, 20] }
      - { kind: brazier, at: [11, 14], lit: true }
      - { kind: brazier, at: [15, 14], lit: true }
      - { kind: brazier, at: [4, 13], lit: true }
      - { kind: brazier, at: [4, 11], lit: true }
      - { kind: treasure, at: [4, 17] }
      - { kind: treasure, at: [17, 10] }
      - { kind: block, at: [5, 13] }
      - { kind: block, at: [11, 12] }
      - { kind: scenery, at: [10, 15], piece: statue }
      - { kind: scenery, at: [16, 15], piece: statue }
      - { kind: scenery, at: [10, 14], piece: daylight }
      - { kind: scenery, at: [16, 14], piece: daylight }
