import { describe, expect, test } from 'vitest';
import { getStartLevel } from '../../../src/core/world/world-definition.ts';
import { getParseError, joinLines, parseValidMap } from '../parse-helpers.ts';
import { expectMaze } from './expect-maze.ts';

describe('walls', () => {
  test.each([
    [
      'X, with * as the floor',
      ['***X***', 'XX*X*X*', '*****X*', '*XXXXX*'],
      ['...#...', '##.#.#.', '....@#.', '.#####g'],
      'Read X as wall, * as floor.',
    ],
    [
      '0, around paths of 1',
      ['00000', '01110', '01010', '00000'],
      ['#####', '#...#', '#.#@#', '#####'],
      'Read 0 as wall, 1 as floor.',
    ],
    [
      '-1',
      ['-1 -1 -1 -1', '-1 1 0 -1', '-1 -1 0 2', '-1 -1 -1 -1'],
      ['####', '#@.#', '##.G', '####'],
      'Read -1 as wall, 0 as floor, 1 as the start, 2 as the goal.',
    ],
    [
      'obstacles on open ground',
      ['.........', '..#......', '..#...##.', '.........'],
      ['g........', '..#......', '..#...##.', '.......@.'],
      'Read # as wall, . as floor.',
    ],
    [
      'either case of one letter',
      ['XXXXX', 'x   x', 'x x x', 'XXXXX'],
      ['#####', '#...#', '#.#@#', '#####'],
      'Read X and x as wall, space as floor.',
    ],
    [
      'a frame and other walls',
      ['4444444', '4211114', '4010014', '4111034', '4444444'],
      ['#######', '#@....#', '##.##.#', '#...#G#', '#######'],
      'Read 4 and 0 as wall, 1 as floor, 2 as the start, 3 as the goal.',
    ],
    [
      'the lines of a room',
      ['-------', '|.@...|', '|...|.|', '-------'],
      ['#######', '#.@...#', '#...#.#', '#######'],
      'Read - and | as wall, . as floor, @ as the start.',
    ],
    [
      'rock outside a roguelike',
      ['     #####', '     #...#', '######.###', '#......#', '########'],
      ['##########', '######...#', '######.###', '#.....@###', '##########'],
      'Read # and space as wall, . as floor.',
    ],
    [
      'emoji',
      ['🧱🧱🧱🧱', '🧱⬜⬜🧱', '🧱🧱🧱🧱'],
      ['####', '#.@#', '####'],
      'Read 🧱 as wall, ⬜ as floor.',
    ],
  ])('of %s', (_, source, expected, note) => {
    const { notes, reading } = expectMaze(source, expected);
    expect(notes[0]).toBe(note);
    expect(reading.alternatives).toEqual([]);
  });

  test('spaces around an enclosed start are rock, even where spaces are the floor', () => {
    const { notes } = expectMaze(
      ['  XXXXX', 'XXX  EX', 'XS  XXX', 'XXXXX'],
      ['#######', '###..G#', '#@..###', '#######'],
    );
    expect(notes).toContain('Read the spaces outside the walls as rock.');
  });

  test('an open border is no sign of truncation', () => {
    expectMaze(
      ['#     B#', '# #### #', '#    # #', '#### ###', 'A      #'],
      ['#.....G#', '#.####.#', '#....#.#', '####.###', '@......#'],
    );
  });

  test('# may be the path, and the other reading is offered', () => {
    const source = ['         ', ' #####   ', ' #   #   ', ' #   ###$', '         '];
    const { reading } = expectMaze(source, [
      '#########',
      '#@....###',
      '#.###.###',
      '#.###...$',
      '#########',
    ]);
    expect(reading.alternatives).toEqual(['wall=# floor=space']);
    const other = parseValidMap(joinLines(...source), reading.alternatives[0]);
    expect(other.notes[0]).toBe('Read # as wall, space as floor, $ as treasure.');
    expect(other.reading.alternatives).toEqual([]);
  });

  test('a maze larger than the connectivity sample is read either way round', () => {
    for (const [wall, floor] of ['01', '10']) {
      const rows = Array.from({ length: 301 }, (_, y) =>
        Array.from({ length: 301 }, (_, x) =>
          x % 300 === 0 || y % 300 === 0 || (y % 2 === 0 && x !== (y % 4 === 0 ? 1 : 299))
            ? wall
            : floor,
        ).join(''),
      );
      expect(parseValidMap(joinLines(...rows)).notes).toEqual([
        `Read ${wall} as wall, ${floor} as floor.`,
      ]);
    }
  });
});

