import { type PuzzleTemplate, placeOne } from './room-template.ts';

/** Two ideas at once, or a heavy monster. */
export const ADVANCED_ROOMS: readonly PuzzleTemplate[] = [
  {
    name: 'Scales',
    clue: 'Two plates and two blocks. The order matters more than it seems.',
    essentialSymbol: 'b',
    // biome-ignore format: the rows are a picture
    rows: [
      '########',
      '#p.#..p#',
      '#..b.?.#',
      '<.b.b..G',
      '#.?b...#',
      '#$.p#$p#',
      '########',
    ],
    legend: {
      b: { choices: [{ kind: 'block' }], count: 2 },
      p: { choices: [{ kind: 'plate', targets: ['G'] }], count: 2 },
    },
  },
  {
    name: 'Bull Ring',
    clue: 'The gate opens when the minotaur is dead. It does not look where it is going.',
    essentialSymbol: 'o',
    // biome-ignore format: the rows are a picture
    rows: [
      '#########',
      '#*.o..$.#',
      '#...#.m.#',
      '<....m..G',
      '#...?.m.#',
      '#$..o..*#',
      '#########',
    ],
    legend: {
      m: placeOne({ kind: 'monster', species: 'minotaur', facing: 'west', targets: ['G'] }),
    },
  },
  {
    name: 'Ferry',
    clue: 'One block for the pit, and one for the plate beyond it.',
    essentialSymbol: 'b',
    // biome-ignore format: the rows are a picture
    rows: [
      '##########',
      '#$...#..p#',
      '#.bb.#.?.#',
      '<.b..O...G',
      '#..b.#...#',
      '#....#p.$#',
      '##########',
    ],
    legend: {
      b: { choices: [{ kind: 'block' }], count: 2 },
    },
  },
];
