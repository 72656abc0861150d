# A bear goes where the noise was, and every bear hears the same noise.
torchstep: adventure
version: 1
title: Quiet, Please
hero: { items: [sword, hook] }
floors:
  - name: The Dormitory
    environment: cistern
    map: |
      ##########################
      ################.....#####
      ################:.::######
      ###############~~~~:.#####
      ###############~~~~:.#####
      #####..........~~~~..#####
      ########.######~~~~:.#####
      ########.######....:.#####
      ########.########.########
      ########.########.########
      ########.########.#.######
      ###.####.########.#S######
      ###~~................#####
      ####~................#####
      ####.::::::.::############
      ####.#........############
      ##....####################
      #.....~###################
      ####..~~##################
      ##.#..~###################
      ##:#.#####################
      ##.....###################
      #....~~~##################
      #...~~~~##################
      ##....~###################
      ###.######################
      ###.######################
      ##########################
    entities:
      - { kind: start, at: [3, 1], facing: north }
      - kind: note
        at: [3, 1]
        text: >-
          The lower cisterns are let to bears, on a winter lease. A notice asks for silence.
      - kind: note
        at: [3, 3]
        text: >-
          The one in the doorway will sleep through anything but a noise, and then it goes to
          see. It bites whoever it passes.
      - { kind: monster, at: [4, 7], species: bear }
      - { kind: scenery, at: [3, 16], piece: waterfall }
      - kind: note
        at: [4, 11]
        text: >-
          A square lock. The key is kept under the bear, where nobody looks twice. Bears head
          straight for a noise, and give up at the first obstacle.
      - { kind: monster, at: [1, 10], species: bear, facing: east }
      - { kind: item, at: [1, 10], item: square-key }
      - { kind: door, at: [4, 12], key: square }
      - kind: note
        at: [7, 15]
        text: >-
          The next gates answer to the plate behind that brazier. You cannot get there, but
          somebody already lives there.
      - { kind: monster, at: [6, 12], species: bear, facing: east }
      - { kind: plate, at: [11, 12], targets: [first-gate, second-gate] }
      - { kind: gate, at: [8, 18], id: second-gate }
      - { kind: gate, at: [8, 17], id: first-gate }
      - kind: note
        at: [8, 20]
        text: >-
          Scratched on the floor: A stone carries six paces, unless it meets something.
      - kind: note
        at: [9, 22]
        text: >-
          The Dormitory. Two bears, two plates, and gates that want both at once. Both bears
          have excellent hearing.
      - { kind: monster, at: [20, 26], species: bear, facing: west }
      - { kind: plate, at: [17, 26], targets: [way-down, inner-gate] }
      - { kind: gate, at: [6, 22], id: inner-gate }
      - { kind: monster, at: [20, 20], species: bear, facing: north }
      - { kind: plate, at: [20, 22], targets: [way-down, inner-gate] }
      - { kind: gate, at: [7, 22], id: way-down }
      - { kind: exit, at: [5, 22] }
      - kind: note
        at: [5, 22]
        text: >-
          Everyone is asleep, in the wrong bed. Below, three voices are having an argument.
      - kind: note
        at: [13, 14]
        text: >-
          Bears pay in honey, which does not keep. The rest is in the usual place. — The Clerk
          of Works
      - { kind: chest, at: [19, 17], holds: [treasure, treasure] }
      - { kind: lever, at: [17, 17], side: east, targets: [short-cut] }
      - { kind: gate, at: [17, 16], id: short-cut }
      - { kind: brazier, at: [17, 25], lit: true }
      - { kind: brazier, at: [19, 22], lit: true }
      - { kind: brazier, at: [18, 15], lit: true }
      - { kind: brazier, at: [20, 15], lit: true }
      - { kind: brazier, at: [11, 13], lit: true }
      - { kind: brazier, at: [4, 5], lit: true }
      - { kind: treasure, at: [2, 8] }
      - { kind: scenery, at: [15, 24], piece: daylight }
      - { kind: scenery, at: [2, 11], piece: crystals }
      - { kind: item, at: [16, 20], item: stone }
      - { kind: item, at: [10, 15], item: stone }
      - { kind: item, at: [5, 8], item: stone }
      - { kind: item, at: [1, 4], item: stone }
