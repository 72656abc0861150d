import { DIRECTION_OFFSETS, type Direction, type Point } from '../../../../core/grid/direction.ts';
import { MAX_SIDE } from '../../../../core/grid/grid.ts';

export const getSquareKey = ({ x, y }: Point): number => y * MAX_SIDE + x;

export const getKeySquare = (key: number): Point => ({
  x: key % MAX_SIDE,
  y: Math.floor(key / MAX_SIDE),
});

/** Identifies the boundary between a square and the one `distance` away, from either side. */
export function getEdgeKey({ x, y }: Point, direction: Direction, distance = 1): number {
  const offset = DIRECTION_OFFSETS[direction];
  return (2 * y + offset.y * distance) * 4 * MAX_SIDE + 2 * x + offset.x * distance;
}
