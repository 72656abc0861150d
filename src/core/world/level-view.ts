import type { Point } from '../grid/direction.ts';
import { wrapIndex } from '../math/wrap-index.ts';
import type { Entity } from './entity.ts';
import type { RoomEntityKind } from './entity-kinds.ts';
import type { FloorMarks } from './floor-marks.ts';
import type { Ground } from './ground.ts';
import type { SquareMarker, StepStyle, WorldObject } from './world-object.ts';

/**
 * A square's appearance. A secret passage is a `wall` until entered, then a `passage`. A `door` is
 * locked; a `doorway` is open.
 */
export type Tile = 'wall' | 'floor' | 'door' | 'doorway' | 'passage';

/** What a room is furnished for. */
export interface Furnishing {
  readonly content: RoomEntityKind | 'empty';
  /** A 32-bit integer that selects among the variations. */
  readonly seed: number;
}

/**
 * One level as the player currently perceives it: the only input of the 3D view and the 2D maps.
 */
export interface LevelView {
  readonly width: number;
  readonly height: number;
  /** True if opposite edges are joined. The methods then accept any integer coordinates. */
  readonly isWrapping: boolean;
  /**
   * `passages`: a square is one corridor segment. `chambers`: a square is a room with four
   * archways.
   */
  readonly layout: 'passages' | 'chambers';
  getTile(x: number, y: number): Tile;
  /** Never the player, whose pose is in the PlayerView. */
  getEntity(x: number, y: number): Entity | undefined;
  /** True if the square is shown on the player's map. */
  isKnown(x: number, y: number): boolean;
  /**
   * Everything on the square, with its state. A level that has this returns nothing from
   * `getEntity`.
   */
  getObjects?(x: number, y: number): readonly WorldObject[];
  /** What a watched solver has drawn on the square. */
  getMarks?(x: number, y: number): FloorMarks | undefined;
  /** Undefined for a paved square. */
  getGround?(x: number, y: number): Ground | undefined;
  /** For `chambers`. Undefined for a room that the player does not know. */
  getFurnishing?(x: number, y: number): Furnishing | undefined;
  /** What will happen on the square in the next turn. `stepStyle` defaults to `relative`. */
  getMarker?(x: number, y: number, stepStyle?: StepStyle): SquareMarker | undefined;
  /** True if the square is in sight now. On any other, a map shows only `getLastSeenMonster`. */
  isVisible?(x: number, y: number): boolean;
  /** The monster that was last seen on a square that is now out of sight, as it was then. */
  getLastSeenMonster?(x: number, y: number): WorldObject | undefined;
  /** The `link` label of each teleporter that leads to the square, concatenated. */
  getDestinationLabel?(x: number, y: number): string;
}

export const isOpaqueTile = (tile: Tile): boolean => tile === 'wall' || tile === 'door';

export function wrapPoint({ isWrapping, width, height }: LevelView, { x, y }: Point): Point {
  return isWrapping ? { x: wrapIndex(x, width), y: wrapIndex(y, height) } : { x, y };
}
