import {
  type BufferGeometry,
  CatmullRomCurve3,
  ExtrudeGeometry,
  IcosahedronGeometry,
  Matrix4,
  PlaneGeometry,
  Shape,
  ShapeGeometry,
  TorusGeometry,
  Vector2,
  Vector3,
} from 'three';
import { toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import { createArray, fromCylindrical, HALF_PI, type Pair, TAU, type Triple } from '../../math.ts';
import type { VertexMaterial } from './material.ts';
import type { MeshPart } from './part.ts';

/** Crease angles in radians. Faces that meet at a larger angle keep a hard edge. */
export const FACETED = 0.02;
export const SMOOTH = 3;
const DEFAULT_CREASE_ANGLE = 0.9;

export const createPart = (material: VertexMaterial, geometry: BufferGeometry): MeshPart => ({
  geometry,
  material,
  matrix: new Matrix4(),
});

export function computeCreasedNormals(geometry: BufferGeometry, angle: number): BufferGeometry {
  // three merges points within 0.01 of each other, which is too coarse for small parts, so scale up
  // first.
  return toCreasedNormals(geometry.scale(100, 100, 100), angle).scale(0.01, 0.01, 0.01);
}

/** A parametric surface over u and v from 0 to 1. Seen from its front, +u is right and +v is up. */
export function createSurface(
  material: VertexMaterial,
  [columnCount, rowCount]: Pair,
  getPoint: (u: number, v: number) => Triple,
  creaseAngle = DEFAULT_CREASE_ANGLE,
): MeshPart {
  const grid = new PlaneGeometry(1, 1, columnCount, rowCount);
  const position = grid.getAttribute('position');
  const uv = grid.getAttribute('uv');
  for (let i = 0; i < position.count; i++) position.setXYZ(i, ...getPoint(uv.getX(i), uv.getY(i)));
  return createPart(material, computeCreasedNormals(grid, creaseAngle));
}

/** A parametric surface and its back face. */
export const createTwoSidedSurface = (
  material: VertexMaterial,
  grid: Pair,
  getPoint: (u: number, v: number) => Triple,
): MeshPart[] => [
  createSurface(material, grid, getPoint, SMOOTH),
  createSurface(material, grid, (u, v) => getPoint(1 - u, v), SMOOTH),
];

/** The item nearest to `fraction` (0 to 1) of the way through `items`. */
export const getItemByFraction = <T>(items: readonly T[], fraction: number): T =>
  items[Math.round(fraction * (items.length - 1))] as T;

/**
 * Revolves a `profile` of [radius, y] around the y axis. Order it from the bottom, up the outside.
 */
export function createLathe(
  material: VertexMaterial,
  profile: readonly Pair[],
  sideCount: number,
  creaseAngle = DEFAULT_CREASE_ANGLE,
): MeshPart {
  const getPoint = (u: number, v: number) => {
    const [radius, y] = getItemByFraction(profile, v);
    return fromCylindrical(radius, (u % 1) * TAU, y);
  };
  return createSurface(material, [sideCount, profile.length - 1], getPoint, creaseAngle);
}

/** A tube along a Catmull-Rom spline through `points`. `getRadius` takes t from 0 to 1. */
export function createTube(
  material: VertexMaterial,
  points: readonly Triple[],
  getRadius: (t: number) => number,
  [sideCount, segmentCount]: Pair,
): MeshPart {
  const curve = new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
  const { normals, binormals } = curve.computeFrenetFrames(segmentCount);
  const getPoint = (u: number, v: number) =>
    curve
      .getPointAt(v)
      .addScaledVector(getItemByFraction(normals, v), getRadius(v) * Math.cos((u % 1) * TAU))
      .addScaledVector(getItemByFraction(binormals, v), getRadius(v) * Math.sin((u % 1) * TAU))
      .toArray();
  return createSurface(material, [sideCount, segmentCount], getPoint, SMOOTH);
}

const toVector2Array = (outline: readonly Pair[]) => outline.map((point) => new Vector2(...point));

/** Extrudes an outline in the xy plane symmetrically about z = 0. */
export function createExtrusion(
  material: VertexMaterial,
  outline: readonly Pair[],
  thickness: number,
  bevel = 0,
): MeshPart {
  const depth = thickness - 2 * bevel;
  const extrusion = new ExtrudeGeometry(new Shape(toVector2Array(outline)), {
    depth,
    bevelEnabled: bevel > 0,
    bevelSegments: 1,
    bevelSize: bevel,
    bevelThickness: bevel,
    bevelOffset: -bevel,
  });
  return createPart(material, computeCreasedNormals(extrusion.translate(0, 0, -depth / 2), 0.6));
}

/** A flat outline in the xy plane, facing +z. */
export function createDecal(material: VertexMaterial, outline: readonly Pair[]): MeshPart {
  return createPart(material, new ShapeGeometry(new Shape(toVector2Array(outline))));
}

/** A torus in the xz plane. */
export const createTorus = (
  material: VertexMaterial,
  radius: number,
  thickness: number,
  [sideCount, segmentCount]: Pair,
) =>
  createPart(
    material,
    new TorusGeometry(radius, thickness, sideCount, segmentCount).rotateX(HALF_PI),
  );

export const createSphere = (material: VertexMaterial, radius: number, detail = 1): MeshPart =>
  createPart(material, new IcosahedronGeometry(radius, detail));

/** Points on a helix around the y axis. `getProfile` maps t from 0 to 1 to [radius, y]. */
export const createHelixPoints = (turnCount: number, getProfile: (t: number) => Pair): Triple[] => {
  const segmentCount = Math.ceil(Math.abs(turnCount) * 10) + 4;
  return createArray(segmentCount + 1, (i) => {
    const [radius, y] = getProfile(i / segmentCount);
    return fromCylindrical(radius, (i / segmentCount) * turnCount * TAU, y);
  });
};

export const toFlatShaded = ({ material, geometry }: MeshPart): MeshPart =>
  createPart(material, computeCreasedNormals(geometry, FACETED));
