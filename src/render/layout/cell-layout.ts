import type { FloorHoleShape } from '../../../assets/entity-appearance.ts';
import {
  DIRECTION_OFFSETS,
  DIRECTIONS,
  type Direction,
  getNeighbor,
  type Point,
} from '../../core/grid/direction.ts';
import { wrapIndex } from '../../core/math/wrap-index.ts';
import type { Entity } from '../../core/world/entity.ts';
import {
  type Furnishing,
  isOpaqueTile,
  type LevelView,
  type Tile,
} from '../../core/world/level-view.ts';
import { CORRIDOR_LAYOUT } from './corridor-layout.ts';
import type { LayoutDefinition } from './layout-definition.ts';
import { getRoomOffset, ROOM_LAYOUT } from './room-layout.ts';

/** Solid rock, a low vaulted passage, or part of a high hall. */
export type CellSpace = 'rock' | 'passage' | 'hall';

/** A level expanded to cells one unit wide, as its layout definition specifies. */
export interface CellLayout extends LayoutDefinition {
  getTile(x: number, y: number): Tile;
  getSpace(x: number, y: number): CellSpace;
  isOpaque(x: number, y: number): boolean;
  getEntity(x: number, y: number): Entity | undefined;
  /**
   * Wraps the coordinates, so that every copy of a cell in a wrapping level gives the same point.
   */
  getCanonicalCell(x: number, y: number): Point;
  /** Where the cell has a mechanism. It then has no decor, and no torch if that is on its `walls`. */
  getReservedArea?(x: number, y: number): 'walls' | 'floor' | undefined;
  getFloorHole?(x: number, y: number): FloorHoleShape | undefined;
  /** Whether terrain, such as water or a chasm, replaces the cell's floor and its floor decor. */
  isFloorOmitted?(x: number, y: number): boolean;
  /** Whether a shaft opens the cell's ceiling, so that nothing may hang there. */
  isCeilingOpen?(x: number, y: number): boolean;
  /** The furnishing of the room that contains the cell. */
  getFurnishing?(x: number, y: number): Furnishing | undefined;
  /** Whether the cell has a lasting fire, whose light is baked. */
  hasFire?(x: number, y: number): boolean;
}

const LAYOUT_DEFINITIONS: Record<LevelView['layout'], LayoutDefinition> = {
  passages: CORRIDOR_LAYOUT,
  chambers: ROOM_LAYOUT,
};

export function createCellLayout(level: LevelView): CellLayout {
  const definition = LAYOUT_DEFINITIONS[level.layout];
  const { stride, getFixedTile: getTile = level.getTile } = definition;
  const isFloor = (x: number, y: number): boolean => getTile(x, y) === 'floor';
  const isInOpen2x2Block = (x: number, y: number): boolean =>
    CORNER_OFFSETS.some(
      (corner) =>
        isFloor(x + corner.x, y) && isFloor(x, y + corner.y) && isFloor(x + corner.x, y + corner.y),
    );

  return {
    ...definition,
    getTile,
    getSpace(x, y) {
      const tile = getTile(x, y);
      if (tile === 'wall') return 'rock';
      return tile === 'floor' && isInOpen2x2Block(x, y) ? 'hall' : 'passage';
    },
    isOpaque: (x, y) => isOpaqueTile(getTile(x, y)),
    getEntity: (x, y) =>
      x % stride === 0 && y % stride === 0 ? level.getEntity(x / stride, y / stride) : undefined,
    getFurnishing: (x, y) => level.getFurnishing?.(Math.round(x / stride), Math.round(y / stride)),
    getCanonicalCell: (x, y) =>
      level.isWrapping
        ? { x: wrapIndex(x, level.width * stride), y: wrapIndex(y, level.height * stride) }
        : { x, y },
  };
}

/** Clockwise from the north-east, so that corner n lies to the right of side n. */
export const CORNER_OFFSETS: readonly Point[] = [
  { x: 1, y: 1 },
  { x: 1, y: -1 },
  { x: -1, y: -1 },
  { x: -1, y: 1 },
];

/** The four sides, clockwise from north, and then `CORNER_OFFSETS`. */
export const NEIGHBOR_OFFSETS: readonly Point[] = [
  ...DIRECTIONS.map((direction) => DIRECTION_OFFSETS[direction]),
  ...CORNER_OFFSETS,
];

/** Whether a rib crosses a hall's ceiling along the north or east side of this row or column. */
export const isRibLine = (layout: CellLayout, line: number): boolean =>
  line % layout.ribSpacing === 0;

/** Returns the index in `CORNER_OFFSETS` of the cell's corner that has a column, or -1. */
export const findColumnCorner = (layout: CellLayout, x: number, y: number): number =>
  CORNER_OFFSETS.findIndex((corner) =>
    hasColumn(layout, x + Math.min(corner.x, 0), y + Math.min(corner.y, 0)),
  );

/** Whether a column stands at the cell's north-east corner. */
function hasColumn(layout: CellLayout, x: number, y: number): boolean {
  const { columnSpacing } = layout;
  if (!columnSpacing || x % columnSpacing !== 0 || y % columnSpacing !== 0) return false;
  for (let row = y - 1; row <= y + 2; row++) {
    for (let column = x - 1; column <= x + 2; column++) {
      if (layout.getTile(column, row) !== 'floor') return false;
    }
  }
  return true;
}

/** Returns the sides of `cell` that appear as wall, which includes undiscovered secret passages. */
export const getWallSides = (layout: CellLayout, cell: Point): Direction[] =>
  DIRECTIONS.filter((side) => {
    const { x, y } = getNeighbor(cell, side);
    return layout.getTile(x, y) === 'wall';
  });

/** Returns the canonical center cell of the room that contains the cell. */
export const getRoomCenter = (layout: CellLayout, { x, y }: Point): Point =>
  layout.getCanonicalCell(x - getRoomOffset(x), y - getRoomOffset(y));

/** Hashes the cell and `salt` to a number in [0, 1). */
export function hashCell({ x, y }: Point, salt: number): number {
  const combined = Math.imul(x + salt * 7919, 0x27d4eb2d) ^ Math.imul(y + 1, 0x165667b1);
  const mixed = Math.imul(combined ^ (combined >>> 15), 0x85ebca6b);
  return ((mixed ^ (mixed >>> 13)) >>> 0) / 2 ** 32;
}
