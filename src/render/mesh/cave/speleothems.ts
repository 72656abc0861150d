import { MathUtils } from 'three';
import type { Point } from '../../../core/grid/direction.ts';
import { CORNER_OFFSETS, findColumnCorner } from '../../layout/cell-layout.ts';
import { COLUMN_RADIUS } from '../../layout/dimensions.ts';
import { getTrimU, getTrimV } from '../molding.ts';
import { createPatch, type Patch, type PatchVertex, subdivideRange } from '../patch.ts';
import { type CaveCell, type CaveCorner, lerpPoint } from './cave-corners.ts';
import type { WallColumn } from './cave-walls.ts';

const { lerp } = MathUtils;

/** From the bottom. */
type LatheProfile = readonly (readonly [radius: number, z: number, ambientOcclusion: number])[];
/** Returns a number from 0 to 1 that is constant for a feature and `salt`. */
type FeatureHash = (salt: number) => number;

const BLOCK_HEIGHT = 0.3;
const TIP_RADIUS = 0.004;
/** A stalactite ends above these heights: a monster's head at the center, and the eye elsewhere. */
const MIN_TIP_HEIGHTS = { center: 1.14, edge: 0.84, castleRoom: 1.6 };

const createHash = ({ noise, toWorld }: CaveCell, origin: Point, feature: number): FeatureHash => {
  const position = toWorld(origin);
  return (salt) => (noise.getJitter(position, 100 + 10 * feature + salt) + 1) / 2;
};

/** Revolves `profile` about `center`, counterclockwise from `startAngle` through `angleRange`. */
function buildLathe(
  center: Point,
  profile: LatheProfile,
  segmentCount: number,
  startAngle: number,
  angleRange = 2 * Math.PI,
): Patch {
  return createPatch(
    'trim',
    subdivideRange(0, 1, segmentCount),
    profile,
    (fraction, [radius, z, ambientOcclusion]) => {
      const angle = startAngle + fraction * angleRange;
      return {
        x: center.x + radius * Math.cos(angle),
        y: center.y + radius * Math.sin(angle),
        z,
        u: getTrimU('shaft', fraction),
        v: getTrimV(z / BLOCK_HEIGHT + startAngle),
        ambientOcclusion,
      };
    },
  );
}

/** Builds a concave spike from `base` to `tip`. At low detail it is a pyramid. */
function buildSpike(
  center: Point,
  radius: number,
  base: number,
  tip: number,
  isNear: boolean,
  angle: number,
): Patch {
  const profile: LatheProfile = isNear
    ? [
        [radius, base, 0.55],
        [0.5 * radius, lerp(base, tip, 0.4), 0.95],
        [tip > base ? 0.16 * radius : TIP_RADIUS, lerp(base, tip, 0.96), 1],
        ...(tip > base ? [[TIP_RADIUS / 4, tip, 1] as const] : []),
      ]
    : [
        [radius, base, 0.7],
        [TIP_RADIUS / 4, tip, 1],
      ];
  const closedProfile = profile.map(
    ([ringRadius, z, ambientOcclusion], i) =>
      [i === profile.length - 1 ? 1e-6 : ringRadius, z, ambientOcclusion] as const,
  );
  return buildLathe(
    center,
    tip > base ? closedProfile : closedProfile.toReversed(),
    isNear ? 4 : 3,
    angle,
  );
}

/** Hangs clusters of stalactites from the spokes of `ceiling`, which is a fan. */
export function buildStalactites(cave: CaveCell, ceiling: Patch, isNear: boolean): Patch[] {
  const [center, ...outline] = ceiling.vertices as [PatchVertex, ...PatchVertex[]];
  const isByWall = cave.corners.some(({ shape }) => shape !== 'open');
  const density = (isByWall ? 0.22 : 0.04) + 0.2 * cave.noise.getSmooth(cave.cell, 2, 90);
  return outline.flatMap((end, i) => {
    const getHash = createHash(cave, { x: 0, y: 0 }, 3 + i);
    if (getHash(0) > density) return [];
    const t = lerp(0.35, 0.92, getHash(1));
    const position = lerpPoint(center, end, t);
    const base = lerp(center.z, end.z, t);
    const isCentral = Math.hypot(position.x, position.y) < 0.22;
    const minTip =
      cave.layout.contents === 'furniture' && base > 1.7
        ? MIN_TIP_HEIGHTS.castleRoom
        : MIN_TIP_HEIGHTS[isCentral || base > 1.6 ? 'center' : 'edge'];
    const length = Math.min(base - minTip, 0.9) * lerp(0.4, 1, getHash(2));
    if (length < (isNear ? 0.1 : 0.24)) return [];
    return buildSpike(
      position,
      0.04 + 0.13 * length,
      base + 0.12,
      base - length,
      isNear,
      6 * getHash(3),
    );
  });
}

