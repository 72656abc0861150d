// A square is one integer for its floor and coordinates, so that it can be a key and a state value.

import { DIRECTIONS, type Direction } from '../../../core/grid/direction.ts';
import { MAX_SIDE } from '../../../core/grid/grid.ts';
import type { WorldPosition } from '../../../core/world/world-position.ts';

export type Square = number;
/** An index into DIRECTIONS. */
export type Heading = number;

/** One more than any side, so that a step off one edge never lands on the other. */
const STRIDE = MAX_SIDE + 1;
export const FLOOR_STRIDE = STRIDE * STRIDE;

/** The location of an entity that is destroyed, or is still inside a chest or a monster. */
export const NOWHERE: Square = -1;
export const BELT: Square = -2;

export const HEADINGS: readonly Heading[] = [0, 1, 2, 3];
const OFFSETS = [STRIDE, 1, -STRIDE, -1];

/** Coordinates are offset by 1, so that the neighbors of a valid square are never negative. */
export const toSquare = (x: number, y: number, depth: number): Square =>
  depth * FLOOR_STRIDE + (y + 1) * STRIDE + x + 1;
// `| 0` keeps the arithmetic in integers, which is several times faster than `Math.floor`. It rounds
// toward 0, so FLOOR_STRIDE is added to each dividend that can be negative.
export const getX = (square: Square): number => ((square - 1) % STRIDE) | 0;
export const getY = (square: Square): number =>
  ((((((square - STRIDE - 1) % FLOOR_STRIDE) | 0) + FLOOR_STRIDE) / STRIDE) | 0) - STRIDE;
export const getDepth = (square: Square): number =>
  (((square - STRIDE - 1 + FLOOR_STRIDE) / FLOOR_STRIDE) | 0) - 1;

export const toPosition = (square: Square): WorldPosition => ({
  x: getX(square),
  y: getY(square),
  depth: getDepth(square),
});

export const getAdjacent = (square: Square, heading: Heading, distance = 1): Square =>
  square + distance * (OFFSETS[heading] as number);
export const translateSquare = (square: Square, dx: number, dy: number): Square =>
  square + dy * STRIDE + dx;

export const rotateHeading = (heading: Heading, quarterTurns: number): Heading =>
  (heading + quarterTurns) & 3;
export const toDirection = (heading: Heading): Direction => DIRECTIONS[heading] as Direction;
export const toHeading = (direction: Direction): Heading => DIRECTIONS.indexOf(direction);

/** The number of steps on open ground. Infinity between floors. */
export function getDistance(a: Square, b: Square): number {
  if (getDepth(a) !== getDepth(b)) return Infinity;
  return Math.abs(getX(a) - getX(b)) + Math.abs(getY(a) - getY(b));
}

/** The headings that bring `from` nearer to `to`, the longer axis first. North-south wins a tie. */
export function getHeadingsToward(from: Square, to: Square): Heading[] {
  const dx = getX(to) - getX(from);
  const dy = getY(to) - getY(from);
  const horizontal = dx > 0 ? 1 : 3;
  const vertical = dy > 0 ? 0 : 2;
  if (dx === 0) return dy === 0 ? [] : [vertical];
  if (dy === 0) return [horizontal];
  return Math.abs(dx) > Math.abs(dy) ? [horizontal, vertical] : [vertical, horizontal];
}
