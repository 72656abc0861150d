# The Runestaff leaves something where you stood, so choose where you stand.
torchstep: adventure
version: 1
title: Changing Places
hero: { items: [sword, hook, shield] }
floors:
  - name: The Casting Floor
    environment: forge
    map: |
      #########################
      ##########=====.=====####
      ##########=..===..===####
      ##########=.=====..==####
      ##########=======.===####
      ##########======..===####
      ##########=.====.====####
      ##########=.====.====####
      ##########=.=========####
      ######..........#########
      ##########.###.##########
      ##########.###.##########
      ##########.###.####.#####
      ########....##.####S#####
      ########====##.###...####
      ########.............####
      #########.###############
      #########.###############
      #######=.....############
      #######=...=#############
      #######=====#############
      #######=====#############
      #######.....#############
      ########...##############
      #########.###############
      #########.###############
      #########################
    entities:
      - { kind: start, at: [9, 1], facing: north }
      - kind: note
        at: [9, 1]
        text: >-
          The forges, where the tenant has her coin melted down into something more
          comfortable.
      - { kind: item, at: [9, 3], item: runestaff }
      - { kind: scenery, at: [15, 17], piece: anvil }
      - { kind: scenery, at: [7, 4], piece: anvil }
      - kind: note
        at: [9, 4]
        text: >-
          The Runestaff. Property of Zot, who is not expected back. Point it at something, and
          you will each be where the other was.
      - kind: note
        at: [9, 8]
        text: >-
          The lever for this gate is in the guardroom, which has no door. The guard has never
          minded.
      - { kind: monster, at: [12, 8], species: goblin, facing: west }
      - { kind: lever, at: [12, 8], side: east, targets: [guard-gate] }
      - { kind: gate, at: [9, 9], id: guard-gate }
      - kind: note
        at: [12, 11]
        text: >-
          The gate is on the troll’s side, and its plate is on yours. You could each do the
          other a favour.
      - { kind: monster, at: [8, 13], species: troll, facing: east }
      - { kind: plate, at: [10, 11], targets: [troll-gate] }
      - { kind: gate, at: [10, 14], id: troll-gate }
      - kind: note
        at: [11, 17]
        text: >-
          The Casting Floor. The west gate wants a block on both plates, and you back on this
          shore. Consider the last step before the first.
      - { kind: plate, at: [12, 24], targets: [way-down] }
      - { kind: plate, at: [16, 19], targets: [way-down] }
      - { kind: gate, at: [8, 17], id: way-down }
      - { kind: scenery, at: [15, 25], piece: crucible }
      - { kind: exit, at: [6, 17] }
      - kind: note
        at: [6, 17]
        text: >-
          Everything is somewhere else, and it has all been for the best. You could have been
          a minister.
      - kind: note
        at: [19, 11]
        text: >-
          Sweepings from the mint. I have never been asked about them. — The Clerk of Works
      - { kind: chest, at: [19, 14], holds: [treasure] }
      - { kind: lever, at: [14, 16], side: east, targets: [short-cut] }
      - { kind: gate, at: [14, 15], id: short-cut }
      - { kind: gate, at: [11, 8] }
      - { kind: brazier, at: [18, 12], lit: true }
      - { kind: brazier, at: [20, 12], lit: true }
      - { kind: treasure, at: [18, 23] }
      - { kind: block, at: [16, 24] }
      - { kind: block, at: [11, 23] }
      - { kind: block, at: [9, 7] }
      - { kind: door, at: [9, 10] }
