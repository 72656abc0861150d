# A shield covers only the way that you face, which need not be the way that you walk.
torchstep: adventure
version: 1
title: About Face
hero: { items: [sword, hook] }
floors:
  - name: The Ossuary
    environment: crypt
    map: |
      ###########################
      ######.....################
      ###.##.....##..##.#.#.....#
      ###.......................#
      ###.##.....####..#.##.....#
      ###.##.....##########.....#
      ###.####.##############.###
      ###.####.##############.###
      ###.####.##############.###
      ###.####.##.###########.###
      ###.####.##S###############
      ###.####.#...##############
      ###.####.....##############
      ###.####.##################
      ###.####.##################
      ##.......##################
      #.....#####################
      ##...######################
      ###.#######################
      ###.#######################
      ###########################
    entities:
      - { kind: start, at: [3, 1], facing: north }
      - kind: note
        at: [3, 1]
        text: >-
          The ossuary. Former tenants to the left, former bailiffs to the right. The right is
          fuller.
      - { kind: item, at: [3, 3], item: shield }
      - { kind: scenery, at: [21, 15], piece: sarcophagus }
      - { kind: scenery, at: [25, 15], piece: sarcophagus }
      - { kind: scenery, at: [1, 4], piece: sarcophagus }
      - { kind: scenery, at: [5, 4], piece: sarcophagus }
      - kind: note
        at: [3, 5]
        text: >-
          Your predecessor has left you his shield. The front has stopped a great many darts.
          He was leaving at the time.
      - { kind: launcher, at: [3, 18], id: long-shot, side: north, needs: any }
      - { kind: plate, at: [3, 16], targets: [long-shot] }
      - { kind: plate, at: [3, 14], targets: [long-shot] }
      - { kind: plate, at: [3, 12], targets: [long-shot] }
      - { kind: plate, at: [3, 10], targets: [long-shot] }
      - { kind: plate, at: [3, 8], targets: [long-shot] }
      - { kind: plate, at: [3, 6], targets: [long-shot] }
      - kind: note
        at: [5, 17]
        text: >-
          The archers’ lodge. They are paid by the arrow.
      - { kind: monster, at: [7, 15], species: goblin, facing: north }
      - { kind: monster, at: [10, 17], species: goblin, facing: west }
      - kind: note
        at: [12, 17]
        text: >-
          The Gallery of Compliments, which come from the side. It ends at the sexton, who has
          the key, and has never needed a shield.
      - { kind: plate, at: [13, 17], targets: [dart-13] }
      - { kind: plate, at: [14, 17], targets: [dart-14] }
      - { kind: plate, at: [15, 17], targets: [dart-15] }
      - { kind: plate, at: [16, 17], targets: [dart-16] }
      - { kind: plate, at: [17, 17], targets: [dart-17] }
      - { kind: plate, at: [18, 17], targets: [dart-18] }
      - { kind: plate, at: [19, 17], targets: [dart-19] }
      - { kind: launcher, at: [13, 18], id: dart-13, side: north }
      - { kind: launcher, at: [14, 18], id: dart-14, side: north }
      - { kind: launcher, at: [17, 18], id: dart-17, side: north }
      - { kind: launcher, at: [19, 18], id: dart-19, side: north }
      - { kind: launcher, at: [15, 16], id: dart-15, side: south }
      - { kind: launcher, at: [16, 16], id: dart-16, side: south }
      - { kind: launcher, at: [18, 16], id: dart-18, side: south }
      - { kind: monster, at: [23, 17], species: ogre, facing: west, holds: [triangle-key] }
      - { kind: scenery, at: [23, 18], piece: statue }
      - kind: note
        at: [23, 14]
        text: >-
          A triangular lock. The sexton seldom leaves this room. He says that the gallery is
          bad for his health.
      - { kind: door, at: [23, 13], key: triangle }
      - { kind: exit, at: [23, 11] }
      - kind: note
        at: [23, 11]
        text: >-
          The sexton has been laid to rest, in six instalments. The statues below look very
          lifelike.
      - kind: note
        at: [11, 8]
        text: >-
          Burial fees. They cannot take it with them, so I have. — The Clerk of Works
      - { kind: chest, at: [11, 11], holds: [treasure, treasure] }
      - { kind: lever, at: [8, 13], side: east, targets: [short-cut] }
      - { kind: gate, at: [8, 12], id: short-cut }
      - { kind: brazier, at: [22, 18], lit: true }
      - { kind: brazier, at: [24, 18], lit: true }
      - { kind: brazier, at: [10, 9], lit: true }
      - { kind: brazier, at: [12, 9], lit: true }
      - { kind: treasure, at: [8, 19] }
      - { kind: scenery, at: [7, 18], piece: column }
      - { kind: scenery, at: [9, 18], piece: column }
      - { kind: scenery, at: [7, 16], piece: column }
      - { kind: scenery, at: [9, 16], piece: column }
      - { kind: scenery, at: [23, 16], piece: chandelier }
