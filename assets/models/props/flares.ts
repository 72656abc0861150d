import { createArray, fromCylindrical, GOLDEN_ANGLE, HALF_PI, type Pair, TAU } from '../../math.ts';
import { getJitter, hashToUnit } from '../../noise.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createSparkle, createSpike } from '../parametric/jewels.ts';
import { createEmissiveGradient, createMaterial } from '../parametric/material.ts';
import { BRONZE, IRON, WOOD } from '../parametric/palette.ts';
import { type PartTree, repeatAroundY, transformParts } from '../parametric/part.ts';
import { createLathe, createSurface, getItemByFraction, SMOOTH } from '../parametric/shapes.ts';

const STAVE_COUNT = 12;

const PAPER = createMaterial(0x94281c, {
  specular: 0.18,
  emissive: 0.1,
  partVariation: 0.22,
  mottle: 0.25,
});
const LABEL = createMaterial(0xb8a478, { emissive: 0.1, partVariation: 0.15, mottle: 0.2 });

/** A signal rocket of length 0.5, with the end of its stick at the origin. */
const createRocket = (): PartTree => [
  createLathe(
    WOOD,
    [
      [0.006, 0],
      [0.006, 0.26],
    ],
    4,
    SMOOTH,
  ),
  createLathe(
    PAPER,
    [
      [0, 0.25],
      [0.027, 0.25],
      [0.027, 0.43],
    ],
    8,
  ),
  [0.28, 0.37].map((y) =>
    createLathe(
      LABEL,
      [
        [0.0285, y],
        [0.0285, y + 0.024],
      ],
      8,
    ),
  ),
  createLathe(
    BRONZE,
    [
      [0.026, 0.425],
      [0.039, 0.428],
      [0, 0.505],
    ],
    8,
  ),
];

function createKeg(): PartTree {
  const getRadius = (v: number) => 0.125 + 0.025 * Math.sin(v * Math.PI * 0.9);
  const section: Pair[] = [
    [0, -0.012],
    [0.1, 0],
    [0.9, 0],
    [1, -0.012],
  ];
  const stave = createSurface(
    WOOD,
    [3, 4],
    (u, v) => {
      const [across, groove] = getItemByFraction(section, u);
      return fromCylindrical(getRadius(v) + groove, (across * TAU) / STAVE_COUNT, v * 0.24);
    },
    0.5,
  );
  const createHoop = (v: number) =>
    createLathe(
      IRON,
      [
        [getRadius(v) - 0.01, v * 0.24 - 0.018],
        [getRadius(v - 0.06) + 0.004, v * 0.24 - 0.014],
        [getRadius(v + 0.06) + 0.004, v * 0.24 + 0.014],
        [getRadius(v) - 0.01, v * 0.24 + 0.018],
      ],
      24,
    );
  return [
    repeatAroundY(STAVE_COUNT, stave),
    createHoop(0.2),
    createHoop(0.8),
    createLathe(
      WOOD,
      [
        [0.134, 0.238],
        [0.128, 0.243],
        [0.112, 0.243],
        [0.11, 0.17],
        [0, 0.17],
      ],
      24,
    ),
  ];
}

export function buildFlares() {
  const spark = createEmissiveGradient([0xffffc0, 0xff5010], ({ position }) => position.y / 0.07);
  const burst = createArray(14, (i) =>
    transformParts(
      transformParts(createSpike(spark, 0.005, 0.04 + 0.04 * hashToUnit(i)), {
        position: [0, 0.04, 0],
      }),
      {
        rotation: [0.3 + i * 0.13, i * GOLDEN_ANGLE, 0],
      },
    ),
  );
  return assembleModel(
    createKeg(),
    repeatAroundY(7, (i) =>
      transformParts(createRocket(), {
        position: [0, 0.01 + getJitter(0.035, i), 0.005],
        rotation: [0.33 + getJitter(0.06, i, 1), 0, 0],
      }),
    ),
    transformParts(createRocket(), { position: [0, 0.1, 0] }),
    transformParts([createSparkle(0xffa030, 0.06), burst], { position: [0, 0.62, 0] }),
    [0.3, 3.2].map((azimuth) =>
      transformParts(
        transformParts(createRocket(), {
          position: [-0.24, 0.008, 0.25],
          rotation: [0, 0, 0.06 - HALF_PI],
        }),
        {
          rotation: [0, azimuth, 0],
        },
      ),
    ),
  );
}
