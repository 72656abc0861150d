import { MathUtils, Vector3 } from 'three';
import type { Point } from '../../../core/grid/direction.ts';
import { wrapIndex } from '../../../core/math/wrap-index.ts';
import { NEIGHBOR_OFFSETS } from '../../layout/cell-layout.ts';
import { type ControlPoint, createPatch, type Patch } from '../patch.ts';
import { WALL_TEXTURE_HEIGHT } from '../walls.ts';
import { type CaveCell, type CaveCorner, getSideCorners, lerpPoint } from './cave-corners.ts';

const { clamp, lerp } = MathUtils;

export const WALL_RECESS = 0.3;

/**
 * A wall's rows from the bottom: the mean distance in front of the grid line, and its deviation and
 * maximum. The camera passes close to the grid line, so rows at eye height can only recede.
 */
const ROWS = [
  { inset: -0.02, deviation: 0.2, maxInset: 0.11 },
  { inset: -0.08, deviation: 0.26, maxInset: 0.08 },
  { inset: -0.13, deviation: 0.26, maxInset: 0.015 },
  { inset: -0.09, deviation: 0.26, maxInset: 0.015 },
  { inset: 0.02, deviation: 0.24, maxInset: 0.16 },
  { inset: 0.2, deviation: 0.1, maxInset: 0.27 },
] as const;
type Row = (typeof ROWS)[number];
/** The heights of all but the top two rows, which follow the ceiling. */
const ROW_HEIGHTS = [-0.06, 0.2, 0.48, 0.8];
const COLUMN_COUNT = 5;
/** Next to a convex corner the wall swells by this much, which rounds the corner. */
const SHOULDER_INSET = 0.065;
const FLOOR_OVERLAP = 0.02;

interface WallPoint extends ControlPoint {
  readonly inset: number;
}

/** A vertical line of a wall's vertices. */
export interface WallColumn {
  /** Its position on the grid line, before displacement. */
  readonly origin: Point;
  /** From the bottom. */
  readonly points: readonly WallPoint[];
  /** Where the floor ends, under the rock and never inside the cell. */
  readonly floorEdge: Point;
}

/** Returns the noise of a row at `origin`, from -1 to 1. It is correlated along and up the wall. */
function getRowNoise({ noise, toWorld }: CaveCell, origin: Point, rowIndex: number): number {
  const position = toWorld(origin);
  return (
    0.5 * noise.getSmooth(position, 2, 42) +
    0.55 * noise.getSmooth(position, 1, 43 + rowIndex) +
    0.2 * noise.getJitter(position, 50 + rowIndex)
  );
}

/** `getInset` receives a row's displacement by noise, and returns the one to use. */
function createColumn(
  cave: CaveCell,
  origin: Point,
  ceilingHeight: number,
  getInset: (inset: number, row: Row, rowIndex: number) => number,
  displace: (inset: number, rowIndex: number) => Point,
): WallColumn {
  const position = cave.toWorld(origin);
  const points = ROWS.map((row, rowIndex) => {
    const rowNoise = getRowNoise(cave, origin, rowIndex);
    const inset = getInset(
      clamp(row.inset + row.deviation * rowNoise, -WALL_RECESS + FLOOR_OVERLAP, row.maxInset),
      row,
      rowIndex,
    );
    const meanZ = ROW_HEIGHTS[rowIndex] ?? lerp(0.8, ceilingHeight, rowIndex === 4 ? 0.6 : 1);
    const z =
      meanZ + (rowIndex % 5 === 0 ? 0 : 0.05 * cave.noise.getJitter(position, 60 + rowIndex));
    const ambientOcclusion = clamp(0.86 + 0.45 * rowNoise, 0.5, 1) * (rowIndex % 5 === 0 ? 0.7 : 1);
    return { ...displace(inset, rowIndex), z, inset, ambientOcclusion };
  });
  const floorInset = Math.min(0, ...points.slice(0, 2).map(({ inset }) => inset - FLOOR_OVERLAP));
  return { origin, points, floorEdge: displace(floorInset, -1) };
}

export function createCornerColumn(cave: CaveCell, corner: CaveCorner): WallColumn {
  const { shape, miter } = corner;
  const getInset = (inset: number, { maxInset }: Row, rowIndex: number): number => {
    if (shape === 'concave') return Math.max(0.08 + 0.3 * inset, inset);
    // The rock must cover a convex corner of the grid, because occlusion culling assumes so.
    const minInset = rowIndex === 0 ? 0.06 : FLOOR_OVERLAP;
    return shape === 'convex' ? Math.max(minInset, Math.min(inset + 0.05, maxInset)) : inset;
  };
  return createColumn(cave, corner, corner.ceilingHeight, getInset, (inset) => ({
    x: corner.x + miter.x * inset,
    y: corner.y + miter.y * inset,
  }));
}

