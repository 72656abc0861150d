import { COLUMN_RADIUS } from '../../layout/dimensions.ts';
import {
  buildMolding,
  getTrimU,
  getTrimV,
  type MoldingProfile,
  type TrimStrip,
} from '../molding.ts';
import { createPatch, type Patch, subdivideRange } from '../patch.ts';
import type { PortalOutline } from '../portal-frame.ts';
import { buildShaft, buildSquareMolding, buildSquareShaft, createRoundPath } from '../shafts.ts';
import { buildWallMolding, WALL_TEXTURE_HEIGHT } from '../walls.ts';
import { GUTTER_WIDTH, HALL_HEIGHT, PASSAGE_HEIGHT, PLATE_HEIGHT } from './dimensions.ts';

const STANCHION_RADIUS = 0.075;
/** Above the tallest monster. */
const TRUSS_BOTTOM = 1.95;
const TRUSS_TOP = 2.45;
const CHORD_HEIGHT = 0.13;
const CHORD_HALF_WIDTH = 0.06;

/** A girder on knee braces, whose gussets fill the corners. */
export const PORTAL_OUTLINE: PortalOutline = [
  [0.43, 0.98, 0.52, 1.1],
  [0.2, 1.25, 0.52, PASSAGE_HEIGHT + 0.02],
];

/** Builds the girder that carries a wall's basalt, with its lower edge at `z`. */
export function buildRail(z: number, isNear: boolean): Patch {
  const profile: MoldingProfile = [
    [0.07, z + 0.1, 1],
    [0.07, z, 1],
    [-0.002, z - 0.012, 0.7],
  ];
  return buildWallMolding('frieze', profile, profile, isNear);
}

/** Builds the north quarter of a passage's ceiling, from the wall texture's plates. */
export const buildRoofPlate = (): Patch =>
  createPatch('wall', [1, -1], [1e-9, 0.5], (side, y) => ({
    x: side * y,
    y,
    z: PASSAGE_HEIGHT,
    u: 0.25 - (side * y) / 2,
    v: ((0.1 + y) * PLATE_HEIGHT) / WALL_TEXTURE_HEIGHT,
    ambientOcclusion: y < 0.5 ? 0.8 : 0.5,
  }));

/** Builds a quarter of an upright girder. Its footing covers the ends of the gutters. */
export function buildStanchion(top: number, isNear: boolean): Patch[] {
  const heights = [top, ...(top > 2 ? [1.6] : []), ...(isNear ? [0.9, 0.5] : [0.6]), 0.14];
  return [
    ...buildSquareShaft(heights.map((z) => [STANCHION_RADIUS, z, z > 2 ? 0.4 : 1])),
    ...buildSquareMolding('plain', [
      [STANCHION_RADIUS, 0.15, 0.9],
      ...(isNear ? [[GUTTER_WIDTH + 0.004, 0.07, 1] as const] : []),
      [GUTTER_WIDTH + (isNear ? 0.004 : 0.025), -0.04, 0.7],
    ]),
  ];
}

/** Builds a quarter of a riveted column, with a collar under the trusses. */
export function buildColumn(isNear: boolean): Patch[] {
  const path = createRoundPath(2);
  const heights = [HALL_HEIGHT, 1.7, ...(isNear ? [1.1, 0.7] : [0.75]), 0.3];
  const buildCollar = (profile: MoldingProfile): Patch => buildMolding('frieze', profile, path);
  return [
    buildShaft(
      heights.map((z) => [COLUMN_RADIUS, z, z > 2 ? 0.4 : 1]),
      path,
      0,
      1,
    ),
    buildCollar([
      [0.3, TRUSS_BOTTOM + 0.02, 1],
      [COLUMN_RADIUS, TRUSS_BOTTOM - 0.3, 0.9],
    ]),
    buildCollar([
      [COLUMN_RADIUS, 0.31, 0.9],
      [0.25, -0.02, 0.7],
    ]),
  ];
}

type TrussPoint = readonly [x: number, z: number];

/** Builds the face and half the underside of a member from `start` to `end`, which is further east. */
function buildMember(
  strip: TrimStrip,
  start: TrussPoint,
  end: TrussPoint,
  height: number,
  halfWidth: number,
): Patch {
  const blockCount = Math.round(Math.hypot(end[0] - start[0], end[1] - start[1]) / CHORD_HEIGHT);
  const section = [
    // The top of a level member is never in view.
    ...(start[1] === end[1] ? [] : [[0, height, 0.4, 0.8] as const]),
    [halfWidth, height, 0, 1],
    [halfWidth, 0, 1, 1],
    [0, -0.01, 0.6, 0.8],
  ] as const;
  return createPatch(
    'trim',
    section,
    [start, end],
    ([offset, rise, fraction, ambientOcclusion], point) => ({
      x: point[0],
      y: 0.5 - offset,
      z: point[1] + rise,
      u: getTrimU(strip, fraction),
      v: getTrimV(point === start ? 0 : blockCount),
      ambientOcclusion,
    }),
  );
}

/** Builds the near half of a Warren truss along a cell's north side. */
export function buildHalfTruss(): Patch[] {
  const joints = subdivideRange(-0.5, 0.5, 2).map(
    (x): TrussPoint => [x, x === 0 ? TRUSS_TOP + 0.02 : TRUSS_BOTTOM + 0.02],
  );
  return [
    ...[TRUSS_BOTTOM, TRUSS_TOP].map((z) =>
      buildMember('frieze', [-0.5, z], [0.5, z], CHORD_HEIGHT, CHORD_HALF_WIDTH),
    ),
    ...joints
      .slice(1)
      .map((end, i) => buildMember('plain', joints[i] as TrussPoint, end, 0.09, 0.03)),
  ];
}
