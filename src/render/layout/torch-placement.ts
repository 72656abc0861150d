import {
  DIRECTION_OFFSETS,
  DIRECTIONS,
  type Direction,
  type Point,
  reverseDirection,
} from '../../core/grid/direction.ts';
import { wrapIndex } from '../../core/math/wrap-index.ts';
import {
  type CellLayout,
  CORNER_OFFSETS,
  findColumnCorner,
  getRoomCenter,
  getWallSides,
  hashCell,
} from './cell-layout.ts';
import { COLUMN_RADIUS } from './dimensions.ts';
import { getRoomOffset } from './room-layout.ts';

/** A torch. `x` and `y` are the mounting point of its bracket. */
export interface Torch extends Point {
  readonly facing: Direction;
  /** A few flames are cold (blue), as landmarks. */
  readonly flameKind: 'warm' | 'cold';
  readonly intensity: number;
}

/** The distance in cells between torches on a straight wall. */
const TORCH_SPACING = 5;
const COLD_FLAME_PROBABILITY = 0.22;
const TORCH_FINDERS = { scattered: findScatteredTorch, symmetric: findSymmetricTorch };

/**
 * Returns the cell's torch, if any. It depends only on visible tiles, so it cannot reveal a secret
 * passage.
 */
export function findTorch(layout: CellLayout, x: number, y: number): Torch | undefined {
  if (layout.getTile(x, y) !== 'floor' || layout.getReservedArea?.(x, y) === 'walls')
    return undefined;
  return TORCH_FINDERS[layout.torchPattern](layout, x, y);
}

function findScatteredTorch(layout: CellLayout, x: number, y: number): Torch | undefined {
  const corner = findColumnCorner(layout, x, y);
  if (corner >= 0) return findColumnTorch({ x, y }, corner);
  if (wrapIndex(x + 2 * y, TORCH_SPACING) !== 4) return undefined;

  const walls = getWallSides(layout, { x, y });
  const wall = walls[Math.floor(hashCell({ x, y }, 2) * walls.length)];
  return (
    wall && { ...getWallMount({ x, y }, wall), flameKind: selectFlameKind({ x, y }), intensity: 1 }
  );
}

/** Every second column has a torch, which belongs to one of the four cells around the column. */
function findColumnTorch(cell: Point, corner: number): Torch | undefined {
  const offset = CORNER_OFFSETS[corner] as Point;
  const column = { x: cell.x + Math.min(offset.x, 0), y: cell.y + Math.min(offset.y, 0) };
  if ((column.x + column.y) % 2 !== 0 || Math.floor(4 * hashCell(column, 2)) !== corner)
    return undefined;
  const facing = reverseDirection(DIRECTIONS[corner] as Direction);
  return {
    x: column.x + 0.5 + DIRECTION_OFFSETS[facing].x * COLUMN_RADIUS,
    y: column.y + 0.5 + DIRECTION_OFFSETS[facing].y * COLUMN_RADIUS,
    facing,
    flameKind: selectFlameKind(column),
    intensity: 1.3,
  };
}

export function getPointInFront(torch: Torch, distance: number): Point {
  const { x, y } = DIRECTION_OFFSETS[torch.facing];
  return { x: torch.x + x * distance, y: torch.y + y * distance };
}

/** A room has one on the same side of every archway, which leaves the other for tall furniture. */
function findSymmetricTorch(layout: CellLayout, x: number, y: number): Torch | undefined {
  const offsetX = getRoomOffset(x);
  const offsetY = getRoomOffset(y);
  if (Math.abs(offsetX * offsetY) !== 1) return undefined;
  const roomCenter = getRoomCenter(layout, { x, y });
  const isClockwise = hashCell(roomCenter, 2) < 0.5;
  const isOnEndWall = isClockwise ? offsetX === offsetY : offsetX !== offsetY;
  const wall = isOnEndWall ? (offsetY > 0 ? 'north' : 'south') : offsetX > 0 ? 'east' : 'west';
  const flameKind = offsetX === offsetY ? selectFlameKind(roomCenter) : 'warm';
  return { ...getWallMount({ x, y }, wall), flameKind, intensity: 0.76 };
}

function selectFlameKind(cell: Point): Torch['flameKind'] {
  return hashCell(cell, 1) < COLD_FLAME_PROBABILITY ? 'cold' : 'warm';
}

function getWallMount({ x, y }: Point, wall: Direction): Point & { facing: Direction } {
  return {
    x: x + DIRECTION_OFFSETS[wall].x / 2,
    y: y + DIRECTION_OFFSETS[wall].y / 2,
    facing: reverseDirection(wall),
  };
}
