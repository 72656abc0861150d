// The materials and parts that several set pieces share.

import { createArray, HALF_PI, type Pair, type Triple } from '../../math.ts';
import { getJitter, hashToUnit, sampleNoise } from '../../noise.ts';
import { createBlock, createRock, createRockMaterial } from '../parametric/masonry.ts';
import { blendMaterials, createMaterial, type VertexMaterial } from '../parametric/material.ts';
import { createPolygon } from '../parametric/outlines.ts';
import { BLACK } from '../parametric/palette.ts';
import { type PartTree, transformParts } from '../parametric/part.ts';
import { createDecal, createLathe, createSphere, SMOOTH } from '../parametric/shapes.ts';

/** Pale, with vertical stains. */
export const MARBLE = blendMaterials(
  [0x4c4c4a, 0x8c8a82, 0xbcb8ac].map((color) => createMaterial(color, { specular: 0.18 })),
  ({ position: { x, y, z }, normal, seed }) =>
    0.55 + 0.3 * sampleNoise({ x, y: 0.25 * y, z }, 9, seed) + 0.22 * normal.y,
);
export const GRANITE = createRockMaterial(0x4a4846, 0x9c968c);
export const BASALT = createRockMaterial(0x26262c, 0x64626a);
export const BONE = createMaterial(0xd0c4a2, { mottle: 0.18, partVariation: 0.08 });
export const VELVET = createMaterial(0x8c1420, { mottle: 0.15 });
const WAX = createMaterial(0xeee0b8, { emissive: 0.45 });

export const SIDES = [-1, 1] as const;

/** A beveled box whose base is centered on `position`. */
export const createSlab = (
  material: VertexMaterial,
  size: Triple,
  [x, y, z]: Triple,
  yaw = 0,
): PartTree =>
  transformParts(
    createBlock(
      material,
      size,
      size.map((length) => Math.ceil(length / 0.35)) as unknown as Triple,
      x + 3 * y + 7 * z,
    ),
    { position: [x, y + size[1] / 2, z], rotation: [0, yaw, 0] },
  );

/** Slabs of [width, height, depth], stacked from the floor up. */
export const stackSlabs = (material: VertexMaterial, ...sizes: Triple[]): PartTree =>
  sizes.map((size, index) =>
    createSlab(material, size, [
      0,
      sizes.slice(0, index).reduce((y, [, height]) => y + height, 0),
      0,
    ]),
  );

export const createEllipsoid = (material: VertexMaterial, radii: Triple, position: Triple) =>
  transformParts(createSphere(material, 1), { position, scale: radii });

/** `createLathe`, with a flat list of radius and y for each ring. */
export const revolveProfile = (material: VertexMaterial, sideCount: number, ...values: number[]) =>
  createLathe(
    material,
    createArray(values.length / 2, (i) => values.slice(2 * i, 2 * i + 2) as unknown as Pair),
    sideCount,
  );

/** A skull one unit high that faces +z, with its jaw at the origin. */
export function createSkull(): PartTree {
  const createHollow = (sideCount: number, radius: number, position: Triple, yaw: number) =>
    transformParts(
      createDecal(
        BLACK,
        createPolygon(sideCount, () => radius),
      ),
      { position, rotation: [0, yaw, 0] },
    );
  const profile: Pair[] = [
    [0, 0],
    [0.24, 0.02],
    [0.27, 0.26],
    [0.41, 0.42],
    [0.43, 0.72],
    [0.28, 0.94],
    [0, 1],
  ];
  return [
    createLathe(BONE, profile, 8, SMOOTH),
    SIDES.map((side) => createHollow(6, 0.125, [0.165 * side, 0.54, 0.375], 0.39 * side)),
    createHollow(3, 0.075, [0, 0.35, 0.39], 0),
  ];
}

/** A candle with its wick at `top`. */
export const createCandle = ([x, y, z]: Triple, height: number): PartTree =>
  transformParts(revolveProfile(WAX, 5, 0.024, -height, 0.015, 0.015 - height, 0.014, 0, 0, 0), {
    position: [x, y, z],
  });

/** `count` rocks on the floor, in a ring of about `ringRadius`. */
export const scatterRocks = (
  material: VertexMaterial,
  count: number,
  ringRadius: number,
  rockRadius: number,
): PartTree =>
  createArray(count, (i) => {
    const angle = (4 * HALF_PI * (i + getJitter(0.35, i, count))) / count;
    const radius = rockRadius * (0.55 + 0.7 * hashToUnit(i, 2));
    const distance = ringRadius * (0.85 + 0.2 * hashToUnit(i, 3));
    return transformParts(createRock(material, radius, i), {
      position: [distance * Math.sin(angle), 0.35 * radius, distance * Math.cos(angle)],
      rotation: [getJitter(0.3, i, 4), i, 0],
    });
  });
