// A maze written in any supported convention reads back the same.

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateMap } from '../../../src/generators/generate-map.ts';
import { getRunCount } from '../../support/sweep.ts';
import { parseValidMap, toAsciiRows } from '../parse-helpers.ts';
import { renderMaze } from './expect-maze.ts';

const oddSide = fc.integer({ min: 3, max: 9 }).map((cellCount) => 2 * cellCount + 1);

/** Rows of `#` and `.`, with posts at even coordinates, and `@` and `G` in two cells. */
const mazes = fc
  .tuple(oddSide, oddSide, fc.nat(), fc.nat(), fc.nat())
  .map(([width, height, seed, a, b]) => {
    const world = generateMap({ kind: 'maze', width, height, seed });
    const rows = toAsciiRows({ world }).map((row, y) =>
      [...row].map((cell, x) =>
        (x % 2 === 0 && y % 2 === 0) || (cell === '#' && x % 2 !== y % 2) ? '#' : '.',
      ),
    );
    const cells = rows.flatMap((row, y) =>
      row.flatMap((_, x) => (x % 2 && y % 2 ? [{ x, y }] : [])),
    );
    for (const [marker, index] of [
      ['@', a],
      ['G', b],
    ]) {
      const [{ x, y }] = cells.splice(index % cells.length, 1);
      rows[y][x] = marker;
    }
    return rows.map((row) => row.join(''));
  });

const mapCells = (rows, getCell, separator = '') =>
  rows.map((row, y) => [...row].map((cell, x) => getCell(cell, x, y)).join(separator));

const wallsAndFloors = fc.constantFrom(
  '# ',
  '#.',
  '#*',
  '* ',
  '*.',
  '*_',
  '*0',
  'X ',
  'XO',
  'x*',
  '% ',
  '@.',
  '█ ',
  '10',
  '01',
  'W_',
  '0 ',
);
const markers = fc.constantFrom('SE', 'sg', 'AB', 'SF', 'ST');

const gridWriters = fc
  .tuple(wallsAndFloors, markers, fc.constantFrom('', ' ', ',', ', ', ';', '\t'))
  .map(
    ([[wall, floor], [start, goal], separator]) =>
      (rows) =>
        mapCells(rows, (cell) => ({ '#': wall, '.': floor, '@': start, G: goal })[cell], separator),
  );

const doubledWriters = fc
  .constantFrom('#', '█', 'X')
  .map(
    (wall) => (rows) =>
      mapCells(rows, (cell) => ({ '#': wall + wall, '.': '  ', '@': 'S ', G: 'EE' })[cell]),
  );

const thinWallWriters = fc
  .tuple(fc.constantFrom('+-|', 'o-|', '┼─│'), fc.integer({ min: 1, max: 3 }))
  .map(
    ([[post, dash, bar], cellWidth]) =>
      (rows) =>
        mapCells(rows, (cell, x, y) => {
          if (x % 2 === 0) return cell !== '#' ? ' ' : y % 2 === 0 ? post : bar;
          return cell === '#'
            ? dash.repeat(cellWidth)
            : { '.': '', '@': 'S', G: 'G' }[cell].padEnd(cellWidth);
        }),
  );

const surroundings = fc.record({
  above: fc.constantFrom('', 'Maze one\n', '# by me\n\n', '```\n'),
  below: fc.constantFrom('', '\n', '\n\nSolved in 12 steps.\n'),
  lineEnding: fc.constantFrom('\n', '\r\n'),
  indent: fc.constantFrom('', '  '),
});

test.each([
  ['one token to a square', gridWriters, getRunCount(120, 400)],
  ['two characters to a square', doubledWriters, getRunCount(30, 60)],
  ['thin walls', thinWallWriters, getRunCount(40, 100)],
])('a maze written with %s reads back the same', async (_, writers, numRuns) => {
  const property = fc.property(
    mazes,
    writers,
    surroundings,
    (rows, writeRows, { above, below, lineEnding, indent }) => {
      const body = writeRows(rows)
        .map((row) => indent + row)
        .join('\n');
      const text = (above + body + below).replaceAll('\n', lineEnding);
      expect(renderMaze(parseValidMap(text)), text).toEqual(rows);
    },
  );
  await fc.assert(property, { seed: 1, numRuns });
});
