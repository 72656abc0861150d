// The set pieces of a hall or a chapel.

import { createArray, HALF_PI, type Pair, TAU, type Triple } from '../../math.ts';
import { getJitter } from '../../noise.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createJewel, createSpike } from '../parametric/jewels.ts';
import { createMaterial } from '../parametric/material.ts';
import { mirrorOutline } from '../parametric/outlines.ts';
import { GOLD, IRON, RUBY } from '../parametric/palette.ts';
import {
  type PartTree,
  repeatAroundY,
  repeatAroundZ,
  rotateYToZ,
  transformParts,
} from '../parametric/part.ts';
import {
  createExtrusion,
  createSurface,
  createTorus,
  createTube,
  getItemByFraction,
  SMOOTH,
} from '../parametric/shapes.ts';
import { ALTAR_WICKS, CHANDELIER_RADIUS, CHANDELIER_WICKS } from './flames.ts';
import {
  BASALT,
  BONE,
  createCandle,
  createSkull,
  createSlab,
  GRANITE,
  MARBLE,
  revolveProfile,
  SIDES,
  stackSlabs,
  VELVET,
} from './parts.ts';

const GOLD_THREAD = createMaterial(0xc89830, { specular: 0.5 });

/** A strip of cloth with a gold border, draped along `path` of [y, z] from its lowest front point. */
const createRunner = (halfWidth: number, path: readonly Pair[]): PartTree =>
  (
    [
      [GOLD_THREAD, halfWidth, 0],
      [VELVET, halfWidth - 0.018, 0.007],
    ] as const
  ).map(([material, extent, lift]) =>
    createSurface(material, [4, path.length - 1], (u, v) => {
      const [y, z] = getItemByFraction(path, v);
      return [extent * (2 * u - 1), y + lift, z + lift];
    }),
  );

/** A pointed arch in the xy plane, standing on y = 0. */
const createLancet = (halfWidth: number, height: number): Pair[] =>
  mirrorOutline([
    [halfWidth, 0],
    [halfWidth, height - 2 * halfWidth],
    [0.85 * halfWidth, height - 1.3 * halfWidth],
    [0.45 * halfWidth, height - 0.6 * halfWidth],
    [0, height],
  ]);

const createSunburst = (radius: number): PartTree => [
  repeatAroundZ(12, (i) => createSpike(GOLD, 0.13 * radius, radius * (i % 2 ? 0.72 : 1))),
  rotateYToZ(
    [createTorus(GOLD, 0.36 * radius, 0.07 * radius, [4, 12]), createJewel(RUBY, 0.32 * radius, 8)],
    [0, 0, 0.1 * radius],
  ),
];

export function buildThrone() {
  const createSide = (side: number): PartTree => [
    createSlab(BASALT, [0.09, 0.4, 0.42], [0.235 * side, 0.14, 0]),
    createSlab(GOLD, [0.11, 0.035, 0.44], [0.235 * side, 0.535, 0]),
    transformParts(createSkull(), { position: [0.235 * side, 0.565, 0.17], scale: 0.11 }),
    transformParts(
      [
        revolveProfile(BASALT, 8, 0.07, 0, 0.05, 0.08, 0.045, 0.5, 0.042, 0.9, 0.062, 0.94),
        revolveProfile(GOLD, 8, 0.062, 0.94, 0.066, 0.97, 0.03, 1.01, 0.04, 1.05, 0, 1.24),
      ],
      { position: [0.3 * side, 0.14, -0.24] },
    ),
    createArray(3, (i) =>
      transformParts(createSpike(IRON, 0.03, 0.46 + 0.05 * i), {
        position: [(0.17 - 0.05 * i) * side, 0.92 + 0.09 * i, -0.27],
        rotation: [0, 0, -side * (0.5 - 0.15 * i)],
      }),
    ),
  ];
  return assembleModel(
    stackSlabs(GRANITE, [0.96, 0.07, 0.96], [0.8, 0.07, 0.72]),
    createRunner(0.16, [
      [0, 0.492],
      [0.08, 0.492],
      [0.08, 0.372],
      [0.15, 0.372],
      [0.15, 0.18],
    ]),
    createSlab(BASALT, [0.42, 0.2, 0.4], [0, 0.14, -0.01]),
    createSlab(VELVET, [0.38, 0.06, 0.38], [0, 0.335, 0.01]),
    (
      [
        [BASALT, 0.26, 1.36, -0.24, 0.09],
        [GOLD, 0.19, 0.98, -0.2, 0.04],
        [VELVET, 0.162, 0.91, -0.18, 0.05],
      ] as const
    ).map(([material, halfWidth, height, z, thickness]) =>
      transformParts(createExtrusion(material, createLancet(halfWidth, height), thickness, 0.012), {
        position: [0, 0.14, z],
      }),
    ),
    transformParts(createSunburst(0.13), { position: [0, 1.21, -0.19] }),
    SIDES.map(createSide),
  );
}

