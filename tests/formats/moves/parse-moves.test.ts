import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MOVES } from '../../../src/core/engine/moves.ts';
import { isMoveList, MOVE_SAMPLE_BYTES } from '../../../src/formats/moves/is-move-list.ts';
import { parseMoves } from '../../../src/formats/moves/parse-moves.ts';
import { ROOT } from '../../support/files.ts';

const parseList = (text) => parseMoves(text, MOVES, 1000).join(' ');
const isListText = (text) => isMoveList(new TextEncoder().encode(text));

test.each([
  'NNEESW',
  'nneesw\n',
  'N N E E S W',
  'N,N,E,E,S,W',
  'N\r\nN\r\nE\r\nE\r\nS\r\nW\r\n',
  'North, north, EAST, east, south, west.',
  'UURRDL',
  'up up right right down left',
  "['N', 'N', 'E', 'E', 'S', 'W']",
  'N -> N -> E -> E -> S -> W',
  'N-N-E-E-S-W',
  'Path: NNE\nESW # the way out',
  'N2E2SW',
  '2N 2E S W',
  'north x2, east 2, south, west',
  '2 north, 2 east, south and west',
  '1. north\n2. north\n3. east\n4. east\n5. south\n6. west',
  '0,N\n1,N\n2,E\n3,E\n4,S\n5,W',
  'Step 1: go north\nStep 2: go north\nStep 3: east east, then south, then west',
])('%j is the same list', (text) => {
  expect(parseList(text)).toBe('north north east east south west');
  expect(isListText(text)).toBe(true);
});

test.each([
  'FFRFL',
  'forward forward right forward left',
  'forward 2, turn right, forward, turn_left',
  'moveForward 2\nturnRight\nmoveForward\nturnLeft',
])('beside forward, left and right are turns in %j', (text) => {
  expect(parseList(text)).toBe('forward forward turn-right forward turn-left');
  expect(isListText(text)).toBe(true);
});

test.each([
  ['north\n  nrth east', [2, 3], 'Unknown move "nrth". Did you mean "north"?'],
  ['NNEEXSW', [1, 5], 'Unknown move "X"'],
  ['north east ?', [1, 12], 'Unexpected character "?"'],
  ['north forward left', [1, 15], 'ambiguous'],
  ['NNEE\nSteps: 4', [2, 8], 'repeats no move'],
  ['N99999999999', [1, 2], 'The limit is 1000 moves'],
])('%j is a list with a located mistake', (text, [line, column], message) => {
  expect(() => parseList(text)).toThrow(
    expect.objectContaining({
      message: expect.stringContaining(message),
      location: { line, column },
    }),
  );
  expect(isListText(text)).toBe(true);
});

test.each([
  '',
  'S..#\n##.#\n#..E',
  'WWWWW\nWS EW\nWWWWW',
  'S 0 1\n1 0 1\n1 0 E',
  'S....E',
  'facing: north\n####\n#SG#\n####',
  'X F F F\nS F X F\nF F F E',
  'http://localhost/#play=1.eNqLVs.eNo',
])('%j is not a list of moves', (text) => {
  expect(isListText(text)).toBe(false);
});

test('no bundled map is a list of moves', () => {
  const files = readdirSync(join(ROOT, 'dungeons'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== 'solutions.json')
    .map((entry) => join(entry.parentPath, entry.name));
  expect(files.length).toBeGreaterThan(10);
  expect(
    files.filter((path) => isMoveList(readFileSync(path).subarray(0, MOVE_SAMPLE_BYTES))),
  ).toEqual([]);
});
