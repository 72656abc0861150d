import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_SIDE, Terrain } from '../../../src/core/grid/grid.ts';
import { createSingleLevelWorld, getStartLevel } from '../../../src/core/world/world-definition.ts';
import { parseMapOrSharedGame } from '../../../src/formats/parse-map-or-shared-game.ts';
import { writeMapJson } from '../../../src/formats/writers/write-map-json.ts';
import { getRunCount } from '../../support/sweep.ts';
import { getParseError, parseValidMap, toAsciiRows } from '../parse-helpers.ts';
import { createWorldArbitrary, MAZE_CELLS } from '../writers/world-arbitrary.ts';

/** A frozen sample of version 1. */
const SAMPLE = `{
  "torchstep": "map",
  "version": 1,
  "kind": "keys",
  "width": 5,
  "height": 2,
  "start": {
    "x": 1,
    "y": 1,
    "facing": "east"
  },
  "keys": 1,
  "gems": 2,
  "rows": [
    "*.DO?",
    "*$Gg*"
  ]
}
`;

test('version 1 is read, and written back exactly', () => {
  const result = parseValidMap(SAMPLE);
  expect(result).toMatchObject({ format: 'json', notes: [], world: { keyCount: 1, gemCount: 2 } });
  expect(toAsciiRows(result)).toEqual(['#.DOS', '#$Gg#']);
  expect(getStartLevel(result.world).start).toEqual({ x: 1, y: 1, facing: 'east' });
  expect(writeMapJson(result.world)).toBe(SAMPLE);
});

test('any world round-trips', async () => {
  const worlds = fc.oneof(
    createWorldArbitrary('maze', MAZE_CELLS),
    createWorldArbitrary('keys', [...new Set([...MAZE_CELLS, ...Object.values(Terrain)])]),
  );
  const property = fc.property(worlds, (world) => {
    expect(parseValidMap(writeMapJson(world)).world).toEqual(world);
  });
  await fc.assert(property, { seed: 1, numRuns: getRunCount(50, 200) });
});

test('the largest map round-trips', () => {
  const cells = new Uint8Array(MAX_SIDE ** 2).fill(Terrain.Floor, 5000, -5000);
  const grid = { width: MAX_SIDE, height: MAX_SIDE, cells };
  const start = { x: 9, y: 9, facing: 'west' };
  const world = createSingleLevelWorld({ kind: 'maze', grid, start, keyCount: 0, gemCount: 0 });
  const level = getStartLevel(parseValidMap(writeMapJson(world)).world);
  expect(Buffer.compare(level.grid.cells, cells)).toBe(0);
});

test('a file with many values keeps the size limit of other JSON', () => {
  const text = SAMPLE.replace('"keys": 1', `"extra": [${'[],'.repeat(1.5e6)}[]]`);
  expect(getParseError(text)).toContain('the limit for JSON is 4 MB');
});

test.each([
  ['"version": 1', '"version": 2', '3:3 Expected "version" to be 1.'],
  ['"kind": "keys"', '"kind": null', '4:3 Expected "kind" to be "maze" or "keys".'],
  ['"kind": "keys"', '"kind": "maze"', "15:8 Expected one of * . $ G g, but found 'D'."],
  ['"width": 5', '"width": 4097', '5:3 Expected "width" to be a whole number from 1 to 4096.'],
  ['"height": 2', '"height": 3', '14:3 Expected "rows" to be a list of 3 strings'],
  ['"x": 1', '"x": 5', '8:5 Expected "x" to be a whole number from 0 to 4.'],
  ['"x": 1', '"x": 2', '7:3 Expected "start" to be an open square'],
  ['"east"', '"up"', '10:5 Expected "facing" to be "north" or'],
  ['"keys": 1', '"keys": -1', '12:3 Expected "keys"'],
  ['"gems": 2,', '', '1:1 Expected "gems"'],
  ['"*$Gg*"', '"*$G"', '16:9 Expected 5 squares in this row'],
  ['"*$Gg*"', '"*$Gé*"', '16:9 Expected one of * . $ G g D O ?, but found the character U+00E9.'],
  ['"*$Gg*"', '5', '14:3 Expected "rows"'],
  ['  ]\n}', '', 'cut off'],
])('replacing %j with %j is a located error', (original, replacement, expected) => {
  expect(getParseError(SAMPLE.replace(original, () => replacement))).toContain(expected);
});

test('a save that quotes a map is still a save', async () => {
  const text = JSON.stringify({ torchstep: 'save', title: SAMPLE });
  expect((await parseMapOrSharedGame(Buffer.from(text))).kind).toBe('save');
});
