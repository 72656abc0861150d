// Replaces the stepped outline of a round room with an ellipse.

import {
  DIRECTIONS,
  getNeighbor,
  type Point,
  reverseDirection,
} from '../../../core/grid/direction.ts';
import { cloneGrid, type Grid, getCell, getCellIndex, Terrain } from '../../../core/grid/grid.ts';
import type { AdventureFloor } from '../../../core/world/adventure-definition.ts';
import { getRoomBounds, isInEllipse, type RoomBounds } from '../../../core/world/rooms.ts';

export interface RoundedFloor {
  /** The squares to draw. The floor is their union with the ellipses. */
  readonly grid: Grid;
  /** The bounds of each ellipse. */
  readonly ellipses: readonly RoomBounds[];
}

/** Bounds the work for many large rooms that overlap, as a multiple of the floor's area. */
const MAX_AREA_RATIO = 4;

export function roundRooms({ grid, entities }: AdventureFloor): RoundedFloor {
  const rooms = entities.filter((entity) => entity.kind === 'room');
  const roundBounds = rooms.filter(({ shape }) => shape === 'round').map(getRoomBounds);
  if (roundBounds.length === 0) return { grid, ellipses: [] };

  const drawnGrid = cloneGrid(grid);
  const occupiedIndices = new Set(
    entities
      .filter((entity) => entity.kind !== 'room' && !('corner' in entity && entity.corner))
      .map((entity) => getCellIndex(grid, entity)),
  );
  const ellipses: RoomBounds[] = [];
  let remainingArea = MAX_AREA_RATIO * grid.cells.length;
  for (const bounds of roundBounds) {
    const area = bounds.width * bounds.height;
    if (area > remainingArea) continue;
    remainingArea -= area;
    const squares = listReplacedSquares(grid, bounds, occupiedIndices);
    if (!squares) continue;
    ellipses.push(bounds);
    for (const square of squares) drawnGrid.cells[getCellIndex(grid, square)] = Terrain.Wall;
  }
  return { grid: drawnGrid, ellipses };
}

/**
 * Lists the open squares that would protrude from the ellipse, except those that join a passage to
 * it or hold an entity. Returns undefined if the ellipse would erase a wall.
 */
function listReplacedSquares(
  grid: Grid,
  bounds: RoomBounds,
  occupiedIndices: ReadonlySet<number>,
): Point[] | undefined {
  const isOpen = ({ x, y }: Point): boolean => getCell(grid, x, y) !== Terrain.Wall;
  const squares = Array.from({ length: bounds.width * bounds.height }, (_, index) => ({
    x: bounds.x + (index % bounds.width),
    y: bounds.y + Math.floor(index / bounds.width),
  }));
  if (squares.some((square) => !isOpen(square) && getRadius(bounds, square, 0.5) <= 1))
    return undefined;

  // Unless the author left all of the bounds open, an open corner belongs to a passage.
  const isRectangle = squares.every(isOpen);
  const rimSquares = squares.filter(
    (square) =>
      isOpen(square) &&
      getRadius(bounds, square, 0.5) > 1 &&
      (isRectangle || isInEllipse(bounds, square)),
  );
  const toIndex = (square: Point): number => getCellIndex(grid, square);
  const rimIndices = new Set(rimSquares.map(toIndex));
  const isOnRim = (square: Point): boolean => isOpen(square) && rimIndices.has(toIndex(square));
  const keptIndices = new Set<number>();
  for (const square of rimSquares) {
    if (getCell(grid, square.x, square.y) === Terrain.Secret) keptIndices.add(toIndex(square));
    if (occupiedIndices.has(toIndex(square)) && getRadius(bounds, square, 0) > 1)
      keptIndices.add(toIndex(square));
    for (const direction of DIRECTIONS) {
      const outer = getNeighbor(square, reverseDirection(direction));
      if (!isOpen(outer) || isOnRim(outer) || getRadius(bounds, outer, 0.5) <= 1) continue;
      // The passage continues only while it gets nearer to the center.
      for (let inner = square; isOnRim(inner);) {
        keptIndices.add(toIndex(inner));
        const next = getNeighbor(inner, direction);
        if (
          getRadius(bounds, inner, 0) < 1 &&
          getRadius(bounds, next, 0) >= getRadius(bounds, inner, 0)
        )
          break;
        inner = next;
      }
    }
  }
  return rimSquares.filter((square) => !keptIndices.has(toIndex(square)));
}

/**
 * The distance from the ellipse's center, where its edge is 1, to the center of `square` moved
 * outwards by `offset` squares on both axes.
 */
function getRadius({ x, y, width, height }: RoomBounds, square: Point, offset: number): number {
  const getComponent = (index: number, size: number): number =>
    (Math.abs(index + 0.5 - size / 2) + offset) / (size / 2);
  return Math.hypot(getComponent(square.x - x, width), getComponent(square.y - y, height));
}
