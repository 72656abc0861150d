import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDriver } from '../../../../src/core/engine/driver.ts';
import { INITIAL_RUN_STATS } from '../../../../src/core/engine/run.ts';
import { getCell, getCellIndex, Terrain } from '../../../../src/core/grid/grid.ts';
import { hasSquare } from '../../../../src/core/grid/square-set.ts';
import { getStartLevel } from '../../../../src/core/world/world-definition.ts';
import { getInitialSetup } from '../../../../src/games/crawl/create-run.ts';
import { createCrawlRules } from '../../../../src/games/crawl/rules/crawl-rules.ts';
import { findProblems } from '../../../../src/games/crawl/rules/find-problems.ts';
import { createItemLayout } from '../../../../src/games/crawl/rules/item-layout.ts';
import { transferProgress } from '../../../../src/games/crawl/rules/map-edit/transfer-progress.ts';
import { generateMap } from '../../../../src/generators/generate-map.ts';
import { createCrawlBot } from '../../../bots/crawl-bot.ts';
import { createDoorSearch, findEntityCells } from '../../../bots/crawl-search.ts';
import {
  createRunDriver,
  createSetupDriver,
  recordActions,
  saveAndReload,
} from '../../../core/serialization/run-fixture.ts';
import { getRunCount } from '../../../support/sweep.ts';
import {
  createCrawlDriver,
  createKeyDungeon,
  dedentMap,
  drawLevel,
  editWorld,
  loadBundledDungeon,
  parseAsciiMap,
} from '../crawl-fixture.ts';

/** Plays `moves` on `world`, and then transfers the game to `editedWorld`. */
function playAndEdit(world, moves, editedWorld, seed = 0) {
  const layout = createItemLayout(world, seed);
  const oldGame = createDriver(createCrawlRules(world, layout));
  for (const move of moves) oldGame.applyAction(move);
  const result = transferProgress(
    { world, grid: layout.grid, seed, state: oldGame.getState() },
    editedWorld,
  );
  if (typeof result === 'string') return { restartCause: result, oldGame };
  const setup = { game: 'crawl', title: '', seed, world: editedWorld, ...result.layout };
  return {
    ...result,
    oldGame,
    game: createRunDriver({ setup, state: result.state, stats: INITIAL_RUN_STATS }),
  };
}

function findSeed(world, asciiMap) {
  for (let seed = 0; seed < 500; seed++) {
    if (drawLevel(createCrawlDriver(world, seed)) === dedentMap(asciiMap)) return seed;
  }
  throw new Error(`No seed gives this placement: ${asciiMap}`);
}

const MAZE = parseAsciiMap(`
  *******
  *$ $  *
  * *** *
  *  $$ *
  *******`);

test.each([
  {
    edit: 'adds a wall and a treasure',
    before: ['*******', '*$ $ $*', '* *****', '*  $$ *', '*******'],
    after: ['*******', '*$ $ $*', '* *****', '* <   *', '*******'],
    collectedCount: 2,
  },
  {
    edit: 'removes a taken treasure',
    before: ['*******', '*$ $  *', '* *** *', '*  $  *', '*******'],
    after: ['*******', '*$ $  *', '* *** *', '* <   *', '*******'],
    collectedCount: 1,
  },
  {
    edit: 'adds rows below and columns to the left',
    before: ['*********', '***$ $  *', '*** *** *', '***  $$ *', '******* *', '*********'],
    after: ['*********', '***$ $  *', '*** *** *', '*** <   *', '******* *', '*********'],
    collectedCount: 2,
  },
  {
    edit: 'adds a column on each side',
    before: ['*********', '**$ $  **', '** *** **', '**  $$ **', '*********'],
    after: ['*********', '**$ $  **', '** *** **', '** <   **', '*********'],
    collectedCount: 2,
  },
  {
    edit: 'inserts a column between two taken treasures',
    before: ['********', '*$ $   *', '* **** *', '*  $ $ *', '********'],
    after: ['********', '*$ $   *', '* **** *', '* <    *', '********'],
    collectedCount: 2,
  },
  {
    edit: 'walls off the start',
    before: ['*******', '*$ $  *', '* *****', '*  $* *', '*******'],
    after: ['*******', '*$ $  *', '* *****', '* < * *', '*******'],
    collectedCount: 1,
  },
  {
    edit: 'fills the player’s square',
    before: ['*******', '*$ $  *', '* *** *', '* *$$ *', '*******'],
    after: ['*******', '*$ $  *', '* *** *', '* *  ^*', '*******'],
    collectedCount: 2,
    displacement: 'obstructed',
  },
  {
    edit: 'encloses the player',
    before: ['*******', '*$ $  *', '***** *', '*  *$ *', '*******'],
    after: ['*******', '*$ $  *', '***** *', '*  * ^*', '*******'],
    collectedCount: 1,
    displacement: 'enclosed',
  },
])('a maze keeps what still applies after an edit that $edit', (expected) => {
  const result = playAndEdit(
    MAZE,
    ['west', 'west', 'west'],
    parseAsciiMap(expected.before.join('\n')),
  );
  expect(drawLevel(result.game)).toBe(expected.after.join('\n'));
  expect(result.game.getView().collectedCount).toBe(expected.collectedCount);
  expect(result.displacement).toBe(expected.displacement);
});

