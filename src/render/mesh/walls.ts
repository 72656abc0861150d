import { COURSE_HEIGHT, VAULT_BASE_HEIGHT } from '../layout/dimensions.ts';
import {
  buildMolding,
  type MoldingPathPoint,
  type MoldingProfile,
  type TrimStrip,
} from './molding.ts';
import {
  createLodParts,
  createPatch,
  type LodPair,
  type Patch,
  rotatePatch,
  subdivideRange,
} from './patch.ts';

export const WALL_TEXTURE_HEIGHT = 12 * COURSE_HEIGHT;

/** Walls extend this far into the floor and the vault, which prevents cracks at the seams. */
export const WALL_OVERLAP = 0.02;

// A wall ends where posts and moldings cover it, because overdraw is slow in a software renderer.
const WALL_HALF_WIDTH = 0.44;

/** Builds the face of a wall prism toward the adjacent cell. Light is baked at each grid vertex. */
export function buildWallFace(
  gridLines: readonly number[],
  heights: readonly number[],
  edgeOcclusion = 0.63,
): Patch {
  const top = heights.at(-1);
  return createPatch('wall', gridLines, heights, (x, z) => ({
    x,
    y: 0.5,
    z,
    v: z / WALL_TEXTURE_HEIGHT,
    ambientOcclusion:
      (Math.abs(x) >= WALL_HALF_WIDTH ? edgeOcclusion : 1) *
      (z === heights[0] ? edgeOcclusion : z === top ? edgeOcclusion + 0.09 : 1),
  }));
}

const NEAR_GRID_LINES = [-WALL_HALF_WIDTH, -0.25, 0, 0.25, WALL_HALF_WIDTH];
const FAR_GRID_LINES = [-WALL_HALF_WIDTH, 0, WALL_HALF_WIDTH];
/** On a coarser grid an edge's occlusion spreads further, so it is weaker. */
const FAR_EDGE_OCCLUSION = 0.78;

const createWallPath = (gridLines: readonly number[], endOcclusion: number): MoldingPathPoint[] =>
  gridLines.map((x) => (offset) => ({
    x,
    y: 0.5 - offset,
    distance: x,
    ambientOcclusion: x === 0 ? 1 : endOcclusion,
  }));

/**
 * At low detail a molding is one quad of the same size and mean brightness, which avoids popping.
 */
export const buildWallMolding = (
  strip: TrimStrip,
  nearProfile: MoldingProfile,
  farProfile: MoldingProfile,
  isNear: boolean,
): Patch =>
  isNear
    ? buildMolding(strip, nearProfile, createWallPath(FAR_GRID_LINES, 0.65))
    : buildMolding(strip, farProfile, createWallPath([-WALL_HALF_WIDTH, WALL_HALF_WIDTH], 0.84));

/** Returns a wall's face from `bottom` to `top`, with rows at `nearHeights` or at `farHeight`. */
export const buildWallFaceLod = (
  bottom: number,
  top: number,
  nearHeights: readonly number[],
  farHeight: number,
): LodPair =>
  createLodParts((isNear) => [
    isNear
      ? buildWallFace(NEAR_GRID_LINES, [bottom, ...nearHeights, top])
      : buildWallFace(FAR_GRID_LINES, [bottom, farHeight, top], FAR_EDGE_OCCLUSION),
  ]);

/** Builds the flat wall that hides a secret passage on `side` until the player finds it. */
export const buildFalseWall = (side: number, height: number): Patch[] => [
  rotatePatch(
    buildWallFace(subdivideRange(-0.5, 0.5, 4), [
      -WALL_OVERLAP,
      0.3,
      0.58,
      VAULT_BASE_HEIGHT,
      height,
    ]),
    side,
  ),
];
