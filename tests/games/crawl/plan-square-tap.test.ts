import { expect, test } from 'vitest';
import { planSquareTap } from '../../../src/games/crawl/ui/plan-square-tap.ts';
import { createCrawlDriver, createKeyDungeon, dedentMap, parseAsciiMap } from './crawl-fixture.ts';

const SYMBOLS = {
  'That is a wall': '#',
  'You have not explored there': '?',
  'A locked door is in the way': 'b',
  'The door is locked': 'L',
  'You know no way there': 'x',
};

function createContext(world, overrides = {}) {
  const view = createCrawlDriver(world).getView();
  const showsUnseen = world.kind === 'keys';
  return { level: view.getLevel(0), position: view.pose, keyCount: 0, showsUnseen, ...overrides };
}

const planTap = (context, x, y, timeMs = 0) => planSquareTap({ square: { x, y }, timeMs }, context);

/** Draws the response to a tap on each square: its notice's symbol, or else its move count. */
function drawResponses(context) {
  const { width, height } = context.level;
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, x) => {
      const { moves, notice } = planTap(context, x, height - 1 - row);
      return notice ? SYMBOLS[notice.text] : moves.length;
    }).join(''),
  ).join('\n');
}

test('every square of a key dungeon gives a route or a reason', () => {
  const world = createKeyDungeon(`
    @-D-D-W-
    -WWWWWWW
    -O-D-WWW`);
  expect(drawResponses(createContext(world, { keyCount: 2 }))).toBe(
    dedentMap(`
    01Lbbb#x
    1#######
    234Lb###`),
  );
});

test.each([
  ['@-S--', '01#xx'],
  ['@D-S-', '0Lb#x'],
  ['@S-D-', '0#xxx'],
])('the secret passage in %s responds as a wall does', (row, expected) => {
  expect(drawResponses(createContext(createKeyDungeon(row)))).toBe(expected);
  expect(drawResponses(createContext(createKeyDungeon(row.replace('S', 'W'))))).toBe(expected);
});

test('unseen walls, floors and squares beyond the edge of a maze respond alike', () => {
  const context = createContext(
    parseAsciiMap(`
    *****
    *$  *
    * ***
    *   *
    *****`),
    { position: { x: 3, y: 1 } },
  );
  expect(drawResponses(context)).toBe(
    dedentMap(`
    ?????
    ?????
    #3##?
    #210#
    ?###?`),
  );
  expect(planTap(context, 9, 9)).toEqual(planTap(context, 1, 3));
});

test('a tap outside a fully shown dungeon is reported as off the map', () => {
  expect(planTap(createContext(createKeyDungeon('@-')), 2, 0).notice.text).toBe(
    'That is off the map',
  );
});

test('a tap on a locked door walks up to it, and its notice gives the key requirement', () => {
  const world = createKeyDungeon('@--D-');
  expect(planTap(createContext(world), 3, 0)).toMatchObject({
    moves: ['east', 'east'],
    notice: { details: ['It needs a key, and you have none.'] },
  });
  expect(planTap(createContext(world, { keyCount: 2 }), 3, 0)).toMatchObject({
    moves: ['east', 'east'],
    notice: { details: ['Tap it again to spend a key. You have 2 keys.'] },
  });
});

test('only a deliberate second tap, from beside the door, spends a key', () => {
  const getMoves = (overrides, timeMs = 2000) => {
    const previousTap = { square: { x: 2, y: 0 }, timeMs: 1000 };
    const defaults = { keyCount: 1, position: { x: 1, y: 0 }, previousTap };
    const context = createContext(createKeyDungeon('@-D-'), { ...defaults, ...overrides });
    return planTap(context, 2, 0, timeMs).moves;
  };
  expect(getMoves({})).toEqual(['east']);
  expect(getMoves({}, 1180)).toEqual([]);
  expect(getMoves({ previousTap: undefined })).toEqual([]);
  expect(getMoves({ previousTap: { square: { x: 1, y: 0 }, timeMs: 1000 } })).toEqual([]);
  expect(getMoves({ keyCount: 0 })).toEqual([]);
  // The one move ends beside the door.
  expect(getMoves({ position: { x: 0, y: 0 } })).toEqual(['east']);
});

test('a square beyond the search limit is too far, not unreachable', () => {
  const rows = Array(300).fill('-'.repeat(300)).join('\n').replace('-', '@');
  const context = createContext(createKeyDungeon(rows));
  expect(planTap(context, 299, 0).notice.text).toBe('That is too far');
  expect(planTap(context, 299, 299).moves).toHaveLength(299);
});
