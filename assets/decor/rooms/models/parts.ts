// Parts that several pieces of furniture share. Each stands on its origin.

import { BoxGeometry } from 'three';
import {
  createArray,
  fromCylindrical,
  GOLDEN_ANGLE,
  type Pair,
  type Triple,
} from '../../../math.ts';
import { createMaterial, type VertexMaterial } from '../../../models/parametric/material.ts';
import { type PartTree, transformParts } from '../../../models/parametric/part.ts';
import { createLathe, createPart, createTube } from '../../../models/parametric/shapes.ts';
import { BURLAP, FLAME, OAK, PINE } from './materials.ts';

const WAX = createMaterial(0xe8c890, { emissive: 0.55 });

export const placeParts = (parts: PartTree, position: Triple, yaw = 0, scale = 1): PartTree =>
  transformParts(parts, { position, rotation: [0, yaw, 0], scale });

/** `position` is the center of the box's base. */
export const createBox = (
  material: VertexMaterial,
  [width, height, depth]: Triple,
  position: Triple = [0, 0, 0],
  yaw = 0,
): PartTree =>
  placeParts(
    createPart(material, new BoxGeometry(width, height, depth).translate(0, height / 2, 0)),
    position,
    yaw,
  );

/** Like `createLathe`. `profile` is flat: radius, y, radius, y, and so on. */
export const revolveProfile = (
  material: VertexMaterial,
  sideCount: number,
  profile: readonly number[],
): PartTree =>
  createLathe(
    material,
    createArray(profile.length / 2, (i): Pair => [profile[2 * i] ?? 0, profile[2 * i + 1] ?? 0]),
    sideCount,
    sideCount > 4 ? 1.3 : undefined,
  );

export const createPole = (material: VertexMaterial, radius: number, ...points: Triple[]) =>
  createTube(material, points, () => radius, [4, 2 * points.length - 3]);

/** Spreads `count` parts evenly over the ring between two radii. */
export const scatterParts = (
  count: number,
  [innerRadius, outerRadius]: Pair,
  createItem: (i: number) => PartTree,
): PartTree =>
  createArray(count, (i) => {
    const radius = innerRadius + (outerRadius - innerRadius) * Math.sqrt(i / count);
    return placeParts(createItem(i), fromCylindrical(radius, i * GOLDEN_ANGLE, 0), 1.7 * i);
  });

export const createFlame = (height: number): PartTree =>
  revolveProfile(FLAME, 3, [0, 0, 0.24 * height, 0.3 * height, 0, height]);

export const createCandle = (height: number): PartTree => [
  revolveProfile(WAX, 4, [0.014, 0, 0.012, height]),
  placeParts(createFlame(0.055), [0, height, 0]),
];

/** A crate with battens and a diagonal brace on its front. */
export const createCrate = (size: number): PartTree =>
  transformParts(
    [
      createBox(OAK, [0.94, 0.97, 0.94]),
      [0, 0.86].map((y) => createBox(PINE, [1, 0.14, 1], [0, y, 0])),
      [-0.43, 0.43].map((x) => createBox(PINE, [0.14, 0.72, 0.99], [x, 0.14, 0])),
      transformParts(createBox(PINE, [0.12, 1.02, 0.98]), {
        position: [-0.36, 0.14, 0],
        rotation: [0, 0, -Math.PI / 4],
      }),
    ],
    { scale: size },
  );

export const createSack = (size: number): PartTree =>
  transformParts(
    revolveProfile(BURLAP, 7, [0.32, 0, 0.44, 0.2, 0.36, 0.6, 0.08, 0.85, 0.2, 1, 0, 0.93]),
    { scale: size },
  );

/** A trestle table whose top is at `height`. */
export const createTable = (material: VertexMaterial, height: number): PartTree => [
  createBox(material, [0.58, 0.028, 0.26], [0, height - 0.028, 0]),
  [-0.22, 0.22].map((x) => createBox(material, [0.035, height - 0.028, 0.19], [x, 0, 0])),
  createBox(material, [0.44, 0.035, 0.02], [0, 0.08, 0]),
];