export const buildAltar = () =>
  assembleModel(
    stackSlabs(GRANITE, [0.96, 0.06, 0.74], [0.84, 0.05, 0.56]),
    createSlab(BASALT, [0.6, 0.3, 0.3], [0, 0.11, 0]),
    SIDES.map((x) =>
      SIDES.map((z) =>
        transformParts(revolveProfile(MARBLE, 8, 0.055, 0, 0.035, 0.04, 0.033, 0.25, 0.056, 0.3), {
          position: [0.34 * x, 0.11, 0.17 * z],
        }),
      ),
    ),
    createSlab(MARBLE, [0.86, 0.07, 0.5], [0, 0.405, 0]),
    createRunner(0.15, [
      [0.17, 0.262],
      [0.45, 0.256],
      [0.479, 0.25],
      [0.479, -0.2],
    ]),
    transformParts(createSunburst(0.085), { position: [0, 0.32, 0.268] }),
    transformParts(
      revolveProfile(GOLD, 10, 0.05, 0, 0.012, 0.025, 0.014, 0.06, 0.06, 0.1, 0.07, 0.15, 0, 0.12),
      { position: [0, 0.48, 0.08] },
    ),
    transformParts(createExtrusion(MARBLE, createLancet(0.24, 0.78), 0.08, 0.016), {
      position: [0, 0.47, -0.2],
    }),
    transformParts(createExtrusion(BASALT, createLancet(0.18, 0.66), 0.03), {
      position: [0, 0.47, -0.168],
    }),
    transformParts(createSunburst(0.17), { position: [0, 0.85, -0.14] }),
    ALTAR_WICKS.map((wick) => createCandle(wick, wick[1] - 0.475)),
  );

/** A limb bone, with a knuckle at each end. */
const createLongBone = (...points: Triple[]): PartTree =>
  createTube(BONE, points, (t) => 0.011 + 0.013 * Math.abs(2 * t - 1) ** 3, [4, 5]);

/** Its lowest point is the origin. The chain is long enough to pass into any ceiling. */
export function buildChandelier() {
  const radius = CHANDELIER_RADIUS;
  const rim: Triple = [0, 0.2, radius];
  const nextRim: Triple = [radius * Math.sin(TAU / 6), 0.2, radius * Math.cos(TAU / 6)];
  const link = transformParts(createTorus(IRON, 0.022, 0.007, [3, 5]), {
    rotation: [HALF_PI, 0, 0],
    scale: [1, 1, 2],
  });
  return assembleModel(
    repeatAroundY(6, (i) => [
      createLongBone(rim, nextRim),
      createLongBone([0, 0.13, 0.03], [0, 0.07, 0.2], rim),
      createLongBone(rim, [0, 0.42, 0.13], [0, 0.7, 0.025]),
      transformParts(createSkull(), { position: rim, rotation: [0.12, 0, 0], scale: 0.125 }),
      createArray(3, (j) =>
        transformParts(createSpike(BONE, 0.012, 0.12 + getJitter(0.03, i, j)), {
          position: [
            (nextRim[0] * (j + 1)) / 4,
            0.2,
            radius + ((nextRim[2] - radius) * (j + 1)) / 4,
          ],
          rotation: [Math.PI, 0, 0],
        }),
      ),
    ]),
    createSurface(
      BONE,
      [5, 20],
      (u, v) => {
        const vertebraRadius = v % 1 && (Math.round(20 * v) % 2 ? 0.04 : 0.02);
        const angle = (u % 1) * TAU;
        return [vertebraRadius * Math.sin(angle), 0.74 * v, vertebraRadius * Math.cos(angle)];
      },
      SMOOTH,
    ),
    CHANDELIER_WICKS.map((wick) => createCandle(wick, 0.085)),
    createArray(16, (i) =>
      transformParts(link, { position: [0, 0.76 + 0.07 * i, 0], rotation: [0, i * HALF_PI, 0] }),
    ),
  );
}