/** Builds the stalagmites and flowstone that stand against one wall. */
export function buildWallDeposits(
  cave: CaveCell,
  columns: readonly WallColumn[],
  isNear: boolean,
): Patch[] {
  return columns.slice(1, -1).flatMap(({ origin, points }) => {
    const getHash = createHash(cave, origin, 0);
    const [foot, , waist, , shoulder, top] = points as readonly Required<
      WallColumn['points'][number]
    >[];
    if (!foot || !waist || !shoulder || !top) return [];
    const inward =
      Math.abs(origin.x) === 0.5 ? { x: -2 * origin.x, y: 0 } : { x: 0, y: -2 * origin.y };
    const getPosition = (inset: number): Point => ({
      x: origin.x + inward.x * inset,
      y: origin.y + inward.y * inset,
    });
    if (getHash(0) < 0.2 && waist.inset < -0.1) {
      const radius = lerp(0.035, 0.06, getHash(1));
      const profile: LatheProfile = [
        [2.6 * radius, -0.06, 0.55],
        [1.4 * radius, 0.22, 0.95],
        [0.8 * radius, lerp(0.45, 0.7, getHash(2)), 1],
        [1.5 * radius, 0.95, 0.9],
        [2.6 * radius, top.z, 0.5],
      ];
      return buildLathe(getPosition(-0.06), profile, isNear ? 6 : 3, 6 * getHash(3));
    }
    if (getHash(0) < 0.78) return [];
    const height = lerp(0.14, 0.46, getHash(1) ** 2);
    const position = getPosition(Math.min(foot.inset + 0.07, 0.07));
    return buildSpike(position, 0.05 + 0.14 * height, -0.06, height, isNear, 6 * getHash(3));
  });
}

/** Builds the cell's quarter of a hall's column. One without a torch may have a gap, or no base. */
export function buildPillar(cave: CaveCell, isNear: boolean): Patch[] {
  const index = findColumnCorner(cave.layout, cave.cell.x, cave.cell.y);
  if (index < 0) return [];
  const corner = cave.corners[index] as CaveCorner;
  const getHash = createHash(cave, corner, 1);
  const { x, y } = cave.toWorld(corner);
  const hasTorch = (x + y - 1) % 2 === 0;
  const top = corner.ceilingHeight;
  const cap = [lerp(0.3, 0.45, getHash(0)), top + 0.42, 0.5] as const;
  const neck = [lerp(0.17, 0.24, getHash(1)), top - 0.12, 0.85] as const;
  const foot = [lerp(0.26, 0.36, getHash(2)), -0.07, 0.55] as const;
  const knee = [lerp(0.16, 0.2, getHash(3)), lerp(0.16, 0.3, getHash(4)), 0.95] as const;
  const waistRadius = hasTorch ? COLUMN_RADIUS : lerp(0.08, 0.13, getHash(5));
  const profiles: LatheProfile[] =
    hasTorch || getHash(6) < 0.35
      ? [
          [
            foot,
            knee,
            [waistRadius, 0.58, 1],
            [0.72 * waistRadius, lerp(0.9, 1.15, getHash(7)), 1],
            neck,
            cap,
          ],
        ]
      : [
          [
            foot,
            knee,
            [0.07, lerp(0.42, 0.75, getHash(7)), 1],
            [1e-6, lerp(0.47, 0.85, getHash(7)), 1],
          ],
          [[1e-6, top - lerp(0.45, 0.7, getHash(8)), 1], [0.08, top - 0.3, 1], neck, cap],
        ];
  const offset = CORNER_OFFSETS[index] as Point;
  const startAngle = Math.atan2(-offset.y, -offset.x) - Math.PI / 4;
  return profiles.map((profile) =>
    buildLathe(
      corner,
      profile.filter((ring) => isNear || ring !== knee),
      isNear ? 3 : 2,
      startAngle,
      Math.PI / 2,
    ),
  );
}
