import { CircleGeometry } from 'three';
import { fromCylindrical, type Pair, TAU } from '../../math.ts';
import { createEmissiveGradient, type VertexMaterial } from './material.ts';
import { type MeshPart, type PartTree, repeatAroundY, repeatAroundZ, rotateYToZ } from './part.ts';
import {
  computeCreasedNormals,
  createLathe,
  createPart,
  createSurface,
  FACETED,
  getItemByFraction,
} from './shapes.ts';

const BRILLIANT_SIDE_COUNT = 8;

/** Rings of [radius, y, twist]. A twist of half a facet between rings gives triangular facets. */
const BRILLIANT_RINGS = [
  [0, -1.1, 0],
  [0.58, -0.55, 0],
  [1, -0.04, -0.5],
  [1, 0.04, -0.5],
  [0.84, 0.32, -1],
  [0.54, 0.52, -1.5],
  [0, 0.52, -1.5],
] as const;

/** A brilliant-cut gem, for close viewing. Its girdle is at y = 0. */
export function createBrilliant(material: VertexMaterial, radius: number): MeshPart {
  const getPoint = (u: number, v: number) => {
    const [ringRadius, y, twist] = getItemByFraction(BRILLIANT_RINGS, v);
    return fromCylindrical(
      ringRadius * radius,
      (u + twist / BRILLIANT_SIDE_COUNT) * TAU,
      y * radius,
    );
  };
  return createSurface(
    material,
    [BRILLIANT_SIDE_COUNT, BRILLIANT_RINGS.length - 1],
    getPoint,
    FACETED,
  );
}

/** A low-polygon gem with its table facing +y and its girdle at y = 0. */
export function createJewel(material: VertexMaterial, radius: number, sideCount = 6): MeshPart {
  const profile: Pair[] = [
    [0, -radius],
    [radius, 0],
    [radius * 0.55, radius * 0.5],
    [0, radius * 0.5],
  ];
  return createLathe(material, profile, sideCount, FACETED);
}

/** A nail head: a low four-triangle pyramid facing +z. */
export function createStud(material: VertexMaterial, radius: number): MeshPart {
  const head = new CircleGeometry(radius, 4);
  head.getAttribute('position').setZ(0, radius * 0.7);
  return createPart(material, computeCreasedNormals(head, FACETED));
}

/** A four-sided spike along +y from the origin, widest at a quarter of `length`. */
export const createSpike = (material: VertexMaterial, radius: number, length: number): MeshPart =>
  createLathe(
    material,
    [
      [0, 0],
      [radius, length / 4],
      [0, length],
    ],
    4,
    FACETED,
  );

/** An emissive star of six spikes, one along each half axis. */
export function createSparkle(color: number, radius: number): PartTree {
  const ray = createSpike(
    createEmissiveGradient([0xffffff, color], ({ position }) => position.y / radius / 0.7),
    radius / 7,
    radius,
  );
  return [repeatAroundZ(4, ray), repeatAroundY(2, rotateYToZ(ray))];
}
