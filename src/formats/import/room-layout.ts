// A key says what is in a room, but not on which square.

import {
  DIRECTIONS,
  type Direction,
  getDistance,
  getNeighbor,
  type Point,
  reverseDirection,
} from '../../core/grid/direction.ts';
import { getCellIndex, Terrain } from '../../core/grid/grid.ts';
import type { EntityTemplate } from '../../core/world/create-adventure-entity.ts';
import type { RoomBounds } from '../../core/world/rooms.ts';
import type { FloorBuilder } from './floor-builder.ts';

/** No monster is this near the start, in steps. */
const START_CLEARANCE = 2;
/** In squares. A longer line of fire would probably run down a corridor, which has no cover. */
const MAX_LAUNCHER_RANGE = 9;
/** The eight squares around a square, in order. */
const RING_OFFSETS = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
] as const;

/** Follows a count of rooms in the report. */
export const OVERFLOW_SUFFIX = ' with too few squares: what does not fit is now only text';

export function listSquares({ x, y, width, height }: RoomBounds): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));
}

/** Returns the fields of a room that fills `bounds`, and whose label is at `label`. */
export const getRoomExtents = (
  { x, y, width, height }: RoomBounds,
  label: Point,
): Record<Direction, number> => ({
  north: y + height - 1 - label.y,
  east: x + width - 1 - label.x,
  south: label.y - y,
  west: label.x - x,
});

/** Walls up the squares of `bounds` that are mostly outside its ellipse, unless in line with a way in. */
export function roundCorners(floor: FloorBuilder, bounds: RoomBounds): void {
  const { x: left, y: bottom, width, height } = bounds;
  const isOpen = (x: number, y: number): boolean => floor.getTerrain({ x, y }) !== Terrain.Wall;
  for (const square of listSquares(bounds)) {
    const { x, y } = square;
    const [dx, dy] = [(2 * (x - left) + 1) / width - 1, (2 * (y - bottom) + 1) / height - 1];
    const isApproach =
      isOpen(dx < 0 ? left - 1 : left + width, y) ||
      isOpen(x, dy < 0 ? bottom - 1 : bottom + height);
    if (Math.hypot(dx, dy) > 1 && !isApproach && floor.isVacant(square))
      floor.grid.cells[getCellIndex(floor.grid, square)] = Terrain.Wall;
  }
}

/** Puts the contents of one room on its vacant squares. */
export class RoomLayout {
  private readonly floor: FloorBuilder;
  /** Nearest to the label first. The label's own square is last, so that it stays legible. */
  private readonly squares: readonly Point[];

  constructor(floor: FloorBuilder, squares: readonly Point[], label: Point) {
    const getRank = (square: Point): number => getDistance(square, label) || Number.MAX_VALUE;
    this.floor = floor;
    this.squares = squares.toSorted((a, b) => getRank(a) - getRank(b));
  }

  /** Adds a collectible or a trap. Returns false if the room is full. */
  addObject(template: EntityTemplate): boolean {
    const square = this.squares.find((other) => this.floor.isVacant(other));
    if (square) this.floor.addEntity(template, square);
    return square !== undefined;
  }

  /** Returns false if it would block the way on every square. */
  addObstacle(template: EntityTemplate): boolean {
    const square = this.squares.find((other) => this.canBlock(other));
    if (square) this.floor.addEntity(template, square);
    return square !== undefined;
  }

  /** Returns false if no wall has a line of fire that ends at another wall. */
  addLauncher(launcher: Extract<EntityTemplate, { kind: 'launcher' }>): boolean {
    const { floor, squares } = this;
    for (const square of squares) {
      const side = floor.isVacant(square) && findLauncherSide(floor, square, MAX_LAUNCHER_RANGE);
      if (!side) continue;
      floor.addEntity({ ...launcher, side }, square);
      return true;
    }
    return false;
  }

  /** Returns how many of the `count` monsters fit. */
  addMonsters(template: EntityTemplate, count: number): number {
    const { floor } = this;
    const squares = this.squares
      .filter(
        (square) => floor.isVacant(square) && getDistance(square, floor.start) > START_CLEARANCE,
      )
      .slice(0, count);
    for (const square of squares) floor.addEntity(template, square);
    return squares.length;
  }

  /** Stands a chest against a wall. Where it would block the way, its contents lie loose instead. */
  addChest(chest: Extract<EntityTemplate, { kind: 'chest' }>): boolean {
    for (const square of this.squares.toReversed().slice(1)) {
      const facing = this.canBlock(square) && findChestFacing(this.floor, square);
      if (!facing) continue;
      this.floor.addEntity({ ...chest, facing }, square);
      return true;
    }
    const { holds = ['treasure'], text, hidden, gm } = chest;
    return holds.every((item) =>
      this.addObject(
        item === 'treasure' ? { kind: item, text, hidden, gm } : { kind: 'item', item, hidden, gm },
      ),
    );
  }

  /** True if there is a way around `square`: its open neighbours are vacant, and form one arc or a ring. */
  private canBlock(square: Point): boolean {
    const { floor } = this;
    const isOpen = (point: Point): boolean => floor.getTerrain(point) !== Terrain.Wall;
    if (!floor.isVacant(square)) return false;
    const ring = RING_OFFSETS.map(([dx, dy]) => ({ x: square.x + dx, y: square.y + dy }));
    const arcStarts = ring.filter(
      (point, index) => isOpen(point) && !isOpen(ring.at(index - 1) as Point),
    );
    return arcStarts.length <= 1 && ring.filter(isOpen).every((point) => floor.isVacant(point));
  }
}

/** Returns a direction that is open from `square`, and has a wall behind it. */
function findChestFacing(floor: FloorBuilder, square: Point): Direction | undefined {
  const isOpen = (direction: Direction): boolean =>
    floor.getTerrain(getNeighbor(square, direction)) !== Terrain.Wall;
  return DIRECTIONS.find((direction) => isOpen(direction) && !isOpen(reverseDirection(direction)));
}

/** Returns a wall beside `square` whose line of fire crosses only vacant squares, and `maxRange` at most. */
export function findLauncherSide(
  floor: FloorBuilder,
  square: Point,
  maxRange: number,
): Direction | undefined {
  const isWall = (point: Point): boolean => floor.getTerrain(point) === Terrain.Wall;
  return DIRECTIONS.find((side) => {
    if (!isWall(getNeighbor(square, side))) return false;
    let next = getNeighbor(square, reverseDirection(side));
    for (let range = 1; range < maxRange && floor.isVacant(next); range++)
      next = getNeighbor(next, reverseDirection(side));
    return isWall(next);
  });
}

/** Returns the direction in which a dead end is entered, or undefined if `square` is not one. */
export function getDeadEndDirection(floor: FloorBuilder, square: Point): Direction | undefined {
  const [open, other] = DIRECTIONS.filter(
    (direction) => floor.getTerrain(getNeighbor(square, direction)) !== Terrain.Wall,
  );
  return open && !other ? reverseDirection(open) : undefined;
}
