import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../../../src/core/grid/direction.ts';
import { PLAYER } from '../../../../src/core/world/entity.ts';
import { getStartLevel } from '../../../../src/core/world/world-definition.ts';
import { createCrawlRules } from '../../../../src/games/crawl/rules/crawl-rules.ts';
import { createCrawlBot } from '../../../bots/crawl-bot.ts';
import { createDoorSearch, findEntityCells } from '../../../bots/crawl-search.ts';
import { getRunCount } from '../../../support/sweep.ts';
import {
  applyMoves,
  createCrawlDriver,
  createDriverWithPlacement,
  createKeyDungeon,
  drawKnownSquares,
  drawLevel,
  parseAsciiMap,
} from '../crawl-fixture.ts';

test('a locked door blocks a step without a key', () => {
  const driver = createCrawlDriver(createKeyDungeon('W-@D-W'));
  expect(driver.applyAction('east').at(-1)).toEqual({
    type: 'bumped',
    entity: PLAYER,
    heading: 'east',
    obstacle: 'door',
  });
  expect(drawLevel(driver)).toBe('* >D *');
});

test('one move spends a key, unlocks a door permanently and steps through', () => {
  const driver = createCrawlDriver(createKeyDungeon('W-@D-W', 1, 1));
  expect(drawLevel(driver)).toMatch(/^\*k.Dg\*$/);
  expect(applyMoves(driver, 'west', 'east')).toEqual(['stepped', 'collected', 'stepped']);
  expect(driver.getView()).toMatchObject({
    kind: 'keys',
    keyCount: 1,
    collectedCount: 0,
    totalCount: 1,
  });
  expect(driver.applyAction('east')).toEqual([
    { type: 'unlocked', entity: { id: 'door@3,0,0', kind: 'door' }, position: { x: 3, y: 0 } },
    { type: 'stepped', entity: PLAYER, from: { x: 2, y: 0, depth: 0 }, heading: 'east' },
  ]);
  expect(applyMoves(driver, 'east')).toEqual(['stepped', 'collected', 'cleared']);
  expect(applyMoves(driver, 'west', 'west')).toEqual(['stepped', 'stepped']);
  expect(drawLevel(driver)).toBe('* <O *');
  expect(driver.getView()).toMatchObject({ keyCount: 0, collectedCount: 1 });
});

test('an open door costs nothing and can hold an item', () => {
  const driver = createCrawlDriver(createKeyDungeon('W@OW', 1));
  expect(applyMoves(driver, 'east')).toEqual(['stepped', 'collected']);
  expect(driver.getView().keyCount).toBe(1);
});

test('a secret passage looks like wall until walked into, then stays revealed', () => {
  const driver = createCrawlDriver(createKeyDungeon('W-@S-W'));
  const walledDriver = createCrawlDriver(createKeyDungeon('W-@W-W'));
  expect(drawLevel(driver)).toBe(drawLevel(walledDriver));
  expect(drawKnownSquares(driver)).toBe('*  *??');
  expect(applyMoves(driver, 'east')).toEqual(['revealed', 'stepped']);
  expect(applyMoves(driver, 'west', 'east', 'west')).toEqual(['stepped', 'stepped', 'stepped']);
  expect(drawKnownSquares(driver)).toBe('*  S *');
});

test('an item in a secret passage is in the level view, and is collected on entry', () => {
  const driver = createCrawlDriver(createKeyDungeon('W@SW', 0, 1));
  const level = driver.getView().getLevel(0);
  expect([level.getTile(2, 0), level.getEntity(2, 0)?.kind]).toEqual(['wall', 'gem']);
  expect(applyMoves(driver, 'east')).toEqual(['revealed', 'stepped', 'collected', 'cleared']);
});

test('starting in a secret passage reveals it', () => {
  expect(drawKnownSquares(createCrawlDriver(parseAsciiMap('4 1 0 0 1 0\nW S - W')))).toBe('*S *');
});

const FORK = createKeyDungeon('W-D-@D-W', 1, 1);

