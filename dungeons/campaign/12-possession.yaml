# The dragon’s own breath opens the way to the one place where she must not stand.
torchstep: adventure
version: 1
title: Possession
hero: { items: [sword, hook, shield, runestaff] }
floors:
  - name: The Counting House
    environment: forge
    map: |
      #######################
      ###########.###########
      ##########...##########
      ##########...##########
      ###########.###########
      #######.........#######
      #####==.........==#####
      #####==.........==#####
      #####.=.........=.#####
      #####==.........==#####
      #####==.........==#####
      #######.###.###.#######
      #######.###.###.#######
      #######.###.###.#######
      ####.##.######...######
      ####S##.######...######
      ###...#.#####=====#####
      ###.....#####=====#####
      #######.#####....==.###
      #######.######.########
      #######........########
      #########.#############
      #########.#############
      #######################
    entities:
      - { kind: start, at: [9, 1], facing: north }
      - kind: note
        at: [9, 1]
        text: >-
          The bottom of the castle. You straighten your hat, and read the writ once more: it
          is served when the bailiff stands where the tenant stood.
      - kind: note
        at: [10, 3]
        text: >-
          A last note, in a familiar hand: She has outlasted eleven swords, follows visitors
          everywhere, and has never once looked down the coal chute. — The Clerk of Works
      - kind: note
        at: [15, 5]
        text: >-
          The doorman will see you now. He is not to be moved by argument.
      - { kind: monster, at: [19, 5], species: goblin, facing: west }
      - { kind: lever, at: [19, 5], side: east, targets: [front-gate] }
      - { kind: gate, at: [15, 10], id: front-gate }
      - kind: note
        at: [15, 11]
        text: >-
          “Three hundred years?” says the dragon. “I am sure that I posted it. Do come in.
          Hold that little shield in front of you, if it is a comfort. And mind my two
          braziers. I like them cold.”
      - kind: note
        at: [11, 13]
        text: >-
          The coal chute. Its gate opens when both braziers across the lava are lit, and only
          one thing here throws fire that far: four squares.
      - { kind: monster, at: [11, 16], species: dragon, targets: [strongroom] }
      - { kind: brazier, at: [5, 15], targets: [chute-gate] }
      - { kind: brazier, at: [17, 15], targets: [chute-gate] }
      - { kind: gate, at: [11, 12], id: chute-gate }
      - { kind: button, at: [11, 11], side: west, turns: 5, targets: [chute] }
      - kind: note
        at: [11, 11]
        text: >-
          This button holds the lid shut for a moment. Staff are not to be standing on it
          afterward.
      - { kind: trapdoor, at: [11, 10], id: chute, inverted: true }
      - { kind: gate, at: [11, 19], id: strongroom }
      - { kind: scenery, at: [10, 21], piece: hoard }
      - { kind: scenery, at: [12, 21], piece: hoard }
      - { kind: scenery, at: [7, 18], piece: hoard }
      - { kind: scenery, at: [15, 18], piece: hoard }
      - { kind: scenery, at: [9, 18], piece: statue }
      - { kind: scenery, at: [13, 18], piece: statue }
      - kind: note
        at: [11, 21]
        text: >-
          The tenant has left the premises, by the tradesmen’s exit, and is last heard asking
          for a receipt. The hoard comes to three hundred years’ rent exactly, less what you
          have in your pockets.
      - { kind: exit, at: [11, 22] }
      - kind: note
        at: [11, 22]
        text: >-
          A letter is waiting. The Crown congratulates you, and observes that whoever stands
          where the tenant stood is, in law, the tenant. The rent is due on Monday. It is
          signed by the Clerk of Works.
      - kind: note
        at: [4, 6]
        text: >-
          There is nothing between these two flames. You have my word. — The Clerk of Works
      - { kind: chest, at: [4, 9], holds: [treasure] }
      - { kind: lever, at: [7, 11], side: west, targets: [short-cut] }
      - { kind: gate, at: [7, 10], id: short-cut }
      - { kind: brazier, at: [3, 7], lit: true }
      - { kind: brazier, at: [5, 7], lit: true }
      - { kind: treasure, at: [10, 20] }
      - { kind: treasure, at: [12, 20] }
      - { kind: block, at: [15, 8] }
      - { kind: scenery, at: [8, 13], piece: column }
      - { kind: scenery, at: [14, 13], piece: column }
