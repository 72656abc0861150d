import { MathUtils } from 'three';
import { FORGE_WALL } from '../../../../assets/textures/forge/layout.ts';
import { hashCell } from '../../layout/cell-layout.ts';
import { createPatch, type Patch, subdivideRange } from '../patch.ts';
import { WALL_TEXTURE_HEIGHT } from '../walls.ts';
import { HALL_HEIGHT, PLATE_HEIGHT } from './dimensions.ts';

/** The distance from the grid line of each vertical edge of a wall's columns, from the left. */
const EDGE_INSETS = [0, 0.06, 0.055, 0, 0.04, 0.002, 0.065, 0.05, 0];
/** The texture's basalt covers at most this height, after which it is mirrored. */
const MAX_TIER_HEIGHT = 1.3;

/** Rock that is far above the lava and the torches is sooty. */
const getSootOcclusion = (z: number): number => 1 - 0.6 * MathUtils.smoothstep(z, 1.4, HALL_HEIGHT);

const getBasaltV = (fraction: number): number =>
  MathUtils.lerp(PLATE_HEIGHT / WALL_TEXTURE_HEIGHT + 0.01, 0.99, fraction);

/** Builds prismatic columns on a cell's north side. At low detail they are one flat surface. */
export function buildBasaltWall(bottom: number, top: number, isNear: boolean): Patch[] {
  const tierCount = Math.ceil((top - bottom) / MAX_TIER_HEIGHT);
  const rows = [...subdivideRange(bottom, top, tierCount).entries()];
  const tierFraction = Math.min(1, (top - bottom) / (WALL_TEXTURE_HEIGHT - PLATE_HEIGHT));
  const buildFacets = (edges: readonly number[], shade: number): Patch =>
    createPatch('wall', edges, rows, (edge, [tier, z]) => {
      const inset = isNear ? (EDGE_INSETS[edge] as number) : 0;
      return {
        x: edge / FORGE_WALL.facetsPerCell - 0.5,
        y: 0.5 - inset,
        z,
        v: getBasaltV((tier % 2) * tierFraction),
        ambientOcclusion: getSootOcclusion(z) * (isNear ? shade * (0.72 + 4 * inset) : 0.76),
      };
    });
  if (!isNear) return [buildFacets([0, FORGE_WALL.facetsPerCell], 1)];
  return Array.from({ length: FORGE_WALL.facetsPerCell }, (_, i) =>
    buildFacets([i, i + 1], 0.8 + 0.2 * hashCell({ x: i, y: 0 }, 4)),
  );
}

export const buildHallRoof = (): Patch =>
  createPatch('wall', [0.5, -0.5], [-0.5, 0.5], (x, y) => ({
    x,
    y,
    z: HALL_HEIGHT,
    u: 0.25 - x / 2,
    v: getBasaltV(y + 0.5),
    ambientOcclusion: getSootOcclusion(HALL_HEIGHT),
  }));
