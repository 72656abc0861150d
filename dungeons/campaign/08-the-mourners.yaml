# A gargoyle walks only while you look away, and sometimes you need it at your back.
torchstep: adventure
version: 1
title: The Mourners
hero: { items: [sword, hook, shield] }
floors:
  - name: The Chapel
    environment: crypt
    map: |
      ############################
      ###.#######:::.:::##########
      ###.#######.:...:.##########
      ###.#######.:...:.##########
      ###.#######.:...:.##########
      ###.#######.:...:.##########
      ##...######.:...:.##########
      ##.......###:...:###########
      ##...###.........###########
      ###.####.#####.#############
      ###.####.#####.#############
      ########.#####.#############
      #####..#.####....###########
      ###.S............###########
      #####..######....###########
      ##############.#############
      #############............###
      ########################.###
      ########################.###
      ############################
    entities:
      - { kind: start, at: [3, 9], facing: north }
      - kind: note
        at: [3, 9]
        text: >-
          The chapel. The mourners are carved from stone, and have never been seen to move.
          The sign is very exact about that.
      - kind: note
        at: [3, 13]
        text: >-
          The gate opens when the mourner comes forward. He is shy about it.
      - { kind: monster, at: [3, 18], species: gargoyle }
      - { kind: plate, at: [3, 15], targets: [vestry-gate] }
      - { kind: gate, at: [5, 12], id: vestry-gate }
      - kind: note
        at: [13, 11]
        text: >-
          The south gate opens while both mourners kneel on their plates. They wake when you
          walk up the aisle, and one has farther to go. It is customary to leave backward.
      - { kind: monster, at: [11, 17], species: gargoyle }
      - { kind: monster, at: [17, 17], species: gargoyle }
      - { kind: plate, at: [11, 15], targets: [south-gate] }
      - { kind: plate, at: [17, 13], targets: [south-gate] }
      - { kind: gate, at: [14, 9], id: south-gate }
      - { kind: scenery, at: [14, 18], piece: altar }
      - { kind: scenery, at: [13, 7], piece: sarcophagus }
      - { kind: scenery, at: [16, 7], piece: sarcophagus }
      - { kind: scenery, at: [16, 5], piece: sarcophagus }
      - kind: note
        at: [14, 6]
        text: >-
          The chief mourner, and no bars this time. He will follow a funeral anywhere, and
          nothing hurts him.
      - { kind: monster, at: [16, 6], species: gargoyle, facing: west }
      - kind: note
        at: [14, 4]
        text: >-
          The Last Walk. Each plate shoots from both ends at once, and you have one shield.
      - { kind: launcher, at: [13, 3], id: west-dart, side: west, needs: any }
      - { kind: launcher, at: [24, 3], id: east-dart, side: east, needs: any }
      - { kind: plate, at: [15, 3], targets: [west-dart, east-dart] }
      - { kind: plate, at: [17, 3], targets: [west-dart, east-dart] }
      - { kind: plate, at: [19, 3], targets: [west-dart, east-dart] }
      - { kind: plate, at: [21, 3], targets: [west-dart, east-dart] }
      - { kind: plate, at: [23, 3], targets: [west-dart, east-dart] }
      - { kind: exit, at: [24, 1] }
      - kind: note
        at: [24, 1]
        text: >-
          You have been followed by a mourner and lived, which is rare. It is getting warmer.
      - kind: note
        at: [6, 6]
        text: >-
          The collection plate. Two flames, and no need to look behind you. — The Clerk of
          Works
      - { kind: chest, at: [3, 6], facing: east, holds: [treasure] }
      - { kind: lever, at: [8, 8], side: east, targets: [short-cut] }
      - { kind: gate, at: [8, 9], id: short-cut }
      - { kind: gate, at: [3, 14] }
      - { kind: brazier, at: [5, 7], lit: true }
      - { kind: brazier, at: [5, 5], lit: true }
      - { kind: treasure, at: [16, 11] }
      - { kind: scenery, at: [14, 17], piece: chandelier }
