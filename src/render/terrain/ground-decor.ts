// Builds a cell of water, lava or chasm: a bank along each edge of its area, and what lies between.

import { MathUtils, Vector3 } from 'three';
import { DIRECTION_OFFSETS, DIRECTIONS, type Point } from '../../core/grid/direction.ts';
import type { Ground } from '../../core/world/ground.ts';
import { CORNER_OFFSETS, hashCell } from '../layout/cell-layout.ts';
import type { StaticLight } from '../lighting/baked-light.ts';
import type { CellDecor } from '../mesh/cell-mesh-cache.ts';
import { createPatch, type Patch, type SurfaceKind, subdivideRange } from '../mesh/patch.ts';
import { WALL_TEXTURE_HEIGHT } from '../mesh/walls.ts';
import { createLavaLight, createLiquidPatch, WATER_LEVEL } from './liquid-surface.ts';

/** A line along a bank. It is `inset` from the cell's edge, plus up to `roughness`. */
type Contour = readonly [z: number, inset: number, roughness: number, ambientOcclusion: number];

/** Each part of a bank is a strip through its contours, from the top down. */
type BankProfile = readonly (readonly [SurfaceKind, ...Contour[]])[];

const LAVA_LEVEL = -0.17;
const CHASM_DEPTH = 3.6;

/** Slightly under the adjacent floor, which leaves no crack where their vertices differ. */
const FLOOR_EDGE: Contour = [-0.002, -0.02, 0, 1];
const BRINK: Contour = [-0.012, 0.03, 0.11, 1];

const BANK_PROFILES: Readonly<Record<Ground, BankProfile>> = {
  water: [['floor', FLOOR_EDGE, [WATER_LEVEL - 0.01, 0.05, 0.13, 0.45]]],
  lava: [
    ['floor', FLOOR_EDGE, BRINK],
    ['wall', BRINK, [LAVA_LEVEL - 0.02, 0.02, 0.12, 0.9]],
  ],
  chasm: [
    ['floor', FLOOR_EDGE, BRINK],
    [
      'wall',
      BRINK,
      [-0.12, 0.01, 0.06, 0.85],
      [-0.45, 0, 0.2, 0.9],
      [-0.95, 0, 0.26, 0.7],
      [-1.7, 0, 0.32, 0.36],
      [-CHASM_DEPTH, 0.1, 0.2, 0],
    ],
  ],
};

const FLOOR_BASIS = { normal: new Vector3(0, 0, 1), tangent: new Vector3(1, 0, 0) };
const SIDE_OFFSETS = DIRECTIONS.map((direction) => DIRECTION_OFFSETS[direction]);
/** The same at both levels of detail, so that their banks meet. */
const BANK_STATIONS = subdivideRange(-0.5, 0.5, 3);
/** The distance from the shore at which a liquid is at full depth. */
const SHALLOWS_WIDTH = 0.45;

/** `isInArea` tests whether the cell at an offset from this one has the same ground. */
type AreaTest = (dx: number, dy: number) => boolean;

export function createGroundDecor(ground: Ground, cell: Point, isInArea: AreaTest): CellDecor {
  return {
    staticLights: createGroundLights(ground, cell, isInArea),
    decoratePatches: (basePatches, { lod }) => [
      ...basePatches,
      ...SIDE_OFFSETS.filter(({ x, y }) => !isInArea(x, y)).flatMap((outward) =>
        buildBank(BANK_PROFILES[ground], cell, outward, isInArea),
      ),
      buildBed(ground, isInArea, lod === 'near'),
    ],
  };
}

function createGroundLights(ground: Ground, cell: Point, isInArea: AreaTest): StaticLight[] {
  // Every other cell of an area is enough, and halves the cost of baking.
  const isCoveredByNeighbor =
    (cell.x + cell.y) % 2 !== 0 && SIDE_OFFSETS.some(({ x, y }) => isInArea(x, y));
  if (ground === 'water' || isCoveredByNeighbor) return [];
  if (ground === 'lava') return [createLavaLight(cell, 0.25)];
  // A cold glow from below shows the walls' depth.
  return [{ x: cell.x, y: cell.y, z: -1.3, color: [0.5, 1.2, 2.4], range: 1.7 }];
}

function buildBank(profile: BankProfile, cell: Point, outward: Point, isInArea: AreaTest): Patch[] {
  const right = { x: outward.y, y: -outward.x };
  /** Mitres an end of the bank: -1 at an inner corner of the area, 1 at an outer one, else 0. */
  const getMitre = (sign: number): number => {
    const [dx, dy] = [sign * right.x, sign * right.y];
    return isInArea(dx, dy) ? Number(isInArea(dx + outward.x, dy + outward.y)) : -1;
  };
  const strips = profile.map(([surface, ...contours]) =>
    createPatch(surface, BANK_STATIONS, contours.toReversed(), (station, contour) => {
      const [z, minInset, roughness, ambientOcclusion] = contour;
      // Hashed by its position on the cell's edge, so that both banks at a corner agree.
      const edgePoint = {
        x: Math.round(6 * (cell.x + 0.5 * outward.x + station * right.x)),
        y: Math.round(6 * (cell.y + 0.5 * outward.y + station * right.y)),
      };
      const inset = minInset + roughness * hashCell(edgePoint, Math.round(-10 * z));
      const sign = Math.trunc(2 * station);
      const along = sign === 0 ? station : station + sign * getMitre(sign) * inset;
      return {
        x: (0.5 - inset) * outward.x + along * right.x,
        y: (0.5 - inset) * outward.y + along * right.y,
        z,
        v: surface === 'wall' ? z / WALL_TEXTURE_HEIGHT : undefined,
        ambientOcclusion,
      };
    }),
  );
  // The floor's texture runs along x, whichever way the bank does.
  return strips.map((strip) =>
    strip.layer === 'floor'
      ? { ...strip, vertices: strip.vertices.map((vertex) => ({ ...vertex, ...FLOOR_BASIS })) }
      : strip,
  );
}

function buildBed(ground: Ground, isInArea: AreaTest, isNear: boolean): Patch {
  if (ground === 'chasm')
    return createPatch('floor', [-0.5, 0.5], [-0.5, 0.5], (x, y) => ({
      ...{ x, y, z: -CHASM_DEPTH },
      ambientOcclusion: 0,
    }));
  const shores = [...SIDE_OFFSETS, ...CORNER_OFFSETS].filter(({ x, y }) => !isInArea(x, y));
  const getDepth = (x: number, y: number): number => {
    const distances = shores.map((shore) =>
      Math.hypot(
        Math.max(Math.abs(shore.x - x) - 0.5, 0),
        Math.max(Math.abs(shore.y - y) - 0.5, 0),
      ),
    );
    return MathUtils.clamp(Math.min(...distances) / SHALLOWS_WIDTH, 0, 1);
  };
  const gridLines = subdivideRange(-0.5, 0.5, isNear ? 4 : 2);
  const z = ground === 'water' ? WATER_LEVEL : LAVA_LEVEL;
  return createLiquidPatch(ground, gridLines, gridLines, z, getDepth);
}
