import { BONE_WALL } from '../../../../assets/textures/ossuary/layout.ts';
import { COLUMN_RADIUS } from '../../layout/dimensions.ts';
import { buildMolding, type MoldingProfile } from '../molding.ts';
import { createPatch, type Patch, subdivideRange } from '../patch.ts';
import { buildShaft, buildSquareMolding, createRoundPath } from '../shafts.ts';
import { buildWallMolding, WALL_TEXTURE_HEIGHT } from '../walls.ts';

export const {
  ledgeHeight: LEDGE_HEIGHT,
  shelfHeight: SHELF_HEIGHT,
  stackHeight: STACK_HEIGHT,
} = BONE_WALL;

const LEDGE_DEPTH = 0.1;
const POST_RADIUS = 0.078;

/** Builds the stone ledge that a stack stands on, and the shelf above it. */
export function buildLedges(isNear: boolean): Patch[] {
  const ledge: MoldingProfile = [
    [-0.002, LEDGE_HEIGHT + 0.008, 0.6],
    [LEDGE_DEPTH, LEDGE_HEIGHT - 0.005, 1],
    [LEDGE_DEPTH + 0.005, -0.02, 0.45],
  ];
  const shelf: MoldingProfile = [
    [0.065, SHELF_HEIGHT + 0.045, 1],
    [0.06, SHELF_HEIGHT - 0.005, 0.9],
    [-0.002, SHELF_HEIGHT - 0.012, 0.4],
  ];
  return [
    buildWallMolding('plain', ledge, ledge, isNear),
    buildWallMolding('frieze', shelf, shelf, isNear),
  ];
}

/** Builds a hall's wall from `bottom` to `top`. Each tier repeats the bones above the shelf. */
export function buildUpperWall(bottom: number, top: number): Patch[] {
  const tierCount = Math.round((top - bottom) / (STACK_HEIGHT - SHELF_HEIGHT));
  return Array.from({ length: tierCount }, (_, tier) =>
    createPatch('wall', [-0.5, 0, 0.5], [SHELF_HEIGHT, STACK_HEIGHT], (x, textureHeight) => ({
      x,
      y: 0.5,
      z: bottom + tier * (STACK_HEIGHT - SHELF_HEIGHT) + textureHeight - SHELF_HEIGHT,
      v: textureHeight / WALL_TEXTURE_HEIGHT,
      ambientOcclusion: x === 0 ? 0.95 : 0.65,
    })),
  );
}

/** Builds a quarter of a round post. It shows one column of skulls, which face the cell's center. */
export function buildSkullPost(top: number, isNear: boolean): Patch[] {
  const heights = subdivideRange(top, LEDGE_HEIGHT, isNear ? 3 : 1);
  return [
    buildShaft(
      heights.map((z) => [POST_RADIUS, z, 0.82]),
      createRoundPath(2),
      0,
      1,
    ),
    ...buildSquareMolding('plain', [
      [POST_RADIUS + 0.012, SHELF_HEIGHT + 0.05, 1],
      [POST_RADIUS + 0.012, SHELF_HEIGHT - 0.005, 0.9],
      [0.04, SHELF_HEIGHT - 0.02, 0.4],
    ]),
    ...buildSquareMolding('plain', [
      [0.03, LEDGE_HEIGHT + 0.03, 0.6],
      [LEDGE_DEPTH + 0.015, LEDGE_HEIGHT + 0.02, 1],
      [LEDGE_DEPTH + 0.02, -0.02, 0.45],
    ]),
  ];
}

/** Builds a quarter of a column of stacked bones, which spreads under the ceiling at `top`. */
export function buildBoneDrum(top: number, isNear: boolean): Patch[] {
  const path = createRoundPath(isNear ? 3 : 2);
  const rings = [
    [0.19, LEDGE_HEIGHT],
    [COLUMN_RADIUS, 0.45],
    [COLUMN_RADIUS, SHELF_HEIGHT],
    [0.2, 1.05],
    [0.36, STACK_HEIGHT],
  ] as const;
  const base: MoldingProfile = [
    [0.18, LEDGE_HEIGHT + 0.005, 0.7],
    [0.25, LEDGE_HEIGHT - 0.01, 1],
    [0.26, -0.02, 0.45],
  ];
  const drum = createPatch('wall', [...path.entries()], rings, ([i, getPoint], [radius, z]) => ({
    ...getPoint(radius),
    z: z === STACK_HEIGHT ? top + 0.12 : z,
    // Two skulls to a quarter.
    u: i / (path.length - 1) / 8,
    v: z / WALL_TEXTURE_HEIGHT,
  }));
  return [drum, buildMolding('plain', base, path)];
}
