import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getItem, getTerrain, Item, Terrain } from '../../../src/core/grid/grid.ts';
import { findUnreachableProblems } from '../../../src/core/world/unreachable.ts';
import { createSingleLevelWorld, getStartLevel } from '../../../src/core/world/world-definition.ts';
import { getRunCount } from '../../support/sweep.ts';
import { gridArbitrary } from '../grid/grid-arbitrary.ts';

/** Returns the minimum number of locked doors on a path to each cell, by exhaustive search. */
function computeDoorCounts({ width, height, cells }, start) {
  const doorCounts = Array(cells.length).fill(Infinity);
  const visitSquare = (x, y, previousCount) => {
    const index = y * width + x;
    if (x < 0 || y < 0 || x >= width || y >= height || cells[index] === Terrain.Wall) return;
    const doorCount = previousCount + Number(getTerrain(cells[index]) === Terrain.LockedDoor);
    if (doorCount >= doorCounts[index]) return;
    doorCounts[index] = doorCount;
    for (const step of [1, -1]) {
      visitSquare(x + step, y, doorCount);
      visitSquare(x, y + step, doorCount);
    }
  };
  visitSquare(start.x, start.y, 0);
  return doorCounts;
}

test('each unreachable square is listed and counted once, under its cause', async () => {
  const property = fc.property(gridArbitrary, fc.nat(), fc.nat(3), (grid, startSeed, keyCount) => {
    const toPoint = (index) => ({ x: index % grid.width, y: Math.floor(index / grid.width) });
    const startIndex = startSeed % grid.cells.length;
    const cells = grid.cells.with(startIndex, Terrain.Floor);
    const world = createSingleLevelWorld({
      grid: { ...grid, cells },
      start: toPoint(startIndex),
      keyCount,
    });
    const doorCounts = computeDoorCounts(getStartLevel(world).grid, getStartLevel(world).start);
    const unreachableIndices = [...cells.keys()].filter(
      (index) => cells[index] !== Terrain.Wall && doorCounts[index] > keyCount,
    );
    const byCause = Object.groupBy(unreachableIndices, (index) => {
      if (getItem(cells[index]) === Item.Treasure) return 'cannot be reached';
      return doorCounts[index] === Infinity ? 'No way leads' : 'Too few keys';
    });

    const problems = findUnreachableProblems(world);
    expect(problems).toHaveLength(Object.keys(byCause).length);
    for (const [cause, squares] of Object.entries(byCause)) {
      const problem = problems.find(({ message }) => message.includes(cause));
      expect([...problem.listSquares()]).toEqual(squares.map(toPoint));
      expect(problem.message).toMatch(new RegExp(`\\b${squares.length} (square|treasure)`));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: getRunCount(200, 1000) });
});
