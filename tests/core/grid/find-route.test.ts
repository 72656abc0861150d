import { expect, test } from 'vitest';
import { findRoute } from '../../../src/core/grid/find-route.ts';
import { createCrawlDriver, parseAsciiMap } from '../../games/crawl/crawl-fixture.ts';

const level = createCrawlDriver(
  parseAsciiMap(`
    *****
    *   *
    *** *
    *$  *
    *****`),
)
  .getView()
  .getLevel(0);

const findRouteFromStart = (x, y) =>
  findRoute(level, { x: 1, y: 1 }, { x, y }, (_, __, to) => level.getTile(to.x, to.y) !== 'wall');

test('finds a route around walls', () => {
  expect(findRouteFromStart(2, 3)).toEqual(['east', 'east', 'north', 'north', 'west']);
});

test('a wall and any square outside the map are unreachable', () => {
  expect(findRouteFromStart(2, 2)).toBe('unreachable');
  for (const x of [-12, -5, -4, 8, 9, 10, 16])
    for (const y of [-1, 0, 1, 2, 3, 4])
      expect(findRouteFromStart(x, y), `${x}, ${y}`).toBe('unreachable');
});
