import { expect, test } from 'vitest';
import { isActionAllowed } from '../../../src/core/engine/driver.ts';
import { createCrawlBot } from '../../bots/crawl-bot.ts';
import {
  createCrawlDriver,
  drawKnownSquares,
  drawLevel,
  loadBundledDungeon,
} from '../../games/crawl/crawl-fixture.ts';

test.each(['dungeon.dat', 'd0.txt'])('reset restores the initial state of %s', (file) => {
  const world = loadBundledDungeon(file);
  const driver = createCrawlDriver(world, 3);
  const takeSnapshot = () => [
    drawLevel(driver),
    drawKnownSquares(driver),
    JSON.stringify(driver.getView()),
  ];
  const initialSnapshot = takeSnapshot();
  const firstEvents = createCrawlBot(world)(driver);
  expect(takeSnapshot()).not.toEqual(initialSnapshot);
  driver.reset();
  expect(takeSnapshot()).toEqual(initialSnapshot);
  expect(createCrawlBot(world)(driver)).toEqual(firstEvents);
});

test('an action that the prompt does not allow changes nothing', () => {
  const driver = createCrawlDriver(loadBundledDungeon('dungeon.dat'));
  const initialLevel = drawLevel(driver);
  for (const action of ['jump', 8, { x: 1, y: 1, depth: 0 }]) {
    expect(driver.applyAction(action)).toEqual([]);
  }
  expect(drawLevel(driver)).toBe(initialLevel);
});

const createPosition = (x, y, depth) => ({ x, y, depth });

test.each([
  [{ kind: 'choose', options: ['yes', '1'] }, ['yes', '1'], ['no', 1]],
  [{ kind: 'number', min: 1, max: 3 }, [1, 3], [0, 4, 1.5, Number.NaN, '2']],
  [
    { kind: 'position', width: 4, height: 3, levelCount: 2, options: ['cancel'] },
    [createPosition(0, 0, 0), createPosition(3, 2, 1), 'cancel'],
    [
      createPosition(4, 0, 0),
      createPosition(0, 3, 0),
      createPosition(0, 0, 2),
      createPosition(-1, 0, 0),
      'north',
      0,
    ],
  ],
  [{ kind: 'over' }, [], ['yes', 0]],
])('isActionAllowed for a $kind prompt', (prompt, allowed, rejected) => {
  expect([...allowed, ...rejected].filter((action) => isActionAllowed(prompt, action))).toEqual(
    allowed,
  );
});
