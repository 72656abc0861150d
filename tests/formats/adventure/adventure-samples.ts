import { expect } from 'vitest';
import { parseAdventure } from '../../../src/formats/adventure/parse-adventure.ts';

export const COUNTERWEIGHT = `torchstep: adventure
version: 1
title: The Counterweight
floors:
  - name: Gatehouse
    environment: dungeon
    map: |
      #########
      #...#...#
      #.......#
      #########
    entities:
      - { kind: start, at: [1, 1], facing: east }
      - { kind: block, at: [2, 2] }
      - { kind: plate, at: [3, 2], targets: [inner-gate] }
      - { kind: gate, at: [4, 1], id: inner-gate }
      - { kind: monster, at: [6, 2], species: orc }
      - { kind: exit, at: [7, 1] }
`;

/** Has every kind of entity, in the form that `writeAdventure` gives. */
export const EVERY_KIND = `torchstep: adventure
version: 1
title: "Every kind: a test"
story: Nobody has come back.
gm: Nobody has gone in.
hero:
  health: 20
  items: [sword, stone, potion, fire-flask]
floors:
  - environment: crypt
    map: |
      ##########
      #........#
      #.######S#
      #........#
      #........#
      ##########
    entities:
      - { kind: start, at: [1, 1], facing: east }
      - { kind: note, at: [2, 1], text: "Mind the gap, and the ogre." }
      - { kind: treasure, at: [3, 1] }
      - { kind: lever, at: [3, 1], targets: [bars], side: south }
      - { kind: gate, at: [1, 3], id: bars, needs: any }
      - { kind: button, at: [1, 2], targets: [bars, hatch], side: west, turns: 5 }
      - { kind: block, at: [4, 2] }
      - { kind: plate, at: [5, 2], targets: [darts] }
      - { kind: launcher, at: [8, 2], id: darts, side: east }
      - { kind: pit, at: [6, 2] }
      - { kind: trapdoor, at: [2, 4], id: hatch, drop: true }
      - { kind: teleporter, at: [3, 4], to: [7, 1] }
      - { kind: spikes, at: [7, 2], period: 3, phase: 1 }
      - { kind: stairs, at: [5, 1] }
      - { kind: chest, at: [8, 1], holds: [round-key, treasure] }
  - name: Vault
    map: |
      #######
      #:=...#
      #.....#
      #.....#
      #.~~..#
      #######
    entities:
      - { kind: stairs, at: [5, 1] }
      - { kind: monster, at: [2, 1], species: orc, holds: [stone] }
      - { kind: brazier, at: [3, 3], lit: true }
      - { kind: cracked-wall, at: [1, 2] }
      - { kind: door, at: [4, 3], key: round }
      - { kind: item, at: [5, 2], item: hook }
      - { kind: scenery, at: [3, 1], piece: fountain, facing: north }
      - { kind: scenery, at: [1, 4], piece: daylight }
      - { kind: archway, at: [3, 4] }
      - { kind: steps, at: [4, 4], facing: east }
      - { kind: room, at: [3, 2], label: "1", north: 1, west: 1, text: Damp., gm: Haunted. }
      - { kind: exit, at: [5, 4] }
`;

/** Asserts that `text` is valid, and returns its definition. */
export function parseValidAdventure(text) {
  const result = parseAdventure(text);
  expect(result.error).toBeUndefined();
  return result.definition;
}

/** Returns COUNTERWEIGHT with a line for each of `entities`, from line 19. */
export const addEntities = (...entities) =>
  COUNTERWEIGHT + entities.map((fields) => `      - { ${fields} }\n`).join('');
