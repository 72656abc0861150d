import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getItem, Item, Terrain } from '../../../../src/core/grid/grid.ts';
import { MapError } from '../../../../src/core/world/map-error.ts';
import {
  createSingleLevelWorld,
  getStartLevel,
} from '../../../../src/core/world/world-definition.ts';
import {
  assertItemsFit,
  placeItems,
} from '../../../../src/games/crawl/rules/placement/placement.ts';
import { createCrawlBot } from '../../../bots/crawl-bot.ts';
import { createDoorSearch, findEntityCells } from '../../../bots/crawl-search.ts';
import { getRunCount } from '../../../support/sweep.ts';
import {
  createCrawlDriver,
  createKeyDungeon,
  drawLevel,
  loadBundledDungeon,
} from '../crawl-fixture.ts';

const D0 = loadBundledDungeon('d0.txt');
const listSeeds = (count) => [...Array(count).keys()];

function expectWins(world, seedCount) {
  const bot = createCrawlBot(world);
  for (const seed of listSeeds(seedCount)) {
    const driver = createCrawlDriver(world, seed);
    expect(findEntityCells(driver, 'key')).toHaveLength(world.keyCount);
    bot(driver);
    expect(driver.getView(), `seed ${seed}`).toMatchObject({
      collectedCount: world.gemCount,
      isStuck: false,
    });
  }
}

describe('a bot wins every seed', () => {
  const cellBlock = `
    --W--W--W--
    WDWDWWDWWDW
    -----@----D
    WDWDWWDWWWD
    --D--S--W--`;
  const lattice = `
    --D--D--
    DWWDWWWD
    --D@-D--
    WDWWDWWD
    --D--D--`;
  test.each([
    ['of d0', D0],
    ['with 4 keys for 9 doors', createKeyDungeon(cellBlock, 4, 6)],
    ['with 3 keys for 12 doors in loops', createKeyDungeon(lattice, 3, 4)],
  ])('%s', (_, world) => expectWins(world, getRunCount(60, 1000)));
});

test('placement is deterministic and differs between seeds', () => {
  expect(drawLevel(createCrawlDriver(D0, 7))).toBe(drawLevel(createCrawlDriver(D0, 7)));
  expect(new Set(listSeeds(50).map((seed) => drawLevel(createCrawlDriver(D0, seed)))).size).toBe(
    50,
  );
});

test('items are placed on every floor, secret passage and open door except the start', () => {
  const usedIndices = new Set(
    listSeeds(200).flatMap((seed) => findEntityCells(createCrawlDriver(D0, seed), 'key', 'gem')),
  );
  const expected = [...getStartLevel(D0).grid.cells.keys()].filter(
    (cellIndex) =>
      ![Terrain.Wall, Terrain.LockedDoor].includes(getStartLevel(D0).grid.cells[cellIndex]) &&
      cellIndex !== 14,
  );
  expect(usedIndices).toEqual(new Set(expected));
});

test('keys and gems lie behind doors on every seed of d0', () => {
  const { paths } = createDoorSearch(D0).findReachable([]);
  for (const seed of listSeeds(100)) {
    for (const entityKind of ['key', 'gem']) {
      expect(
        findEntityCells(createCrawlDriver(D0, seed), entityKind).some(
          (cellIndex) => !paths.has(cellIndex),
        ),
      ).toBe(true);
    }
  }
});

describe("accepts gems up to the dungeon's capacity, and rejects one more", () => {
  test.each([
    ['no keys', 'W@--D---W', 0, 2],
    ['a walled-off room', 'W@--W---W', 1, 1],
    ['more keys than doors', 'W@-D----W', 3, 2],
    ['doors in a row', 'W@---DDD--W', 3, 2],
    ['a row of doors with no room for its keys', 'W@--DDD-----W', 2, 0],
    ['a door that divides nothing', '@D-\n---', 1, 3],
    ['one key for a small room or a large one', '--D@-D-----', 1, 5],
    ['a large room behind a one-square room', '---D---D@-D-D---------', 2, 9],
    ['a side room that holds the keys for a row of doors', '---D@-DDD------', 4, 6],
  ])('%s', (_, asciiMap, keyCount, gemCount) => {
    expectWins(createKeyDungeon(asciiMap, keyCount, gemCount), 20);
    for (const seed of listSeeds(5)) {
      expect(() =>
        createCrawlDriver(createKeyDungeon(asciiMap, keyCount, gemCount + 1), seed),
      ).toThrow(MapError);
    }
  });
});

