import { createArray, fromCylindrical, GOLDEN_ANGLE } from '../../math.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createJewel, createSparkle, createSpike } from '../parametric/jewels.ts';
import {
  createEmissiveGradient,
  createMaterial,
  type VertexMaterial,
} from '../parametric/material.ts';
import { BRIGHT_GOLD, EMERALD, RUBY, SAPPHIRE } from '../parametric/palette.ts';
import {
  type PartTree,
  repeatAroundY,
  repeatAroundZ,
  rotateYToZ,
  transformParts,
} from '../parametric/part.ts';
import { createRuneCircle } from '../parametric/runes.ts';
import { createLathe, createSphere, createTorus } from '../parametric/shapes.ts';
import { sampleSwirl } from '../parametric/swirl.ts';

const RADIUS = 0.14;

const SUNFIRE = createEmissiveGradient(
  [0x600870, 0xe02860, 0xff8c18, 0xffe060, 0xffffff],
  ({ position }) => 1.5 * sampleSwirl(position, RADIUS) - 0.2,
);
const RAY = createEmissiveGradient(
  [0xffffe0, 0xffc030, 0xf05020],
  ({ position }) => position.y / 0.13,
);
const ENAMEL = createMaterial(0x2030b0, { specular: 0.6, emissive: 0.6 });
const RUNE_LIGHT = createMaterial(0xa0f0ff, { emissive: 1 });

/** One armillary hoop: an enamel band with gold rims and emissive runes. */
const createHoop = (radius: number): PartTree => [
  createLathe(
    ENAMEL,
    [
      [radius, -0.015],
      [radius, 0.015],
    ],
    28,
  ),
  createLathe(
    BRIGHT_GOLD,
    [
      [radius - 0.003, 0.015],
      [radius - 0.003, -0.015],
    ],
    28,
  ),
  [-0.016, 0.016].map((y) =>
    transformParts(createTorus(BRIGHT_GOLD, radius, 0.005, [4, 28]), { position: [0, y, 0] }),
  ),
  createRuneCircle(RUNE_LIGHT, 20, radius + 0.002, 0, 0.019),
];

export function buildOrbOfZot() {
  const createRay = (i: number) =>
    transformParts(createSpike(RAY, 0.022, i % 2 ? 0.08 : 0.125), { position: [0, 0.2, 0] });
  const stones = [RUBY, EMERALD, SAPPHIRE];
  return assembleModel(
    createSphere(SUNFIRE, RADIUS, 9),
    transformParts(createHoop(0.165), { rotation: [0.65, 0, 0.5] }),
    transformParts(createHoop(0.185), { rotation: [0.65, 0, -0.6] }),
    rotateYToZ(createTorus(BRIGHT_GOLD, 0.205, 0.009, [5, 36])),
    repeatAroundZ(16, createRay),
    repeatAroundY(
      2,
      repeatAroundZ(8, (i) =>
        rotateYToZ(
          createJewel(stones[i % stones.length] as VertexMaterial, 0.018),
          [0, 0.205, 0.01],
        ),
      ),
    ),
    createArray(6, (i) =>
      transformParts(createSparkle(0xffd060, 0.03), {
        position: fromCylindrical(0.26, i * GOLDEN_ANGLE + 0.6, 0.22 - 0.085 * i),
      }),
    ),
  );
}
