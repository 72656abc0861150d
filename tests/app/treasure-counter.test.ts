import { expect, test } from 'vitest';
import { TreasureCounter } from '../../src/app/treasure-counter.ts';
import { formatTreasureCounts } from '../../src/core/engine/treasure-counts.ts';
import {
  createCrawlDriver,
  createKeyDungeon,
  parseAsciiMap,
} from '../games/crawl/crawl-fixture.ts';

test('the counts include treasure and gems but not keys, across resets and map changes', () => {
  const counter = new TreasureCounter();
  const playMoves = (driver, ...directions) => {
    counter.beginRun(driver.getView().collectedCount);
    for (const direction of directions) {
      driver.applyAction(direction);
      counter.updateRun(driver.getView().collectedCount);
    }
  };

  const mazeDriver = createCrawlDriver(
    parseAsciiMap(`
      *****
      *$$ *
      *****`),
  );
  playMoves(mazeDriver, 'west', 'west', 'east');
  expect(counter.counts.value).toEqual({ sinceStart: 2, sinceReset: 2 });
  mazeDriver.reset();
  playMoves(mazeDriver);
  expect(counter.counts.value).toEqual({ sinceStart: 2, sinceReset: 0 });
  playMoves(mazeDriver, 'west');
  playMoves(createCrawlDriver(createKeyDungeon('W@---W', 1, 2)), 'east', 'east', 'east');
  expect(formatTreasureCounts(counter.counts.value)).toEqual([
    'Treasures collected since start: 5',
    'Treasures collected since last reset: 2',
  ]);
});

test('treasure that a resumed run collected before the launch is in neither count', () => {
  const counter = new TreasureCounter();
  counter.beginRun(3);
  expect(counter.counts.value).toEqual({ sinceStart: 0, sinceReset: 0 });
  counter.updateRun(4);
  expect(counter.counts.value).toEqual({ sinceStart: 1, sinceReset: 1 });
});

test('mergeTotal adds other pages once, even if the total omits the latest report', () => {
  const counter = new TreasureCounter();
  counter.mergeTotal(5);
  counter.updateRun(2);
  const totals = [6, 7, 9].map((total) => {
    counter.mergeTotal(total);
    return counter.counts.value.sinceStart;
  });
  expect(totals).toEqual([7, 7, 9]);
});
