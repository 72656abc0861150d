import { expect, test } from 'vitest';
import { PLAYER } from '../../../../src/core/world/entity.ts';
import {
  applyMoves,
  createCrawlDriver,
  createKeyDungeon,
  dedentMap,
  drawKnownSquares,
  drawLevel,
  parseAsciiMap,
} from '../crawl-fixture.ts';

const HALL = `
  *****
  *$  *
  * * *
  * $ *
  *****`;

test('the player starts at the lower right, facing north', () => {
  const driver = createCrawlDriver(parseAsciiMap(HALL));
  expect(drawLevel(driver)).toBe(
    dedentMap(`
      *****
      *$  *
      * * *
      * $^*
      *****`),
  );
  expect(driver.getView()).toMatchObject({
    kind: 'maze',
    collectedCount: 0,
    totalCount: 2,
    isStuck: false,
  });
});

test.each([
  ['forward', { x: 2, y: 3, facing: 'north' }],
  ['back', { x: 2, y: 1, facing: 'north' }],
  ['step-left', { x: 1, y: 2, facing: 'north' }],
  ['step-right', { x: 3, y: 2, facing: 'north' }],
  ['turn-left', { x: 2, y: 2, facing: 'west' }],
  ['turn-right', { x: 2, y: 2, facing: 'east' }],
  ['north', { x: 2, y: 3, facing: 'north' }],
  ['east', { x: 3, y: 2, facing: 'east' }],
  ['south', { x: 2, y: 1, facing: 'south' }],
  ['west', { x: 1, y: 2, facing: 'west' }],
])('%s from the middle of a room', (action, pose) => {
  const driver = createCrawlDriver(
    parseAsciiMap(`
      *****
      *   *
      *   *
      *   *
      *****`),
  );
  applyMoves(driver, 'forward', 'step-left', action);
  expect(driver.getView().pose).toEqual(pose);
});

test('steps are relative to the facing, and a compass move first makes the shortest turn', () => {
  const driver = createCrawlDriver(parseAsciiMap(HALL));
  applyMoves(driver, 'turn-right');
  expect(driver.applyAction('step-left')).toEqual([
    { type: 'stepped', entity: PLAYER, from: { x: 3, y: 1, depth: 0 }, heading: 'north' },
  ]);
  expect(driver.applyAction('north')).toEqual([
    { type: 'turned', entity: PLAYER, quarterTurns: -1 },
    { type: 'stepped', entity: PLAYER, from: { x: 3, y: 2, depth: 0 }, heading: 'north' },
  ]);
});

test('a wall stops a move and changes nothing', () => {
  const driver = createCrawlDriver(parseAsciiMap(HALL));
  const before = drawLevel(driver);
  expect(driver.applyAction('back')).toEqual([
    { type: 'bumped', entity: PLAYER, heading: 'south', obstacle: 'wall' },
  ]);
  expect(applyMoves(driver, 'step-right')).toEqual(['bumped']);
  expect(drawLevel(driver)).toBe(before);
});

test("the map's edge is a wall on every side", () => {
  const driver = createCrawlDriver(
    createKeyDungeon(`
      ---
      ---
      @--`),
  );
  for (const heading of ['north', 'east', 'south', 'west']) {
    expect(applyMoves(driver, heading, heading, heading)).toEqual(['stepped', 'stepped', 'bumped']);
  }
  expect(driver.getView().pose).toMatchObject({ x: 0, y: 0 });
});

test('treasure is collected once, and play continues after the last', () => {
  const driver = createCrawlDriver(parseAsciiMap(HALL));
  expect(driver.applyAction('step-left').at(-1)).toEqual({
    type: 'collected',
    entity: { id: 'treasure@2,1,0', kind: 'treasure' },
    position: { x: 2, y: 1 },
  });
  expect(applyMoves(driver, 'east', 'west', 'west', 'north')).toEqual(Array(4).fill('stepped'));
  expect(applyMoves(driver, 'north')).toEqual(['stepped', 'collected', 'cleared']);
  expect(applyMoves(driver, 'east')).toEqual(['stepped']);
  expect(drawLevel(driver)).toBe(
    dedentMap(`
      *****
      * > *
      * * *
      *   *
      *****`),
  );
  expect(driver.getView().collectedCount).toBe(2);
});

test('treasure on the start square is collected on re-entry', () => {
  const driver = createCrawlDriver(
    parseAsciiMap(`
      ****
      * $*
      ****`),
  );
  expect(applyMoves(driver, 'forward', 'turn-left', 'forward')).toEqual(['bumped', 'stepped']);
  expect(applyMoves(driver, 'back')).toEqual(['stepped', 'collected', 'cleared']);
});

test('a maze without treasure is never cleared', () => {
  const driver = createCrawlDriver(parseAsciiMap(HALL.replaceAll('$', ' ')));
  expect(applyMoves(driver, 'north', 'north', 'west')).toEqual(['stepped', 'stepped', 'stepped']);
  expect(driver.getView()).toMatchObject({ collectedCount: 0, totalCount: 0 });
});

test('unreachable treasure counts in totalCount and does not set isStuck', () => {
  const driver = createCrawlDriver(
    parseAsciiMap(`
      ******
      *$*$ *
      ******`),
  );
  expect(applyMoves(driver, 'west')).toEqual(['stepped', 'collected']);
  expect(driver.getView()).toMatchObject({ collectedCount: 1, totalCount: 2, isStuck: false });
});

test('isKnown is true only for squares that have been seen', () => {
  const driver = createCrawlDriver(
    parseAsciiMap(`
      *******
      *     *
      ***** *
      *   * *
      ***** *
      *******`),
  );
  expect(drawKnownSquares(driver)).toBe(
    dedentMap(`
      ????**?
      ????  *
      ????* *
      ????* *
      ????* *
      ?????*?`),
  );
  applyMoves(driver, 'north', 'north', 'north', 'south', 'south', 'south');
  expect(drawKnownSquares(driver)).toBe(
    dedentMap(`
      ?*****?
      *     *
      ?**** *
      ????* *
      ????* *
      ?????*?`),
  );
});

test('prizeKind is treasure in a key dungeon without gems', () => {
  const draftWorld = { ...parseAsciiMap(HALL), kind: 'keys' };
  expect(createCrawlDriver(draftWorld).getView().prizeKind).toBe('treasure');
  expect(createCrawlDriver({ ...draftWorld, gemCount: 1 }).getView().prizeKind).toBe('gem');
});