const CORRIDOR = createKeyDungeon('W@-D---D--W\nWWWWWWWWWWW', 2, 2);
const CORRIDOR_SEED = findSeed(CORRIDOR, '*>kDg kDg *\n***********');
const editCorridor = (asciiMap, keys = 2, gems = 2) =>
  playAndEdit(
    CORRIDOR,
    Array(4).fill('east'),
    createKeyDungeon(asciiMap, keys, gems),
    CORRIDOR_SEED,
  );

test('an edit that splits no room keeps opened doors and item positions', () => {
  const { game, hasMovedItems } = editCorridor('W@-D---D--W\nWWWWW-WWWWW');
  expect(drawLevel(game)).toBe('*  O >kDg *\n***** *****');
  expect([game.getView().collectedCount, hasMovedItems]).toEqual([1, false]);
});

test('removing an unlocked door refunds its key', () => {
  expect(editCorridor('W@-----D--W\nWWWWWWWWWWW').game.getView().keyCount).toBe(1);
});

test('an edit that covers an item moves the items, and keeps the counts', () => {
  const { game, hasMovedItems } = editCorridor('W@-D---DWWW\nWWWWW--WWWW');
  expect(game.getView()).toMatchObject({
    collectedCount: 1,
    totalCount: 2,
    keyCount: 0,
    pose: { x: 5, y: 1 },
  });
  expect([drawLevel(game)[3], hasMovedItems]).toEqual(['O', true]);
});

test('the game restarts if the map has fewer keys than were spent, or if it is stuck', () => {
  expect(editCorridor('W@-D------W\nWWWWWWWWWWW', 0, 1).restartCause).toBe('too-few-keys');
  const world = createKeyDungeon('-D-@-D-W', 1, 1);
  const seed = findSeed(world, 'gDk> D *');
  const moves = ['west', 'east', 'east', 'east'];
  const edited = createKeyDungeon('-D-@-D-W\nWWW-WWWW', 1, 1);
  expect(playAndEdit(world, moves, edited, seed).restartCause).toBe('stuck');
});

test.each([
  ['before the first key', 'eennnn', { x: 3, y: 5 }],
  ['after a door', 'eennnnnnneeeeeee', { x: 10, y: 8 }],
])('a new door behind the player, %s, keeps all progress', (_, letters, position) => {
  const world = loadBundledDungeon('d0.txt');
  const cells = getStartLevel(world).grid.cells.with(
    getCellIndex(getStartLevel(world).grid, { x: 3, y: 3 }),
    Terrain.LockedDoor,
  );
  const edited = editWorld(world, { grid: { ...getStartLevel(world).grid, cells } });
  const moves = [...letters].map((letter) => (letter === 'e' ? 'east' : 'north'));
  const { game, oldGame } = playAndEdit(world, moves, edited, 8);
  const { collectedCount, keyCount } = oldGame.getView();
  expect(game.getView()).toMatchObject({ pose: position, collectedCount, keyCount });
  expect(canWin(game, edited)).toBe(true);
});

test('an unrelated map of the same size restarts a half-played game', () => {
  const generateDungeon = (seed) => generateMap({ kind: 'keys', width: 21, height: 15, seed });
  for (let seed = 0; seed < 20; seed++) {
    const world = generateDungeon(seed);
    const moves = recordActions(createCrawlDriver(world), createCrawlBot(world));
    const firstHalfMoves = moves.slice(0, moves.length / 2);
    expect(playAndEdit(world, firstHalfMoves, generateDungeon(seed + 100)).restartCause).toBe(
      'other-map',
    );
  }
});