/** Returns the columns of the wall on `side`, from the left. `isFlat` makes a mounting area. */
export function createWallColumns(cave: CaveCell, side: number, isFlat: boolean): WallColumn[] {
  const [left, right] = getSideCorners(cave, side);
  const [first, last] = [createCornerColumn(cave, left), createCornerColumn(cave, right)];
  const outward = NEIGHBOR_OFFSETS[side] as Point;
  const inner = [1, 2, 3].map((index) => {
    const nearCorner = [left, undefined, right][index - 1];
    const isShoulder = nearCorner?.shape === 'convex';
    const getInset = (inset: number, _: Row, rowIndex: number): number => {
      if (isFlat && rowIndex < 4) return 0;
      if (isShoulder) return Math.max(inset + 0.05, SHOULDER_INSET + (rowIndex === 0 ? 0.04 : 0));
      // Between two shoulders, a hollow would make a pillar look square.
      return left.shape === 'convex' && right.shape === 'convex' ? Math.max(inset, 0.015) : inset;
    };
    const t = 0.5 + (index - 2) * (isShoulder || isFlat ? 0.33 : 0.25);
    const displace = (inset: number, rowIndex: number): Point => {
      const getEnd = (column: WallColumn): Point => column.points[rowIndex] ?? column.floorEdge;
      const { x, y } = lerpPoint(getEnd(first), getEnd(last), t);
      return outward.x === 0
        ? { x, y: outward.y * (0.5 - inset) }
        : { x: outward.x * (0.5 - inset), y };
    };
    const position = lerpPoint(left, right, index / (COLUMN_COUNT - 1));
    const ceilingHeight =
      lerp(left.ceilingHeight, right.ceilingHeight, t) +
      0.07 * cave.noise.getJitter(cave.toWorld(position), 66);
    return createColumn(cave, position, ceilingHeight, getInset, displace);
  });
  return [first, ...inner, last];
}

export function buildCaveWall(cave: CaveCell, side: number, columns: readonly WallColumn[]): Patch {
  const corners = getSideCorners(cave, side);
  const start = cave.toWorld(corners[0]);
  // The texture spans two cells, and each step along a wall changes the corner's parity. So it is
  // continuous around every corner.
  const startU = wrapIndex(start.x + start.y, 2) / 2;
  const patch = createPatch(
    'wall',
    [...columns.entries()],
    [...ROWS.keys()],
    ([index, { origin, points }], rowIndex) => {
      const point = points[rowIndex] as WallPoint;
      const position = cave.toWorld(origin);
      const overhang = rowIndex === ROWS.length - 1 ? 0.1 : 0;
      return {
        ...point,
        u: startU + index / (COLUMN_COUNT - 1) / 2 + 0.2 * cave.noise.getSmooth(position, 4, 67),
        // Tilts the strata, and hides the repetition.
        v: (point.z + overhang) / WALL_TEXTURE_HEIGHT + 0.3 * cave.noise.getSmooth(position, 4, 68),
      };
    },
  );
  const vertices = patch.vertices.map((vertex, i) => {
    const columnIndex = i % COLUMN_COUNT;
    const corner = corners[columnIndex / (COLUMN_COUNT - 1)];
    if (!corner) return vertex;
    return {
      ...vertex,
      ...getCornerBasis(corner, columns[columnIndex] as WallColumn, Math.floor(i / COLUMN_COUNT)),
    };
  });
  return { ...patch, vertices };
}

/** Returns a normal and a tangent that are the same for both walls that meet at `corner`. */
function getCornerBasis({ miter }: CaveCorner, { points }: WallColumn, rowIndex: number) {
  const below = (points[rowIndex - 1] ?? points[rowIndex]) as WallPoint;
  const above = (points[rowIndex + 1] ?? points[rowIndex]) as WallPoint;
  const slope = (above.inset - below.inset) / (above.z - below.z);
  return {
    normal: new Vector3(miter.x, miter.y, 0).normalize().setZ(-slope).normalize(),
    tangent: new Vector3(-miter.y, miter.x, 0).normalize(),
  };
}
