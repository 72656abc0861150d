import { getNeighbor, isSamePoint, type Point } from '../core/grid/direction.ts';
import { FloodFill } from '../core/grid/flood-fill.ts';
import { type Grid, getCellIndex, getCellPoint, getTerrain, Terrain } from '../core/grid/grid.ts';
import { describeObstacle } from '../core/grid/obstacle.ts';
import { findRegions } from '../core/grid/regions.ts';
import { createStartPose } from '../core/grid/start-pose.ts';
import { formatPoint } from '../core/text/format-point.ts';
import { countCells } from '../core/world/cell-counts.ts';
import { MapError } from '../core/world/map-error.ts';
import { createSingleLevelWorld, type WorldDefinition } from '../core/world/world-definition.ts';

/** The player faces north if that way is open or `mustFaceNorth`, and else the longest view. */
export function createMazeWorld(grid: Grid, start: Point, mustFaceNorth = false): WorldDefinition {
  const isNorth = mustFaceNorth || !describeObstacle(grid, getNeighbor(start, 'north'));
  return createSingleLevelWorld({
    kind: 'maze',
    grid,
    start: isNorth ? { ...start, facing: 'north' } : createStartPose(grid, start),
    keyCount: 0,
    gemCount: 0,
  });
}

/** The start of a dungeon.dat. */
export const getLowerRight = ({ width }: Grid): Point => ({ x: width - 2, y: 1 });

/** Returns `preferred` if it is walkable, and otherwise a nearby floor square, with a note. */
export function findDefaultStart(grid: Grid, preferred: Point, notes: string[]): Point {
  return describeObstacle(grid, preferred) ? findConnectedStart(grid, preferred, notes) : preferred;
}

/** Returns `preferred` if it is in the largest region, and otherwise a square that is, with a note. */
export function findConnectedStart(grid: Grid, preferred: Point, notes: string[]): Point {
  const start = findNearestFloor(grid, preferred);
  if (!start) throw new MapError('Expected some floor to stand on, but the map has none.');
  if (isSamePoint(start, preferred)) return start;
  const obstacle = describeObstacle(grid, preferred) ?? 'a small enclosed area';
  notes.push(
    `The start ${formatPoint(preferred)} is in ${obstacle}, so play begins at ${formatPoint(start)}.`,
  );
  return start;
}

/**
 * Returns the floor square nearest `origin` in the largest region, so that the start is never in a
 * small enclosed area.
 */
export function findNearestFloor(grid: Grid, origin: Point): Point | undefined {
  const isFloor = (index: number): boolean =>
    getTerrain(grid.cells[index] as number) === Terrain.Floor;
  const nearest = findNearestSquare(grid, origin, isFloor);
  if (!nearest) return undefined;
  // A region with half of the open squares is the largest, which saves labeling the others.
  const halfCount = Math.ceil(countCells(grid).openCount / 2);
  if (new FloodFill(grid).fillFrom([getCellIndex(grid, nearest)], halfCount) >= halfCount)
    return nearest;

  const { labels, sizes } = findRegions(grid);
  const getSize = (index: number): number =>
    isFloor(index) ? (sizes[labels[index] as number] as number) : 0;
  let largestSize = 0;
  for (let index = 0; index < labels.length; index++)
    largestSize = Math.max(largestSize, getSize(index));
  return findNearestSquare(grid, origin, (index) => getSize(index) === largestSize);
}

/** Of equally near squares that satisfy `predicate`, returns the one with the lowest index. */
function findNearestSquare(
  grid: Grid,
  origin: Point,
  predicate: (index: number) => boolean,
): Point | undefined {
  const { width, height } = grid;
  let bestIndex = -1;
  let bestDistance = Infinity;
  for (let y = 0; y < height && (y - origin.y) ** 2 < bestDistance; y++) {
    for (let x = 0, index = y * width; x < width; x++, index++) {
      const distance = (x - origin.x) * (x - origin.x) + (y - origin.y) * (y - origin.y);
      if (distance >= bestDistance || !predicate(index)) continue;
      bestIndex = index;
      bestDistance = distance;
    }
  }
  return bestIndex < 0 ? undefined : getCellPoint(grid, bestIndex);
}
