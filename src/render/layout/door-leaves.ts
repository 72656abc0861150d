import {
  DIRECTION_OFFSETS,
  DIRECTIONS,
  type Direction,
  getNeighbor,
  type Point,
  reverseDirection,
} from '../../core/grid/direction.ts';
import type { Tile } from '../../core/world/level-view.ts';
import type { CellLayout } from './cell-layout.ts';

export interface DoorLeaf extends Point {
  readonly facing: Direction;
}

/** The distance from a cell's center to a leaf that closes one of its sides. */
const SIDE_LEAF_OFFSET = 0.465;

/**
 * Returns the facing of the door in `cell`, if that is a straight passage, which one leaf closes.
 */
export function getStraightDoorFacing(layout: CellLayout, cell: Point): Direction | undefined {
  const [first, second, third] = getOpenSides(layout, cell);
  if (third || !first) return undefined;
  return !second || second === reverseDirection(first) ? first : undefined;
}

/** Returns one leaf for a straight passage, and otherwise one for each open side. */
export function getDoorLeaves(layout: CellLayout, cell: Point): DoorLeaf[] {
  const straightFacing = getStraightDoorFacing(layout, cell);
  if (straightFacing) return [{ x: cell.x, y: cell.y, facing: straightFacing }];
  return getOpenSides(layout, cell).map((facing) => ({
    x: cell.x + DIRECTION_OFFSETS[facing].x * SIDE_LEAF_OFFSET,
    y: cell.y + DIRECTION_OFFSETS[facing].y * SIDE_LEAF_OFFSET,
    facing,
  }));
}

/** A row of an adventure's gates or doors is one barrier, so each treats the others as walls. */
function getOpenSides(layout: CellLayout, cell: Point): Direction[] {
  const getTile = (side: Direction): Tile => {
    const { x, y } = getNeighbor(cell, side);
    return layout.getTile(x, y);
  };
  const openSides = DIRECTIONS.filter((side) => getTile(side) !== 'wall');
  const rowSides = openSides.filter((side) => !getTile(side).startsWith('door'));
  return layout.contents === 'mechanisms' && rowSides.length > 0 ? rowSides : openSides;
}
