import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Item, Terrain } from '../../../src/core/grid/grid.ts';
import { createSingleLevelWorld } from '../../../src/core/world/world-definition.ts';
import { writeKeyDungeon, writeMaze } from '../../../src/formats/writers/write-map.ts';
import { getRunCount } from '../../support/sweep.ts';
import { joinLines, parseValidMap, SAMPLE_MAPS } from '../parse-helpers.ts';

const side = fc.integer({ min: 3, max: 12 });
const createGridArbitrary = (...cellValues) =>
  fc.tuple(side, side).chain(([width, height]) =>
    fc
      .array(fc.constantFrom(...cellValues), {
        minLength: width * height,
        maxLength: width * height,
      })
      .map((cells) => ({ width, height, cells: Uint8Array.from(cells) })),
  );

test('each writer reproduces its sample exactly', () => {
  expect(writeMaze(parseValidMap(SAMPLE_MAPS.maze).world)).toBe(SAMPLE_MAPS.maze);
  expect(writeKeyDungeon(parseValidMap(SAMPLE_MAPS.keys).world)).toBe(SAMPLE_MAPS.keys);
});

test('the maze writer converts doors and secret passages to floor', () => {
  expect(writeMaze(parseValidMap(SAMPLE_MAPS.keys).world)).toBe(
    joinLines('*****', '*   *', '*   *', '*****'),
  );
});

test('a maze that is open at its edge gains a border', () => {
  const { world } = parseValidMap(joinLines('* *', '*$*', '***'));
  expect(writeMaze(world)).toBe(joinLines('*****', '** **', '**$**', '*****', '*****'));
});

test('a maze round-trips', async () => {
  const property = fc.property(
    createGridArbitrary(Terrain.Wall, Terrain.Floor, Terrain.Floor | Item.Treasure),
    (grid) => {
      const { width, cells } = grid;
      cells.fill(Terrain.Wall, 0, width).fill(Terrain.Wall, -width);
      for (let index = width; index < cells.length; index += width)
        cells.fill(Terrain.Wall, index - 1, index + 1);
      cells[2 * width - 2] ||= Terrain.Floor;
      const start = { x: width - 2, y: 1, facing: 'north' };
      const world = createSingleLevelWorld({ kind: 'maze', grid, start, keyCount: 0, gemCount: 0 });
      expect(parseValidMap(writeMaze(world))).toEqual({
        ok: true,
        format: 'maze',
        reading: expect.anything(),
        tokenGrid: expect.anything(),
        world,
        notes: [],
      });
    },
  );
  await fc.assert(property, { seed: 1, numRuns: getRunCount(60, 300) });
});

test('a key dungeon round-trips', async () => {
  const terrains = createGridArbitrary(...Object.values(Terrain));
  const property = fc.property(
    terrains,
    fc.nat(),
    fc.nat(),
    fc.nat(),
    (grid, keyCount, gemCount, startSeed) => {
      const index = startSeed % grid.cells.length;
      grid.cells[index] = Terrain.Floor;
      const start = { x: index % grid.width, y: Math.floor(index / grid.width) };
      const world = createSingleLevelWorld({ kind: 'keys', grid, start, keyCount, gemCount });
      expect(parseValidMap(writeKeyDungeon(world))).toMatchObject({
        format: 'keys',
        world: { kind: 'keys', keyCount, gemCount, levels: [{ grid, entities: [start] }] },
        notes: [],
      });
    },
  );
  await fc.assert(property, { seed: 1, numRuns: getRunCount(60, 300) });
});
