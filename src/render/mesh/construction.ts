import type { FloorHoleShape } from '../../../assets/entity-appearance.ts';
import type { Point } from '../../core/grid/direction.ts';
import type { CellLayout } from '../layout/cell-layout.ts';
import type { StaticLight } from '../lighting/baked-light.ts';
import type { Patch, SidePatches } from './patch.ts';

/** Something on a wall face, such as a torch. The face's center is then flat, on the grid line. */
export interface WallFixture {
  /** Returns a wall of `height` with a niche in it. A construction may ignore it. */
  getNicheWall?(height: number): SidePatches;
}

export interface CellMeshOptions {
  readonly lod: 'near' | 'far';
  /** A `fine` floor has more vertices, to show the light of a nearby torch. */
  readonly floor: 'coarse' | 'fine' | 'omitted' | FloorHoleShape;
  /** `side` is 0 for north and increases clockwise. */
  getWallFixture(side: number): WallFixture | undefined;
}

/**
 * The architecture of an environment. Its results depend only on positions and visible tiles, so
 * they cannot reveal a secret passage. Lengths are in cells.
 */
export interface Construction {
  /** No ceiling is higher than this where a passage enters a hall. */
  readonly passageHeight: number;
  /** How far a wall's surface may lie behind its grid line, where it meets no edge of its cell. */
  readonly wallRecess: number;
  /** Returns the height of the ceiling over the center of `cell`. */
  getCeilingHeight(layout: CellLayout, cell: Point): number;
  /** Builds the level geometry that is visible inside one open cell. */
  buildCell(layout: CellLayout, cell: Point, options: CellMeshOptions): Patch[];
  /** Builds the wall on `side` of `cell` that hid a secret passage, and now sinks. */
  buildFalseWall(layout: CellLayout, cell: Point, side: number): readonly Patch[];
  /** Returns the lights that are part of the architecture of an open cell, such as its lava. */
  getLights?(layout: CellLayout, cell: Point): StaticLight[];
}

/** Whether the cell's floor is missing, or has a hole in it. */
export const isFloorOpen = (floor: CellMeshOptions['floor']): floor is 'omitted' | FloorHoleShape =>
  floor !== 'coarse' && floor !== 'fine';
