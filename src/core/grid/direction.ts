import { wrapIndex } from '../math/wrap-index.ts';

/** A square's coordinates. (0, 0) is the lower left of the map's text, and north is +y. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Pose extends Point {
  readonly facing: Direction;
}

/** Clockwise from north. */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const DIRECTION_OFFSETS: Readonly<Record<Direction, Point>> = {
  north: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: -1 },
  west: { x: -1, y: 0 },
};

export function rotateDirection(direction: Direction, quarterTurns: number): Direction {
  return DIRECTIONS[wrapIndex(DIRECTIONS.indexOf(direction) + quarterTurns, 4)] as Direction;
}

export const reverseDirection = (direction: Direction): Direction => rotateDirection(direction, 2);

/** The shortest rotation from `from` to `to`, in clockwise quarter turns: -1, 0, 1 or 2. */
export function getQuarterTurns(from: Direction, to: Direction): number {
  return wrapIndex(DIRECTIONS.indexOf(to) - DIRECTIONS.indexOf(from) + 1, 4) - 1;
}

export function getNeighbor({ x, y }: Point, direction: Direction): Point {
  return { x: x + DIRECTION_OFFSETS[direction].x, y: y + DIRECTION_OFFSETS[direction].y };
}

export const isSamePoint = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

/** The number of steps between two squares on open ground. */
export const getManhattanDistance = (a: Point, b: Point): number =>
  Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** In a straight line. */
export const getDistance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
