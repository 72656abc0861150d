import { Vector3 } from 'three';
import type { Point } from '../../core/grid/direction.ts';

export const SURFACE_KINDS = ['trim', 'wall', 'floor'] as const;
export type SurfaceKind = (typeof SURFACE_KINDS)[number];
/** `beam` is a shaft of daylight, and `spray` is falling water. `src/render/terrain` draws these. */
export const TERRAIN_LAYERS = ['water', 'lava', 'spray', 'beam'] as const;
export type TerrainLayer = (typeof TERRAIN_LAYERS)[number];
/** One draw call each. The opaque layers are drawn in this order, and then the transparent ones. */
export const MESH_LAYERS = ['solid', ...SURFACE_KINDS, 'transparent', ...TERRAIN_LAYERS] as const;
export type MeshLayer = (typeof MESH_LAYERS)[number];

/** A point of a patch, relative to the center of its cell's floor: x east, y north, z up. */
export interface ControlPoint {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /**
   * Texture coordinates. An omitted one is derived from the world position, so the texture is
   * seamless.
   */
  readonly u?: number;
  readonly v?: number;
  /** Offsets a ceiling's texture coordinates, so that the texture is not stretched on a slope. */
  readonly uvOffset?: Point;
  /** From 0 (fully occluded) to 1 (unoccluded). Transparent decor stores its opacity here. */
  readonly ambientOcclusion: number;
  /** Linear light that is baked in addition to that of the point lights. */
  readonly addedLight?: readonly [r: number, g: number, b: number];
  /** Decor only: the vertex color, and its emissive fraction. */
  readonly color?: readonly [r: number, g: number, b: number, glow: number];
}

export interface PatchVertex extends ControlPoint {
  readonly normal: Vector3;
  /** The direction of increasing u. */
  readonly tangent: Vector3;
}

/** A smooth-shaded grid of quads, with vertices in row-major order. */
export interface Patch {
  readonly layer: MeshLayer;
  readonly columnCount: number;
  /** Explicit triangles, for a model that is not a grid. */
  readonly indices?: ArrayLike<number>;
  readonly vertices: readonly PatchVertex[];
}

/** Seen from the front face, `columns` run to the right and `rows` run up. */
export function createPatch<Column, Row>(
  layer: MeshLayer,
  columns: readonly Column[],
  rows: readonly Row[],
  getControlPoint: (column: Column, row: Row) => ControlPoint,
): Patch {
  const points = rows.map((row) => columns.map((column) => getControlPoint(column, row)));
  const vertices = points.flatMap((rowPoints, row) =>
    rowPoints.map((point, column) => {
      const tangent = getDirection(rowPoints[column - 1] ?? point, rowPoints[column + 1] ?? point);
      const bitangent = getDirection(
        points[row - 1]?.[column] ?? point,
        points[row + 1]?.[column] ?? point,
      );
      const { x, y, z, u, v, ambientOcclusion, color, uvOffset, addedLight } = point;
      return {
        x,
        y,
        z,
        u,
        v,
        ambientOcclusion,
        color,
        uvOffset,
        addedLight,
        tangent,
        normal: bitangent.crossVectors(tangent, bitangent).normalize(),
      };
    }),
  );
  return { layer, columnCount: columns.length, vertices };
}

/** Patches for each side of a cell, clockwise from north. */
export type SidePatches = readonly (readonly Patch[])[];

/** Geometry at both levels of detail. */
export type LodPair = Readonly<Record<'near' | 'far', SidePatches>>;

/** Builds each level of detail on first use, since the first frame needs only a few. */
export function createLodPair(build: (isNear: boolean) => SidePatches): LodPair {
  let near: SidePatches | undefined;
  let far: SidePatches | undefined;
  return {
    get near() {
      near ??= build(true);
      return near;
    },
    get far() {
      far ??= build(false);
      return far;
    },
  };
}

/** Like `createLodPair`, for patches that are modelled for a cell's north side. */
export const createLodParts = (build: (isNear: boolean) => Patch[]): LodPair =>
  createLodPair((isNear) => createSidePatches(...build(isNear)));

/** Rotates `patches`, which are modelled for a cell's north side, to each of the four sides. */
export function createSidePatches(...patches: Patch[]): SidePatches {
  return [0, 1, 2, 3].map((quarterTurns) =>
    patches.map((patch) => rotatePatch(patch, quarterTurns)),
  );
}

export function rotatePatch(patch: Patch, quarterTurns: number): Patch {
  if (quarterTurns === 0) return patch;
  const rotateVector = ({ x, y, z }: Vector3): Vector3 => new Vector3(y, -x, z);
  const vertices = patch.vertices.map(
    ({ x, y, z, u, v, ambientOcclusion, color, uvOffset, addedLight, normal, tangent }) => ({
      x: y,
      y: -x,
      z,
      u,
      v,
      ambientOcclusion,
      color,
      uvOffset,
      addedLight,
      tangent: rotateVector(tangent),
      normal: rotateVector(normal),
    }),
  );
  return rotatePatch({ ...patch, vertices }, quarterTurns - 1);
}

export const translatePatch = (patch: Patch, x: number, y: number): Patch => ({
  ...patch,
  vertices: patch.vertices.map((vertex) => ({ ...vertex, x: vertex.x + x, y: vertex.y + y })),
});

/** Returns `intervalCount + 1` evenly spaced values, including `from` and `to`. */
export function subdivideRange(from: number, to: number, intervalCount: number): number[] {
  return Array.from(
    { length: intervalCount + 1 },
    (_, i) => from + ((to - from) * i) / intervalCount,
  );
}

function getDirection(from: ControlPoint, to: ControlPoint): Vector3 {
  return new Vector3(to.x - from.x, to.y - from.y, to.z - from.z).normalize();
}
