import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getStartLevel, isSameWorld } from '../../../src/core/world/world-definition.ts';
import { listConversionLosses } from '../../../src/formats/writers/conversion-losses.ts';
import { writeMarkedMaze } from '../../../src/formats/writers/write-map.ts';
import { getRunCount } from '../../support/sweep.ts';
import { joinLines, parseValidMap, SAMPLE_MAPS, toAsciiRows } from '../parse-helpers.ts';
import { createWorldArbitrary, MAZE_CELLS } from './world-arbitrary.ts';

test('a maze that fits a dungeon.dat is written as one', () => {
  expect(writeMarkedMaze(parseValidMap(SAMPLE_MAPS.maze).world)).toBe(SAMPLE_MAPS.maze);
});

test('any other maze has markers, and no added border', () => {
  const { world } = parseValidMap(joinLines('#A###', '#  $#', '###B#'));
  expect(writeMarkedMaze(world)).toBe(joinLines('*S***', '*..$*', '***G*'));
  expect(listConversionLosses(world, 'marked-maze')).toEqual([]);
});

test('a legend overrides the roles of a marked maze', () => {
  const result = parseValidMap('S.$*G\n', 'wall=* start=G goal=S');
  expect(toAsciiRows(result)).toEqual(['G.$#.']);
  expect(getStartLevel(result.world).start).toMatchObject({ x: 4, y: 0 });
});

test('any maze reads back the same, unless a loss is listed', async () => {
  const property = fc.property(createWorldArbitrary('maze', MAZE_CELLS), (world) => {
    const result = parseValidMap(writeMarkedMaze(world));
    const losses = listConversionLosses(world, 'marked-maze');
    expect(isSameWorld(result.world, world)).toBe(losses.length === 0);
    expect(result.reading.alternatives).toEqual([]);

    const { grid, start } = getStartLevel(world);
    expect(getStartLevel(result.world).start).toMatchObject({ x: start.x, y: start.y });
    const expectedRows = toAsciiRows({ world }).map((row) => [...row.replaceAll('g', 'G')]);
    if (writeMarkedMaze(world).includes('S'))
      expectedRows[grid.height - 1 - start.y][start.x] = '.';
    const [, x, y] = /\((\d+), (\d+)\) would become the goal/.exec(losses.join()) ?? [];
    if (x) expectedRows[grid.height - 1 - y][x] = 'g';
    expect(toAsciiRows(result)).toEqual(expectedRows.map((row) => row.join('')));
  });
  await fc.assert(property, { seed: 1, numRuns: getRunCount(100, 500) });
});
