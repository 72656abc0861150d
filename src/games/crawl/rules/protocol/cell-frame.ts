// The coordinate system that a solver program sees. Its unit is a cell; the map's is a square.

import {
  DIRECTION_OFFSETS,
  DIRECTIONS,
  type Direction,
  isSamePoint,
  type Point,
  rotateDirection,
} from '../../../../core/grid/direction.ts';
import { type Grid, Terrain } from '../../../../core/grid/grid.ts';

export interface CellFrame {
  /** The size in cells. */
  readonly width: number;
  readonly height: number;
  /** The square of cell (0, 0). */
  readonly origin: Point;
  /** The distance in squares between adjacent cells. */
  readonly squaresPerCell: 1 | 2;
  /** The direction on the map that the program calls north. */
  readonly north: Direction;
}

export const createThinWallFrame = ({ width, height }: Grid): CellFrame => ({
  width: width >> 1,
  height: height >> 1,
  origin: { x: 1, y: 1 },
  squaresPerCell: 2,
  north: 'north',
});

/** Excludes the solid outer walls, and rotates the maze if that puts `start` at (0, 0). */
export function createBlockFrame(grid: Grid, start: Point): CellFrame {
  const { left, right, bottom, top } = findOpenBounds(grid);
  // Clockwise from the lower left, which is the order of DIRECTIONS.
  const corners = [
    { x: left, y: bottom },
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
  ];
  const quarterTurns = Math.max(
    corners.findIndex((corner) => isSamePoint(corner, start)),
    0,
  );
  const [columnCount, rowCount] = [right - left + 1, top - bottom + 1];
  const isTransposed = quarterTurns % 2 === 1;
  return {
    width: isTransposed ? rowCount : columnCount,
    height: isTransposed ? columnCount : rowCount,
    origin: corners[quarterTurns] as Point,
    squaresPerCell: 1,
    north: rotateDirection('north', quarterTurns),
  };
}

export const toMapDirection = ({ north }: CellFrame, direction: Direction): Direction =>
  rotateDirection(direction, DIRECTIONS.indexOf(north));

export function toSquare({ origin, squaresPerCell, north }: CellFrame, { x, y }: Point): Point {
  const up = DIRECTION_OFFSETS[north];
  return {
    x: origin.x + (y * up.x + x * up.y) * squaresPerCell,
    y: origin.y + (y * up.y - x * up.x) * squaresPerCell,
  };
}

/** Returns the cell of `square`. A gap in a thin wall belongs to one of the cells beside it. */
export function toCell(frame: CellFrame, square: Point): Point {
  const up = DIRECTION_OFFSETS[frame.north];
  const [dx, dy] = [square.x - frame.origin.x, square.y - frame.origin.y];
  const toIndex = (squareCount: number, size: number): number =>
    Math.max(Math.min(Math.floor(squareCount / frame.squaresPerCell), size - 1), 0);
  return {
    x: toIndex(dx * up.y - dy * up.x, frame.width),
    y: toIndex(dx * up.x + dy * up.y, frame.height),
  };
}

function findOpenBounds({
  width,
  height,
  cells,
}: Grid): Record<'left' | 'right' | 'bottom' | 'top', number> {
  const isOpen = (cell: number): boolean => cell !== Terrain.Wall;
  const bounds = { left: width, right: 0, bottom: height, top: 0 };
  for (let y = 0; y < height; y++) {
    const row = cells.subarray(y * width, (y + 1) * width);
    const firstX = row.findIndex(isOpen);
    if (firstX < 0) continue;
    bounds.left = Math.min(bounds.left, firstX);
    bounds.right = Math.max(bounds.right, row.findLastIndex(isOpen));
    bounds.bottom = Math.min(bounds.bottom, y);
    bounds.top = y;
  }
  return bounds;
}
