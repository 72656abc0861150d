import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, getNeighbor } from '../../../src/core/grid/direction.ts';
import { describeObstacle } from '../../../src/core/grid/obstacle.ts';
import { getStartLevel } from '../../../src/core/world/world-definition.ts';
import { convertMap } from '../../../src/formats/writers/convert-map.ts';
import { assertItemsFit } from '../../../src/games/crawl/rules/placement/placement.ts';
import { getRunCount } from '../../support/sweep.ts';
import { parseValidMap, SAMPLE_MAPS, toAsciiRows } from '../parse-helpers.ts';
import { createWorldArbitrary, MAZE_CELLS } from './world-arbitrary.ts';

test('any maze becomes a key dungeon whose gems fit, with a gem if the player can move', async () => {
  const property = fc.property(createWorldArbitrary('maze', MAZE_CELLS), (world) => {
    const result = parseValidMap(convertMap(world, 'keys').text);
    const { grid, start } = getStartLevel(world);
    const canMove = DIRECTIONS.some((side) => !describeObstacle(grid, getNeighbor(start, side)));
    assertItemsFit(result.world);
    expect(result.world.gemCount > 0).toBe(canMove);
    expect(toAsciiRows(result).join()).toBe(toAsciiRows({ world }).join().replace(/[$Gg]/g, '.'));
  });
  await fc.assert(property, { seed: 1, numRuns: getRunCount(60, 200) });
});

test('an unknown format is a RangeError', () => {
  expect(() => convertMap(parseValidMap(SAMPLE_MAPS.maze).world, 'png')).toThrow(RangeError);
});
