import { expect, test } from 'vitest';
import { getStartLevel } from '../../src/core/world/world-definition.ts';
import { getDailyOptions } from '../../src/generators/daily.ts';
import { generateMap } from '../../src/generators/generate-map.ts';
import { createCrawlBot } from '../bots/crawl-bot.ts';
import { createCrawlDriver } from '../games/crawl/crawl-fixture.ts';

const dailyOptions = Array.from({ length: 14 }, (_, day) => getDailyOptions(`2030-01-${day + 10}`));

test('each date gives a distinct, deterministic dungeon', () => {
  expect(getDailyOptions('2030-01-10')).toEqual(dailyOptions[0]);
  expect(
    new Set(dailyOptions.map((options) => `${getStartLevel(generateMap(options)).grid.cells}`))
      .size,
  ).toBe(14);
  expect(new Set(dailyOptions.map((options) => options.kind))).toEqual(new Set(['maze', 'keys']));
});

test('each daily dungeon is winnable with its own seed', () => {
  for (const options of dailyOptions) {
    const world = generateMap(options);
    expect(createCrawlBot(world)(createCrawlDriver(world, options.seed)).at(-1)).toEqual({
      type: 'cleared',
    });
  }
});

test('rejects a date that is not YYYY-MM-DD', () => {
  expect(() => getDailyOptions('1/2/2030')).toThrow('YYYY-MM-DD');
});
