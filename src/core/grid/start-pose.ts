import { DIRECTIONS, type Direction, getNeighbor, type Point, type Pose } from './direction.ts';
import { SIGHT_RANGE } from './field-of-view.ts';
import { type Grid, getCell, getTerrain, Terrain } from './grid.ts';

/** Returns a pose at `start` facing the longest view. A secret passage counts as a wall. */
export function createStartPose(grid: Grid, start: Point): Pose {
  const getViewDistance = (direction: Direction): number => {
    let square = start;
    for (let distance = 0; distance < SIGHT_RANGE; distance++) {
      square = getNeighbor(square, direction);
      const terrain = getTerrain(getCell(grid, square.x, square.y));
      if (terrain === Terrain.LockedDoor) return distance + 0.5;
      if (terrain === Terrain.Wall || terrain === Terrain.Secret) return distance;
    }
    return SIGHT_RANGE;
  };
  const facing = DIRECTIONS.reduce((best, direction) =>
    getViewDistance(direction) > getViewDistance(best) ? direction : best,
  );
  return { ...start, facing };
}
