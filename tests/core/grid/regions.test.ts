import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getTerrain, Terrain } from '../../../src/core/grid/grid.ts';
import { findRegions } from '../../../src/core/grid/regions.ts';
import { getRunCount } from '../../support/sweep.ts';
import { gridArbitrary } from './grid-arbitrary.ts';

function labelByFloodFill({ width, height, cells }, terrains) {
  const labels = Array(cells.length).fill(0);
  const sizes = [0];
  const floodFill = (x, y) => {
    const cellIndex = y * width + x;
    if (x < 0 || y < 0 || x >= width || y >= height) return 0;
    if (labels[cellIndex] || !terrains.includes(getTerrain(cells[cellIndex]))) return 0;
    labels[cellIndex] = sizes.length;
    return (
      1 + floodFill(x + 1, y) + floodFill(x - 1, y) + floodFill(x, y + 1) + floodFill(x, y - 1)
    );
  };
  for (let cellIndex = 0; cellIndex < cells.length; cellIndex++) {
    const size = floodFill(cellIndex % width, Math.floor(cellIndex / width));
    if (size > 0) sizes.push(size);
  }
  return { labels, sizes, regionCount: sizes.length - 1 };
}

test('findRegions matches a naive flood fill', async () => {
  await fc.assert(
    fc.property(gridArbitrary, fc.subarray(Object.values(Terrain)), (grid, terrains) => {
      const { labels, sizes, regionCount } = findRegions(grid, terrains);
      expect({ labels: [...labels], sizes: [...sizes], regionCount }).toEqual(
        labelByFloodFill(grid, terrains),
      );
    }),
    { seed: 1, numRuns: getRunCount(150, 500) },
  );
});

test('by default, every terrain but wall is connected', () => {
  const { Floor, LockedDoor, Secret, OpenDoor, Wall } = Terrain;
  const cells = Uint8Array.of(Floor, LockedDoor, Secret, OpenDoor, Wall, Floor);
  expect([...findRegions({ width: 6, height: 1, cells }).labels]).toEqual([1, 1, 1, 1, 0, 2]);
});