test('unlocking the wrong door emits stuck once', () => {
  const driver = createDriverWithPlacement(FORK, '* Dk<Dg*');
  expect(applyMoves(driver, 'west')).toEqual(['stepped', 'collected']);
  expect(driver.getView().isStuck).toBe(false);
  expect(applyMoves(driver, 'west')).toEqual(['unlocked', 'stepped', 'stuck']);
  expect(applyMoves(driver, 'west', 'east', 'east', 'east', 'east')).not.toContain('stuck');
  expect(driver.getView().isStuck).toBe(true);
  driver.reset();
  expect(driver.getView().isStuck).toBe(false);
  expect(drawLevel(driver)).toBe('* Dk<Dg*');
});

test('unlocking the correct door does not emit stuck', () => {
  const driver = createDriverWithPlacement(FORK, '*gDk<D *');
  expect(applyMoves(driver, 'west', 'west', 'west')).not.toContain('stuck');
  expect(driver.getView()).toMatchObject({ isStuck: false, collectedCount: 1 });
});

test('a run that begins behind a locked door does not count inaccessible keys', () => {
  const rules = createCrawlRules(createKeyDungeon('W--@D--W', 1, 3), 0);
  const isStuckFromColumn = (x) =>
    rules.getView(rules.restoreState({ x, y: 0, facing: 'east' }, [])).isStuck;
  expect([1, 2, 3, 5, 6].map(isStuckFromColumn)).toEqual([false, false, false, true, true]);
});

test('a run restored beyond an opened door next to the start is not stuck', () => {
  const rules = createCrawlRules(createKeyDungeon('W--@D--W', 1, 3), 0);
  const door = { x: 4, y: 0, isOpened: true, isTaken: false };
  expect(rules.getView(rules.restoreState({ x: 6, y: 0, facing: 'east' }, [door])).isStuck).toBe(
    false,
  );
});

const MANY_DOORS = createKeyDungeon(
  `
  -D-DD-
  DW-WD-
  -D@-D-
  DWDSW-
  --DD-D`,
  3,
  3,
);

test('isStuck is true exactly when no key is held or accessible and a gem is inaccessible', async () => {
  const { findReachable } = createDoorSearch(MANY_DOORS);
  const walks = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 60, maxLength: 80 });
  const numRuns = getRunCount(30, 100);
  let stuckRunCount = 0;
  await fc.assert(
    fc.property(fc.nat(), walks, (seed, headings) => {
      const driver = createCrawlDriver(MANY_DOORS, seed);
      const opened = [];
      let stuckEventCount = 0;
      for (const heading of headings) {
        for (const event of driver.applyAction(heading)) {
          if (event.type === 'unlocked')
            opened.push(event.position.y * getStartLevel(MANY_DOORS).grid.width + event.position.x);
          if (event.type === 'stuck') stuckEventCount++;
        }
        const { paths } = findReachable(opened);
        const isStuck =
          driver.getView().keyCount === 0 &&
          !findEntityCells(driver, 'key').some((cellIndex) => paths.has(cellIndex)) &&
          findEntityCells(driver, 'gem').some((cellIndex) => !paths.has(cellIndex));
        expect([driver.getView().isStuck, stuckEventCount]).toEqual([isStuck, Number(isStuck)]);
      }
      stuckRunCount += stuckEventCount;
    }),
    { seed: 1, numRuns },
  );
  expect(stuckRunCount).toBeGreaterThan(numRuns / 5);
});

test('a state behaves identically after a JSON round trip', () => {
  const rules = createCrawlRules(MANY_DOORS, 5);
  const state = rules.createInitialState();
  const steps = createCrawlBot(MANY_DOORS)(createCrawlDriver(MANY_DOORS, 5)).filter(
    (event) => event.type === 'stepped',
  );
  for (const { heading } of steps) {
    const restored = JSON.parse(JSON.stringify(state));
    expect(rules.applyAction(restored, heading)).toEqual(rules.applyAction(state, heading));
    expect(restored).toStrictEqual(state);
  }
  expect(Object.keys(state.accessibleArea.visitedRooms).length).toBeGreaterThan(1);
});
