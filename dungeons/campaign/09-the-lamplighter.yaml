# Fire lights a brazier whoever carries it, and the last one is not for you to light.
torchstep: adventure
version: 1
title: The Lamplighter
hero: { items: [sword, hook, shield] }
floors:
  - name: The Crematorium
    environment: crypt
    map: |
      ##########################
      #############.############
      #############.############
      ##########.......#########
      ########...........#######
      ########..###......#######
      ########..#.###....#######
      ########..............####
      ########...........##.####
      ########...........##.####
      ########...........##.####
      ##########.....######.####
      ###.########.#####.##.####
      ###.########.##.....#.####
      ###.########.##.....#.####
      ###.########..........####
      ###.########.###.....#####
      ###..#######.####...######
      ##...#######.#####S#######
      #....#######.#####.#######
      ###.########.#############
      ###..........#############
      ##########################
    entities:
      - { kind: start, at: [1, 3], facing: east }
      - kind: note
        at: [1, 3]
        text: >-
          The crematorium. The braziers are cold, and the dogs have got in.
      - kind: note
        at: [4, 4]
        text: >-
          The lever opens the kennel. The gate down the south passage opens while a wolf
          stands on that plate. Wolves do not stand still for anything but fire.
      - { kind: monster, at: [3, 10], species: wolf }
      - { kind: monster, at: [3, 9], species: wolf }
      - { kind: monster, at: [3, 8], species: wolf }
      - { kind: gate, at: [3, 7], id: kennel }
      - { kind: lever, at: [2, 4], side: west, targets: [kennel] }
      - { kind: plate, at: [3, 6], targets: [kennel-exit] }
      - { kind: brazier, at: [4, 5] }
      - { kind: gate, at: [10, 1], id: kennel-exit }
      - kind: note
        at: [11, 1]
        text: >-
          Lighting braziers has gone well so far. It could become a habit.
      - { kind: item, at: [17, 6], item: fire-flask }
      - kind: note
        at: [19, 7]
        text: >-
          The gate opens when the brazier is lit and the troll is cremated. The estate has
          paid for one flask.
      - { kind: monster, at: [15, 9], species: troll, facing: east, targets: [furnace-gate] }
      - { kind: brazier, at: [18, 10], targets: [furnace-gate] }
      - { kind: gate, at: [21, 11], id: furnace-gate }
      - kind: note
        at: [21, 15]
        text: >-
          The way down opens when the lamplighter is dead. He heads straight for you, and
          lights each brazier just after he has passed it.
      - kind: note
        at: [19, 15]
        text: >-
          The cage in the middle shuts, and its spikes rise, when the brazier beside it is
          lit. It does so once, and it does not ask who is inside.
      - { kind: monster, at: [11, 12], species: balrog, facing: east, targets: [way-down] }
      - { kind: scenery, at: [8, 12], piece: throne, facing: east }
      - { kind: scenery, at: [10, 19], piece: sarcophagus }
      - { kind: scenery, at: [16, 19], piece: sarcophagus }
      - { kind: brazier, at: [11, 16], targets: [west-bars, east-bars, cage-spikes] }
      - { kind: gate, at: [11, 15], id: west-bars, inverted: true }
      - { kind: gate, at: [13, 15], id: east-bars, inverted: true }
      - { kind: spikes, at: [12, 15], id: cage-spikes }
      - { kind: gate, at: [13, 20], id: way-down }
      - { kind: exit, at: [13, 21] }
      - kind: note
        at: [13, 21]
        text: >-
          The lamplighter has been put out. Below are the forges, and a smell of hot money.
      - kind: note
        at: [18, 6]
        text: >-
          Two flames that I keep lit myself, for reasons of my own. — The Clerk of Works
      - { kind: chest, at: [18, 3], facing: north, holds: [treasure, treasure] }
      - { kind: lever, at: [12, 10], side: east, targets: [short-cut] }
      - { kind: gate, at: [12, 9], id: short-cut }
      - { kind: gate, at: [11, 14] }
      - { kind: gate, at: [12, 14] }
      - { kind: gate, at: [13, 14] }
      - { kind: gate, at: [15, 8] }
      - { kind: gate, at: [16, 8] }
      - { kind: gate, at: [17, 8] }
      - { kind: gate, at: [18, 8] }
      - { kind: gate, at: [19, 8] }
      - { kind: brazier, at: [17, 5], lit: true }
      - { kind: brazier, at: [19, 5], lit: true }
      - { kind: scenery, at: [17, 16], piece: column }
      - { kind: scenery, at: [9, 13], piece: column }
      - { kind: scenery, at: [17, 13], piece: column }
      - { kind: scenery, at: [14, 12], piece: chandelier }
