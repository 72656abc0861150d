import { COLUMN_RADIUS, COURSE_HEIGHT } from '../layout/dimensions.ts';
import {
  buildMolding,
  getTrimU,
  getTrimV,
  type MoldingPathPoint,
  type MoldingProfile,
  type TrimStrip,
} from './molding.ts';
import { createPatch, type Patch, rotatePatch, subdivideRange, translatePatch } from './patch.ts';

// A post stands on a corner of the grid, and each cell draws the quarter that lies inside it.
// Profile offsets in this file are measured from the post's axis.

/** The two faces of the south-west quarter of a square post, each from left to right. */
const SQUARE_FACES: readonly (readonly MoldingPathPoint[])[] = [
  [
    (offset) => ({ x: 0.5 - offset, y: 0.5, distance: 0, ambientOcclusion: 0.9 }),
    (offset) => ({ x: 0.5 - offset, y: 0.5 - offset, distance: offset, ambientOcclusion: 1 }),
  ],
  [
    (offset) => ({ x: 0.5 - offset, y: 0.5 - offset, distance: -offset, ambientOcclusion: 1 }),
    (offset) => ({ x: 0.5, y: 0.5 - offset, distance: 0, ambientOcclusion: 0.9 }),
  ],
];

export const createRoundPath = (segmentCount: number): MoldingPathPoint[] =>
  subdivideRange(0, Math.PI / 2, segmentCount).map((angle) => (offset) => ({
    x: 0.5 - offset * Math.cos(angle),
    y: 0.5 - offset * Math.sin(angle),
    distance: angle * COLUMN_RADIUS,
    ambientOcclusion: 1,
  }));

/**
 * Builds a stack of blocks, textured with the shaft strip from `startFraction` to `endFraction` of
 * its width.
 */
export function buildShaft(
  profile: MoldingProfile,
  path: readonly MoldingPathPoint[],
  startFraction: number,
  endFraction: number,
): Patch {
  const columns = path.map((pathPoint, i) => ({
    pathPoint,
    u: getTrimU('shaft', startFraction + ((endFraction - startFraction) * i) / (path.length - 1)),
  }));
  return createPatch(
    'trim',
    columns,
    profile.toReversed(),
    ({ pathPoint, u }, [offset, z, ambientOcclusion]) => {
      const { x, y, ambientOcclusion: pathOcclusion } = pathPoint(offset);
      return {
        x,
        y,
        z,
        u,
        v: getTrimV(z / COURSE_HEIGHT),
        ambientOcclusion: ambientOcclusion * pathOcclusion,
      };
    },
  );
}

export const buildSquareShaft = (profile: MoldingProfile): Patch[] =>
  SQUARE_FACES.map((face, i) => buildShaft(profile, face, i === 0 ? 0.5 : 0, i === 0 ? 1 : 0.5));

export const buildSquareMolding = (strip: TrimStrip, profile: MoldingProfile): Patch[] =>
  SQUARE_FACES.map((face) => buildMolding(strip, profile, face));

/** Builds a frame across a cell's center, from a quarter of a post and the north side's `halfArch`. */
export function buildDoorFrame(quarterPost: readonly Patch[], halfArch: readonly Patch[]): Patch[] {
  const half = [
    ...[...quarterPost, ...halfArch].map((patch) => translatePatch(patch, 0, -0.5)),
    ...quarterPost.map((patch) => rotatePatch(translatePatch(patch, -0.5, 0), 1)),
  ];
  return [...half, ...half.map((patch) => rotatePatch(patch, 2))];
}