/** Duplicates one row or column of `world`. */
function duplicateRowOrColumn(world, axis, position) {
  const { grid, start } = getStartLevel(world);
  const [width, height] = [grid.width + +(axis === 'x'), grid.height + +(axis === 'y')];
  const toOldCoordinate = (value, name) => (name === axis && value > position ? value - 1 : value);
  const cells = new Uint8Array(width * height).map((_, index) =>
    getCell(
      grid,
      toOldCoordinate(index % width, 'x'),
      toOldCoordinate(Math.floor(index / width), 'y'),
    ),
  );
  const newStart = { ...start, [axis]: start[axis] + +(start[axis] > position) };
  return editWorld(world, { grid: { width, height, cells }, start: newStart });
}

test.each(['dungeon.dat', 'd0.txt'])(
  'duplicating any row or column of %s keeps all progress',
  (file) => {
    const world = loadBundledDungeon(file);
    const moves = recordActions(createCrawlDriver(world), createCrawlBot(world));
    for (const axis of ['x', 'y']) {
      const length =
        axis === 'x' ? getStartLevel(world).grid.width : getStartLevel(world).grid.height;
      for (let position = 0; position < length; position++) {
        const edited = duplicateRowOrColumn(world, axis, position);
        if (findProblems(edited).some(({ isFatal }) => isFatal)) continue;
        const { game, oldGame } = playAndEdit(world, moves.slice(0, moves.length / 2), edited);
        expect(game?.getView().collectedCount, `${axis} = ${position}`).toBe(
          oldGame.getView().collectedCount,
        );
        expect(canWin(game, edited)).toBe(true);
      }
    }
  },
);

/** Searches every sequence of doors from the current pose. */
function canWin(game, world) {
  const { grid } = getStartLevel(world);
  const { opened, pose } = game.getState();
  const cells = grid.cells.map((cell, index) =>
    hasSquare(opened, index % grid.width, Math.floor(index / grid.width)) ? Terrain.Floor : cell,
  );
  const [keys, gems] = [findEntityCells(game, 'key'), findEntityCells(game, 'gem')];
  const doors = createDoorSearch(
    editWorld(world, { grid: { ...grid, cells }, start: pose }),
  ).findDoors(
    (paths) => game.getView().keyCount + keys.filter((index) => paths.has(index)).length,
    (paths) => gems.every((index) => paths.has(index)),
  );
  return doors !== undefined;
}

test.each([
  ['d0.txt', loadBundledDungeon('d0.txt')],
  ['a generated dungeon', generateMap({ kind: 'keys', width: 21, height: 15, seed: 4 })],
])(
  'after any edit of %s, the game is winnable from the current pose and from the start',
  async (_, world) => {
    const { grid, start } = getStartLevel(world);
    const terrains = fc.constantFrom(...Object.values(Terrain), Terrain.Wall, Terrain.Wall);
    const changes = fc.array(fc.tuple(fc.nat(grid.cells.length - 1), terrains), { minLength: 1 });
    const counts = { kept: 0, moved: 0, restarted: 0 };
    const property = fc.property(
      fc.nat(50),
      fc.nat(100),
      changes,
      fc.integer({ min: -1, max: 1 }),
      async (seed, percent, cellChanges, gemChange) => {
        const cells = grid.cells.slice();
        for (const [index, terrain] of cellChanges) cells[index] = terrain;
        cells[getCellIndex(grid, start)] = Terrain.Floor;
        const gems = world.gemCount + (seed % 4 === 0 ? gemChange : 0);
        const edited = editWorld(world, { grid: { ...grid, cells }, gemCount: gems });
        fc.pre(!findProblems(edited).some(({ isFatal }) => isFatal));

        const winningMoves = recordActions(createCrawlDriver(world, seed), createCrawlBot(world));
        const moves = winningMoves.slice(0, (winningMoves.length * percent) / 100);
        const { game, oldGame, hasMovedItems } = playAndEdit(world, moves, edited, seed);
        if (!game) return void counts.restarted++;
        counts[hasMovedItems ? 'moved' : 'kept']++;

        expect(game.getView().collectedCount).toBe(
          Math.min(oldGame.getView().collectedCount, gems),
        );
        expect(game.getView().collectedCount + findEntityCells(game, 'gem').length).toBe(gems);
        expect(drawLevel(await saveAndReload(game))).toBe(drawLevel(game));
        expect(canWin(game, edited)).toBe(true);
        const initialSetup = getInitialSetup({ ...game.run, stats: { isRanked: false } });
        expect(canWin(createSetupDriver(initialSetup), edited)).toBe(true);
      },
    );
    const numRuns = getRunCount(40, 150);
    await fc.assert(property, { seed: 1, numRuns });
    expect(Math.min(counts.kept, counts.moved)).toBeGreaterThan(numRuns / 7.5);
    expect(counts.restarted).toBeLessThan(numRuns / 10);
  },
);
