import { MathUtils } from 'three';
import { BONE_WALL } from '../../../../assets/textures/ossuary/layout.ts';
import { isTouchingWall, memoizeByWalls } from '../mesh-builder.ts';
import { type ControlPoint, createPatch, type Patch } from '../patch.ts';
import type { PortalOutline } from '../portal-frame.ts';
import { WALL_TEXTURE_HEIGHT } from '../walls.ts';
import { SHELF_HEIGHT, STACK_HEIGHT } from './bone-walls.ts';

// A passage's roof is two slopes of stacked bones under a narrow flat ridge. Like a vault, it is
// four panels that meet on the cell's diagonals.

export const GABLE_HEIGHT = 1.17;
const RIDGE_HALF_WIDTH = 0.2;
/** Keeps a panel from narrowing to a point, where it would have no normal. */
const EPSILON = 1e-9;

export const PORTAL_OUTLINE: PortalOutline = [
  [0.43, SHELF_HEIGHT, 0.51, SHELF_HEIGHT + 0.04],
  [0.17, 1.1, 0.21, 1.19],
];

/** The slope's half-width and height, and its height in the texture. */
const SLOPE = [
  [0.5 - EPSILON, SHELF_HEIGHT, SHELF_HEIGHT],
  [RIDGE_HALF_WIDTH, GABLE_HEIGHT, STACK_HEIGHT],
] as const;

/** Maps (`x`, `y`), each from -0.5 to 0.5, to a rosette in the wall texture, seen from below. */
const getRosetteUv = (variant: number, x: number, y: number) => ({
  u: (variant + 0.5 - 0.98 * x) / BONE_WALL.rosetteCount,
  v: MathUtils.lerp(STACK_HEIGHT / WALL_TEXTURE_HEIGHT, 1, 0.5 + 0.98 * y),
});

/** Builds the north quarter of the ridge, out to `y`. It shows part of the first rosette. */
const buildRidge = (rows: readonly (readonly [halfWidth: number, y: number])[]): Patch =>
  createPatch('wall', [1, -1], rows, (side, [halfWidth, y]) => ({
    x: side * halfWidth,
    y,
    z: GABLE_HEIGHT,
    ...getRosetteUv(0, side * halfWidth * 1.4, Math.min(1.4 * y, 0.5)),
    ambientOcclusion: 0.8,
  }));

const RIDGE_CENTER = [
  [EPSILON, 0],
  [RIDGE_HALF_WIDTH, RIDGE_HALF_WIDTH],
] as const;

export const buildClosedGable = (): Patch[] => [
  createPatch('wall', [-1, 1], SLOPE, (side, [halfWidth, z, textureHeight]) => ({
    x: side * halfWidth,
    y: halfWidth,
    z,
    v: textureHeight / WALL_TEXTURE_HEIGHT,
    ambientOcclusion: z === SHELF_HEIGHT ? 0.6 : 0.9,
  })),
  buildRidge(RIDGE_CENTER),
];

export const buildOpenGable = (): Patch[] => [
  ...[-1, 1].map((side) =>
    createPatch('wall', [side > 0, side < 0], SLOPE, (isAtEdge, [halfWidth, z, textureHeight]) => ({
      x: side * halfWidth,
      y: isAtEdge ? 0.5 : halfWidth,
      z,
      v: textureHeight / WALL_TEXTURE_HEIGHT,
      ambientOcclusion: isAtEdge || z === SHELF_HEIGHT ? 0.6 : 0.9,
    })),
  ),
  buildRidge([...RIDGE_CENTER, [RIDGE_HALF_WIDTH, 0.5]]),
];

const COFFER_DEPTH = 0.17;
const COFFER_GRID_LINES = [-0.5, -0.22, 0.22, 0.5];

/**
 * Returns a lookup of a hall's ceiling: one coffer to a cell, with a variant for each rosette. It is
 * at `wallHeight` over a wall, and higher by `rise` at every other corner.
 */
export const createCofferLookup = (wallHeight: number, rise: number) =>
  memoizeByWalls(
    (space) => space !== 'hall',
    (walls) => {
      const getCornerHeight = (x: number, y: number): number =>
        isTouchingWall(walls, x, y) ? wallHeight : wallHeight + rise;
      const getEdgeHeight = (x: number, y: number): number =>
        MathUtils.lerp(getCornerHeight(-0.5, y), getCornerHeight(0.5, y), x + 0.5);
      const getPoint = (x: number, y: number): ControlPoint => {
        const isInner = Math.max(Math.abs(x), Math.abs(y)) < 0.5;
        const z = MathUtils.lerp(getEdgeHeight(x, -0.5), getEdgeHeight(x, 0.5), y + 0.5);
        return { x, y, z: isInner ? z + COFFER_DEPTH : z, ambientOcclusion: isInner ? 1 : 0.75 };
      };
      const variants = Array.from({ length: BONE_WALL.rosetteCount }, (_, variant) => [
        createPatch('wall', COFFER_GRID_LINES.toReversed(), COFFER_GRID_LINES, (x, y) => ({
          ...getPoint(x, y),
          ...getRosetteUv(variant, x, y),
        })),
      ]);
      return { variants, centerHeight: getPoint(0, 0).z };
    },
  );
