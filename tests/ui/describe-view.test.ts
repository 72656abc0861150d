import { expect, test } from 'vitest';
import { createDriver } from '../../src/core/engine/driver.ts';
import { createCastleRules } from '../../src/games/castle/rules/castle-rules.ts';
import { describeExit } from '../../src/games/castle/ui/describe-exit.ts';
import { describeView } from '../../src/ui/hud/describe-view.ts';
import {
  createCrawlDriver,
  createKeyDungeon,
  parseAsciiMap,
} from '../games/crawl/crawl-fixture.ts';

function describeAfterAction(driver, action, isOverhead = false, describeDirection = undefined) {
  const previousView = driver.getView();
  driver.applyAction(action);
  return describeView(driver.getView(), previousView, isOverhead, describeDirection);
}

test('describes the squares ahead and to each side after a move', () => {
  const driver = createCrawlDriver(
    parseAsciiMap(`
    *****
    ***$*
    *$  *
    *** *
    *****`),
  );
  expect(describeAfterAction(driver, 'back')).toMatch(/^Blocked\./);
  expect(describeAfterAction(driver, 'forward')).toBe(
    'Ahead: open for 1 square, treasure in 1. Left: open for 2 squares, treasure in 2. Right: wall. At 3, 2.',
  );
  expect(describeAfterAction(driver, 'forward')).toMatch(/^Collected: 1 of 2\. Ahead: wall\./);
  expect(describeAfterAction(driver, 'turn-left')).toBe(
    'Facing west. Ahead: wall. Left: open for 2 squares. Right: wall.',
  );
});

test('uses compass directions in the overhead view, and reports a secret passage as a wall', () => {
  const driver = createCrawlDriver(
    createKeyDungeon(`
    WWSWW
    W@--D
    WWWWW`),
  );
  expect(describeAfterAction(driver, 'east', true)).toBe(
    'north: wall. east: open for 1 square, then a locked door. south: wall. west: open for 1 square. At 2, 1.',
  );
  expect(describeAfterAction(driver, 'north', true)).not.toMatch(/^Blocked/);
  expect(describeAfterAction(driver, 'west', true)).toMatch(/^Blocked\. Facing west/);
});

test('names only the known rooms of the castle', () => {
  const driver = createDriver(createCastleRules({ seed: 1 }));
  driver.applyAction('ready-made');
  expect(describeAfterAction(driver, 'turn-left', false, describeExit)).toBe(
    'Facing east. Ahead: unknown room. Left: the way out. Right: unknown room.',
  );
});