describe('in a draft with drawn treasure', () => {
  /** Like `createKeyDungeon`, for one row that may contain `$`. */
  function createDraft(row, keyCount, gemCount) {
    const world = createKeyDungeon(row.replaceAll('$', '-'), keyCount, gemCount);
    for (const { index } of row.matchAll(/\$/g))
      getStartLevel(world).grid.cells[index] |= Item.Treasure;
    return world;
  }

  test('no key or gem is placed on a treasure', () => {
    for (const seed of listSeeds(20))
      expect(drawLevel(createCrawlDriver(createDraft('W@$-$D$-$W', 1, 1), seed))).toBe(
        '*>$k$D$g$*',
      );
  });

  test('a door is found beyond a treasure', () => {
    expect(drawLevel(createCrawlDriver(createDraft('W@--$D$D-W', 2, 1)))).toBe('*>kk$D$Dg*');
  });

  test('a treasure square does not count as capacity', () => {
    expect(() => assertItemsFit(createDraft('W@$D--W', 1, 1))).toThrow(
      'reaches only 0 free squares',
    );
  });
});

test('the capacity error includes the counts, however large', () => {
  expect(() => assertItemsFit(createKeyDungeon('W@-D-W', 1, 9e12))).toThrow(
    'The header asks for 1 key and 9000000000000 gems, but the whole map has only 2 free squares.',
  );
  expect(() => assertItemsFit(createKeyDungeon('W@-D--W', 0, 2))).toThrow(
    'The header asks for 0 keys and 2 gems, but the best route found reaches only 1 free square.',
  );
  expect(() => assertItemsFit(createKeyDungeon('W@-D-W', 9e12, 0))).toThrow(MapError);
});

test('a small dungeon is winnable if any sequence of doors has capacity, and is otherwise rejected', async () => {
  const asciiMaps = fc
    .array(fc.constantFrom(...'----WWDDDSO'), { minLength: 24, maxLength: 24 })
    .map((cells) => cells.with(8, '@').join('').replace(/.{6}/g, '$&\n'));
  const outcomes = new Set();
  await fc.assert(
    fc.property(asciiMaps, fc.nat(5), fc.nat(12), (asciiMap, keyCount, gemCount) => {
      const world = createKeyDungeon(asciiMap, keyCount, gemCount);
      const getCapacity = (paths, opened) => paths.size - 1 - opened.length;
      const doors = createDoorSearch(world).findDoors(
        (paths, opened) => Math.min(keyCount, getCapacity(paths, opened)),
        (paths, opened) => getCapacity(paths, opened) >= keyCount + gemCount,
      );
      if (doors) expectWins(world, 3);
      else expect(() => assertItemsFit(world)).toThrow(MapError);
      outcomes.add(Boolean(doors));
    }),
    { seed: 1, numRuns: getRunCount(80, 300) },
  );
  expect(outcomes.size).toBe(2);
});

test('finds one large room among thousands of small ones, on a map too large for retries', () => {
  const width = 2000;
  const largeRoomRows = Array(300).fill('-'.repeat(width));
  const corridorRows = [...'D-D-D'].map((symbol) => symbol.padStart(width, 'W'));
  const smallRoomRows = ['@'.padEnd(width, '-'), 'DW'.repeat(width / 2), '-W'.repeat(width / 2)];
  const world = createKeyDungeon(
    [...largeRoomRows, ...corridorRows, ...smallRoomRows].join('\n'),
    500,
    500_000,
  );
  const { cells } = placeItems(world, 1).grid;
  expect(cells.filter((cell) => getItem(cell) === Item.Gem)).toHaveLength(500_000);
  expect(cells.filter((cell) => getItem(cell) === Item.Key)).toHaveLength(500);
});

test('the search stops at the nearest half a million doors', () => {
  const createDoorChain = (doorCount) => {
    const cells = Uint8Array.from({ length: 2 * doorCount + 3 }, (_, x) =>
      x % 2 === 1 && x > 1 ? Terrain.LockedDoor : Terrain.Floor,
    );
    const grid = { width: cells.length, height: 1, cells };
    return createSingleLevelWorld({
      kind: 'keys',
      grid,
      start: { x: 0, y: 0, facing: 'east' },
      keyCount: doorCount,
      gemCount: 2,
    });
  };
  expect(() => assertItemsFit(createDoorChain(500_000))).not.toThrow();
  expect(() => assertItemsFit(createDoorChain(500_001))).toThrow(
    /only 500002 .*stops at 500000 doors/,
  );
});
