import type { Point } from './direction.ts';
import { type Grid, getCell, getTerrain, Terrain } from './grid.ts';

/**
 * Returns the name of the terrain that prevents a start at the square, or undefined if it is
 * walkable.
 */
export function describeObstacle(grid: Grid, { x, y }: Point): string | undefined {
  const terrain = getTerrain(getCell(grid, x, y));
  if (terrain === Terrain.Wall) return 'a wall';
  return terrain === Terrain.LockedDoor ? 'a locked door' : undefined;
}
