import type { Point } from '../../core/grid/direction.ts';
import { COURSE_HEIGHT } from '../layout/dimensions.ts';
import { createPatch, type Patch } from './patch.ts';

/** The trim texture is an atlas of four vertical strips of square blocks. */
const TRIM_STRIPS = ['shaft', 'arch', 'frieze', 'plain'] as const;
export type TrimStrip = (typeof TRIM_STRIPS)[number];
const BLOCKS_PER_STRIP = 4;
/** Prevents bleeding from adjacent strips. */
const STRIP_PADDING = 0.03;

/** Returns u at `fraction` of the width of `strip`. */
export const getTrimU = (strip: TrimStrip, fraction: number): number =>
  (TRIM_STRIPS.indexOf(strip) + STRIP_PADDING + (1 - 2 * STRIP_PADDING) * fraction) /
  TRIM_STRIPS.length;

/** Returns v at `blockOffset` blocks along a strip. */
export const getTrimV = (blockOffset: number): number => blockOffset / BLOCKS_PER_STRIP;

/** A cross-section, from the top down. `offset` is the distance out from the wall. */
export type MoldingProfile = readonly (readonly [
  offset: number,
  z: number,
  ambientOcclusion: number,
])[];

/**
 * Returns a point of a molding's path, displaced outward by `offset`, and its distance along the
 * path.
 */
export type MoldingPathPoint = (
  offset: number,
) => Point & { readonly distance: number; readonly ambientOcclusion: number };

/**
 * Sweeps `profile` along the horizontal `path`. Blocks are square, so the texture is not stretched.
 */
export function buildMolding(
  strip: TrimStrip,
  profile: MoldingProfile,
  path: readonly MoldingPathPoint[],
): Patch {
  let profileLength = 0;
  const points = profile.map(([offset, z, ambientOcclusion], i) => {
    const [previousOffset, previousZ] = profile[i - 1] ?? [offset, z];
    profileLength += Math.hypot(offset - previousOffset, z - previousZ);
    return { offset, z, ambientOcclusion, profileDistance: profileLength };
  });
  const blockSize =
    strip === 'plain' ? Math.max(profileLength, 1.25 * COURSE_HEIGHT) : profileLength;
  return createPatch(
    'trim',
    points,
    path,
    ({ offset, z, ambientOcclusion, profileDistance }, pathPoint) => {
      const point = pathPoint(offset);
      const u = getTrimU(strip, profileDistance / blockSize);
      return {
        x: point.x,
        y: point.y,
        z,
        u,
        v: getTrimV(point.distance / blockSize + 0.5),
        ambientOcclusion: ambientOcclusion * point.ambientOcclusion,
      };
    },
  );
}
