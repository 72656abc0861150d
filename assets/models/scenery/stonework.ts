// The set pieces of rock, masonry and water.

import { createArray, fromCylindrical, GOLDEN_ANGLE, HALF_PI, TAU } from '../../math.ts';
import { getJitter, hashToUnit, sampleNoise } from '../../noise.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createRingBlock, createRock, MOSSY_STONE } from '../parametric/masonry.ts';
import { blendMaterials, createGlassGradient, createMaterial } from '../parametric/material.ts';
import { type PartTree, repeatAroundY, transformParts } from '../parametric/part.ts';
import { createLathe, createSurface, FACETED } from '../parametric/shapes.ts';
import {
  BASALT,
  createSkull,
  GRANITE,
  MARBLE,
  revolveProfile,
  scatterRocks,
  stackSlabs,
} from './parts.ts';

const FLUTE_COUNT = 14;
const WET_ROCK = blendMaterials(
  [0x1c2428, 0x4c5a5c, 0x486a38].map((color) => createMaterial(color, { specular: 0.8 })),
  ({ position, normal, seed }) => 0.3 + 0.3 * normal.y + 0.35 * sampleNoise(position, 8, seed),
);
const BASIN_WATER = createGlassGradient(
  [0x0a2830, 0x2c6878, 0xa8d8e0],
  ({ position }) => 0.35 + 0.4 * sampleNoise(position, 19),
  0.4,
);

/** A fluted drum, whose top is broken off at a slope of `breakHeight`. */
const createDrum = (radius: number, height: number, breakHeight: number): PartTree =>
  createSurface(
    MARBLE,
    [2 * FLUTE_COUNT, 6],
    (u, v) => {
      const angle = (u % 1) * TAU;
      const row = Math.round(6 * v);
      const groove = Math.round(2 * FLUTE_COUNT * u) % 2 ? 0.89 : 1;
      const fracture = Math.cos(angle - 2.4) + 0.5 * Math.sin(4 * angle) + getJitter(0.25, u % 1);
      const y = (height * Math.min(Math.max(row - 1, 0), 4)) / 4;
      if (row === 0 || row === 6) return [0, y, 0];
      return fromCylindrical(radius * groove, angle, y + (row === 5 ? breakHeight * fracture : 0));
    },
    0.4,
  );

export const buildColumn = () =>
  assembleModel(
    stackSlabs(GRANITE, [0.66, 0.12, 0.66]),
    revolveProfile(
      MARBLE,
      16,
      0.27,
      0.12,
      0.3,
      0.15,
      0.27,
      0.19,
      0.235,
      0.21,
      0.255,
      0.24,
      0.2,
      0.28,
    ),
    transformParts(createDrum(0.215, 0.5, 0), { position: [0, 0.26, 0] }),
    transformParts(createDrum(0.205, 0.56, 0.13), {
      position: [0.016, 0.766, 0],
      rotation: [0.02, 0.1, -0.03],
    }),
    transformParts(createDrum(0.13, 0.26, 0.04), {
      position: [0.2, 0.135, 0.42],
      rotation: [HALF_PI, 2.3, 0],
    }),
    scatterRocks(MARBLE, 11, 0.42, 0.055),
  );

/** The renderer adds the water that falls from each bowl. */
export function buildFountain() {
  const createWater = (radius: number, y: number): PartTree =>
    createSurface(BASIN_WATER, [14, 4], (u, v) =>
      fromCylindrical(radius * (1 - v), (u % 1) * TAU, y),
    );
  const createBowl = (radius: number, y: number): PartTree => [
    createSurface(MARBLE, [24, 5], (u, v) => {
      const row = Math.round(5 * v);
      const lobe = row > 0 && row < 3 && Math.round(24 * u) % 2 ? 0.88 : 1;
      return fromCylindrical(
        radius * lobe * ([0.2, 0.62, 0.92, 1, 1, 0.88][row] as number),
        (u % 1) * TAU,
        y - radius * ([0.5, 0.38, 0.14, 0.1, 0, 0][row] as number),
      );
    }),
    createWater(0.9 * radius, y - 0.004),
  ];
  return assembleModel(
    repeatAroundY(8, (i) =>
      transformParts(createRingBlock(MOSSY_STONE, 8, [0.41, 0.495], 0.2, [3, 1, 1], i), {
        position: [0, 0.19, 0],
      }),
    ),
    createWater(0.43, 0.14),
    revolveProfile(MARBLE, 10, 0.15, 0.1, 0.13, 0.2, 0.07, 0.25, 0.1, 0.35, 0.055, 0.44, 0.07, 0.5),
    createBowl(0.3, 0.6),
    revolveProfile(MARBLE, 10, 0.07, 0.58, 0.035, 0.66, 0.058, 0.74, 0.03, 0.84, 0.04, 0.9),
    createBowl(0.17, 0.96),
    revolveProfile(MARBLE, 8, 0.04, 0.95, 0.02, 1, 0.05, 1.06, 0.035, 1.12, 0, 1.2),
    repeatAroundY(4, transformParts(createSkull(), { position: [0, 0.28, 0.08], scale: 0.11 })),
  );
}

/** The rocks on which a waterfall lands. The renderer adds the water. */
export const buildWaterfall = () =>
  assembleModel(
    transformParts(createRock(WET_ROCK, 0.27, 3), { position: [0, 0.1, 0], scale: [1, 1.3, 1] }),
    scatterRocks(WET_ROCK, 7, 0.3, 0.17),
    scatterRocks(WET_ROCK, 10, 0.44, 0.07),
  );

export function buildCrystals() {
  const createCrystal = (length: number): PartTree => {
    const radius = 0.022 + 0.062 * length;
    const material = createGlassGradient(
      [0x0c0830, 0x2c2080, 0x3878d8, 0xc8f4ff],
      ({ position, normal, seed }) =>
        0.05 + (0.72 * position.y) / length + getJitter(0.3, seed, ...normal),
    );
    return createLathe(
      material,
      [
        [0.7 * radius, 0],
        [radius, 0.78 * length],
        [0, length],
      ],
      6,
      FACETED,
    );
  };
  return assembleModel(
    scatterRocks(BASALT, 6, 0.2, 0.19),
    scatterRocks(BASALT, 9, 0.4, 0.08),
    createArray(24, (i) => {
      const spread = Math.sqrt(i / 24);
      const length = 1.25 * (1 - 0.85 * spread) * (i ? 0.7 + 0.4 * hashToUnit(i) : 1);
      return transformParts(createCrystal(length), {
        position: fromCylindrical(0.3 * spread, i * GOLDEN_ANGLE, 0.04),
        rotation: [0.08 + 0.6 * spread + getJitter(0.12, i), i * GOLDEN_ANGLE, 0],
      });
    }),
  );
}
