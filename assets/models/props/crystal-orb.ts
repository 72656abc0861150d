import { fromCylindrical, TAU } from '../../math.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createSparkle } from '../parametric/jewels.ts';
import { createPlinth } from '../parametric/masonry.ts';
import { createGlassGradient, createMaterial } from '../parametric/material.ts';
import { BRONZE, GOLD } from '../parametric/palette.ts';
import { repeatAroundY, transformParts } from '../parametric/part.ts';
import { createRuneCircle } from '../parametric/runes.ts';
import { createLathe, createSphere, createTube } from '../parametric/shapes.ts';
import { sampleSwirl } from '../parametric/swirl.ts';

const RADIUS = 0.14;
const HEIGHT = 0.54;

const MIST = createGlassGradient(
  [0x1c0c58, 0x6030d0, 0xb890ff, 0xf4f0ff],
  ({ position }) => sampleSwirl(position, RADIUS) + position.y,
);
const RUNE_LIGHT = createMaterial(0xc8a0ff, { emissive: 1 });

export function buildCrystalOrb() {
  const leg = createTube(
    BRONZE,
    [
      [0, 0.11, 0.1],
      [0, 0.1, 0.145],
      [0, 0.15, 0.14],
      [0, 0.2, 0.06],
      [0, 0.29, 0.03],
      [0, 0.37, 0.06],
      [0, 0.43, 0.125],
      [0, 0.51, 0.152],
      [0, 0.59, 0.137],
    ],
    (t) => 0.02 * (1 - t ** 5),
    [6, 26],
  );
  return assembleModel(
    createPlinth(0.22, 0.085),
    createRuneCircle(RUNE_LIGHT, 8, 0.19, 0.05, 0.036),
    transformParts(repeatAroundY(4, leg), { rotation: [0, TAU / 8, 0] }),
    createLathe(
      GOLD,
      [
        [0, 0.25],
        [0.055, 0.275],
        [0.062, 0.29],
        [0.055, 0.305],
        [0.02, 0.33],
        [0.03, 0.38],
        [0.085, 0.42],
        [0.09, 0.435],
      ],
      12,
    ),
    transformParts(createSphere(MIST, RADIUS, 8), { position: [0, HEIGHT, 0] }),
    [0, 1, 2].map((i) =>
      transformParts(createSparkle(0xb890ff, 0.035 - 0.005 * i), {
        position: fromCylindrical(0.2, 0.9 + i * 2.2, 0.7 - 0.07 * i),
      }),
    ),
  );
}
