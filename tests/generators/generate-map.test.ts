import { describe, expect, test } from 'vitest';
import { getCell, Terrain } from '../../src/core/grid/grid.ts';
import { findRegions, UNLOCKED_TERRAINS } from '../../src/core/grid/regions.ts';
import { countCells } from '../../src/core/world/cell-counts.ts';
import { computeReachability } from '../../src/core/world/reachability.ts';
import { getStartLevel } from '../../src/core/world/world-definition.ts';
import { writeKeyDungeon, writeMaze } from '../../src/formats/writers/write-map.ts';
import { findProblems } from '../../src/games/crawl/rules/find-problems.ts';
import { generateMap } from '../../src/generators/generate-map.ts';
import { createCrawlBot } from '../bots/crawl-bot.ts';
import { parseValidMap } from '../formats/parse-helpers.ts';
import { createCrawlDriver } from '../games/crawl/crawl-fixture.ts';
import { getRunCount } from '../support/sweep.ts';

const WRITERS = { maze: writeMaze, keys: writeKeyDungeon };
const createRange = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Entries are [width, height, seedCount]. */
const SIZES = [
  ...createRange(5, 8).flatMap((width) =>
    createRange(5, 8).map((height) => [width, height, getRunCount(4, 20)]),
  ),
  ...createRange(5, 20).flatMap((width) => createRange(9, 14).map((height) => [width, height, 1])),
  [31, 31, getRunCount(2, 10)],
  [48, 40, getRunCount(1, 2)],
  [5, 100, getRunCount(1, 3)],
  [100, 6, getRunCount(1, 3)],
];

function* generateSamples(kind, sizes = SIZES) {
  let seed = 0;
  for (const [width, height, seedCount] of sizes) {
    for (const endSeed = seed + seedCount; seed < endSeed; seed++) {
      const world = generateMap({ kind, width, height, seed });
      yield { world, seed, name: `${width}x${height}, seed ${seed}` };
    }
  }
}

function findSquares({ width, cells }, ...terrains) {
  return [...cells.keys()]
    .filter((cellIndex) => terrains.includes(cells[cellIndex]))
    .map((cellIndex) => [cellIndex % width, Math.floor(cellIndex / width)]);
}

describe.each(['maze', 'keys'])('%s', (kind) => {
  test('is winnable through the rules', () => {
    for (const { world, seed, name } of generateSamples(kind)) {
      expect(createCrawlBot(world)(createCrawlDriver(world, seed)).at(-1), name).toEqual({
        type: 'cleared',
      });
    }
  });

  test('has no problems and round-trips through its file format', () => {
    const largeSizes = [
      [4096, 5, 1],
      [6, 4096, 1],
      [200, 201, 1],
    ];
    for (const { world, name } of generateSamples(kind, [...SIZES, ...largeSizes])) {
      expect(findProblems(world), name).toEqual([]);
      const { reading: _, tokenGrid: __, ...result } = parseValidMap(WRITERS[kind](world));
      expect(result, name).toEqual({ ok: true, format: kind, world, notes: [] });
    }
  });

  test('has the requested size and is determined by its seed', () => {
    const generateWithSeed = (seed) => generateMap({ kind, width: 30, height: 21, seed });
    expect(getStartLevel(generateWithSeed(1)).grid).toMatchObject({ width: 30, height: 21 });
    expect(generateWithSeed(1)).toEqual(generateWithSeed(1));
    expect(generateWithSeed(1)).not.toEqual(generateWithSeed(2));
  });

  test.each([4, 4097, 7.5, Number.NaN])('rejects a side of %d', (side) => {
    expect(() => generateMap({ kind, width: side, height: 9, seed: 0 })).toThrow(/5 to 4096/);
    expect(() => generateMap({ kind, width: 9, height: side, seed: 0 })).toThrow(/5 to 4096/);
  });
});

test('a maze of at least 7×7 has a chamber', () => {
  for (const { world, name } of generateSamples('maze')) {
    const { grid } = getStartLevel(world);
    if (Math.min(grid.width, grid.height) < 7) continue;
    const isOpenBlock = ([x, y]) =>
      getCell(grid, x + 1, y) && getCell(grid, x, y + 1) && getCell(grid, x + 1, y + 1);
    expect(findSquares(grid, Terrain.Floor).some(isOpenBlock), name).toBe(true);
  }
});

test('a maze has loops', () => {
  for (const { world, name } of generateSamples('maze', [[31, 31, getRunCount(15, 50)]])) {
    const wallRegionSizes = findRegions(getStartLevel(world).grid, [Terrain.Wall]).sizes.filter(
      (size) => size > 1,
    );
    expect(wallRegionSizes.length, name).toBeGreaterThan(2);
  }
});

test('locked doors divide a key dungeon into a chain, with a key for each', () => {
  for (const { world, name } of generateSamples('keys')) {
    const { lockedDoorCount, secretCount } = countCells(getStartLevel(world).grid);
    expect(Math.min(lockedDoorCount, secretCount), name).toBeGreaterThan(0);
    expect(findRegions(getStartLevel(world).grid, UNLOCKED_TERRAINS).regionCount, name).toBe(
      lockedDoorCount + 1,
    );
    expect([world.keyCount, computeReachability(world).maxDoorCount], name).toEqual([
      lockedDoorCount,
      lockedDoorCount,
    ]);
  }
});

test('every door and secret passage has a wall on two opposite sides and floor on the others', () => {
  for (const { world, name } of generateSamples('keys')) {
    const { grid } = getStartLevel(world);
    for (const [x, y] of findSquares(grid, Terrain.LockedDoor, Terrain.OpenDoor, Terrain.Secret)) {
      const sides = [getCell(grid, x, y + 1), getCell(grid, x + 1, y)];
      expect([getCell(grid, x, y - 1), getCell(grid, x - 1, y)], name).toEqual(sides);
      expect(sides.toSorted(), name).toEqual([Terrain.Wall, Terrain.Floor]);
    }
  }
});