describe('markers', () => {
  test.each(['SE', 'sg', 'AB', 'PT', 'PS', 'o?', 'mc', 'uw'])(
    '%s are the start and the goal',
    ([start, goal]) => {
      expectMaze(['#####', `#${start} ${goal}#`, '#####'], ['#####', '#@.G#', '#####']);
    },
  );

  test('a * maze may have a start and a goal', () => {
    expectMaze(['*****', '*G S*', '*****'], ['#####', '#G.@#', '#####']);
  });

  test('an E before an S on the border may be the entrance', () => {
    const source = ['#####', 'E...#', '#...S', '#####'];
    const { reading } = expectMaze(source, ['#####', 'G...#', '#...@', '#####']);
    expect(reading.alternatives).toEqual(['start=E goal=S']);
    expectMaze(source, ['#####', '@...#', '#...G', '#####'], reading.alternatives[0]);
  });

  test("Pac-Man's dots are treasure, and its ghosts are not goals", () => {
    const { reading } = expectMaze(
      ['%%%%%%', '%..G%%', '%o P %', '%%%%%%'],
      ['######', '#$$.##', '#$.@.#', '######'],
    );
    expect(reading.markedGoalCount).toBe(3);
  });

  test('a repeated letter inside a # maze is treasure, and on its border is several exits', () => {
    expectMaze(['######', '#G SG#', '######'], ['######', '#$.@$#', '######']);
    expectMaze(['######', 'E  S E', '######'], ['######', 'G..@.G', '######']);
  });

  test('without a goal, the opening that is the most steps away wins', () => {
    const { reading, notes } = expectMaze(
      ['### ###', '#S    #', '# #####', '#      ', '#######'],
      ['###.###', '#@....#', '#.#####', '#.....g', '#######'],
    );
    expect(reading.markedGoalCount).toBe(0);
    expect(notes.at(-1)).toBe('No goal is marked, so the goal is the far opening, at (6, 1).');
  });

  test('the opening at the start is no goal, and a maze with treasure needs none', () => {
    expectMaze(['#S ##', '#   #', '#####'], ['#@.##', '#...#', '#####']);
    expectMaze(['# ###', '#  $#', '# # #', '#####'], ['#.###', '#..$#', '#.#@#', '#####']);
  });

  test('a lone marker on the border is the exit, and the far opening is the entrance', () => {
    expectMaze(
      ['1011111', '1000001', '1011104', '1111111'],
      ['#@#####', '#.....#', '#.###.G', '#######'],
    );
  });

  test('an unmarked start is never beside the goal', () => {
    expectMaze(['######', '#    #', '# # E#', '######'], ['######', '#@...#', '#.#.G#', '######']);
  });

  test('an unmarked start is never beside the only treasure, except in a dungeon.dat', () => {
    expectMaze(['XXXXXX', 'X    X', 'X X $X', 'XXXXXX'], ['######', '#@...#', '#.#.$#', '######']);
    expectMaze(['******', '*    *', '* *$ *', '******'], ['######', '#....#', '#.#$@#', '######']);
  });

  test('an unmarked start is never in a pocket, except in a dungeon.dat', () => {
    expectMaze(['#######', '#   # #', '#######'], ['#######', '#..@#.#', '#######']);
    expectMaze(['*******', '*   * *', '*******'], ['#######', '#...#@#', '#######']);
  });

  test.each([
    ['*', 'north'],
    ['#', 'west'],
  ])('in a corridor of %s the player faces %s', (wall, facing) => {
    const { world } = parseValidMap(joinLines('#####', '#   #', '#####').replaceAll('#', wall));
    expect(getStartLevel(world).start.facing).toBe(facing);
  });
});

test.each([
  ['a letter', 'Dear Ann,\n\nI will see you at noon.\nBring the book.\n\nAll the best,\nBob\n'],
  ['a Markdown list', '# Notes\n\n* one\n* two\n* three\n\n## More\n\n---\n'],
  ['a Markdown table', '| Name | Size |\n|------|------|\n| Mine | 21   |\n| Cave | 33   |\n'],
  ['source code', 'int main() {\n  // ========\n  int a = 0;\n  return a;\n}\n'],
  ['a table of numbers', 'id,age,score\n1,34,78\n2,27,91\n3,45,66\n4,31,80\n'],
  [
    'a sudoku',
    '530070000\n600195000\n098000060\n800060003\n412853791\n739421856\n961537284\n287419635\n345286179\n',
  ],
  ['a log', '2024-01-01 00:00:00 start\n2024-01-01 00:00:01 ready\n2024-01-01 00:00:02 stop\n'],
])('%s is no map', (_, text) => {
  expect(getParseError(text)).toMatch(/No line looks like a row of a map/);
});
