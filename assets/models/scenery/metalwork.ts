// The set pieces of a forge, and what they make.

import { createArray, fromCylindrical, HALF_PI, type Pair, TAU } from '../../math.ts';
import { sampleNoise } from '../../noise.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createCoinPile } from '../parametric/coin-pile.ts';
import { createJewel, createSpike, createStud } from '../parametric/jewels.ts';
import { createRingBlock } from '../parametric/masonry.ts';
import { blendMaterials, createEmissiveGradient } from '../parametric/material.ts';
import { mirrorOutline } from '../parametric/outlines.ts';
import { BRONZE, EMERALD, GOLD, IRON, RUBY, SAPPHIRE, STEEL, WOOD } from '../parametric/palette.ts';
import { type PartTree, repeatAroundY, transformParts } from '../parametric/part.ts';
import { createExtrusion, createSurface, createTorus, createTube } from '../parametric/shapes.ts';
import {
  BASALT,
  createSkull,
  createSlab,
  revolveProfile,
  SIDES,
  scatterRocks,
  stackSlabs,
} from './parts.ts';

const HEAT_COLORS = [0x500c04, 0xd03808, 0xff9020, 0xfff0a0];
const MOLTEN_METAL = createEmissiveGradient(
  HEAT_COLORS,
  ({ position }) => 0.72 + 0.3 * sampleNoise(position, 13),
);

/** A blade along +y from the origin. */
const createBladeOutline = (length: number): Pair[] =>
  mirrorOutline([
    [0.034, 0],
    [0.03, 0.5 * length],
    [0.026, 0.86 * length],
    [0, length],
  ]);

const createMeltSurface = (radius: number, y: number): PartTree =>
  createSurface(MOLTEN_METAL, [12, 3], (u, v) =>
    fromCylindrical(radius * (1 - v), (u % 1) * TAU, y),
  );

/** A ladle on trunnions, which pours into a mould. */
export function buildCrucible() {
  const hotIron = blendMaterials([IRON, MOLTEN_METAL], ({ v }) => 8 * (v - 0.82));
  const ladle = [
    revolveProfile(
      hotIron,
      14,
      0,
      -0.3,
      0.15,
      -0.28,
      0.23,
      -0.14,
      0.25,
      0.14,
      0.28,
      0.17,
      0.28,
      0.21,
      0.23,
      0.21,
      0.21,
      0.12,
    ),
    createMeltSurface(0.23, 0.17),
    [-0.13, 0.04].map((y) =>
      transformParts(
        [
          createTorus(BRONZE, 0.243, 0.02, [4, 14]),
          repeatAroundY(10, transformParts(createStud(STEEL, 0.018), { position: [0, 0, 0.262] })),
        ],
        { position: [0, y, 0] },
      ),
    ),
  ];
  const pier: Pair[] = [
    [0.27, 0],
    [0.24, 0.14],
    [0.1, 0.8],
    [0.11, 0.92],
    [0, 1.02],
  ];
  const wheel = [
    createTorus(BRONZE, 0.15, 0.02, [4, 12]),
    repeatAroundY(
      8,
      transformParts(createSpike(BRONZE, 0.018, 0.22), { rotation: [HALF_PI, 0, 0] }),
    ),
  ];
  return assembleModel(
    stackSlabs(BASALT, [0.94, 0.06, 0.94]),
    transformParts(ladle, { position: [0, 0.8, -0.14], rotation: [0.72, 0, 0] }),
    SIDES.map((side) => [
      transformParts(createExtrusion(BASALT, mirrorOutline(pier), 0.11, 0.015), {
        position: [0.36 * side, 0.05, -0.14],
        rotation: [0, HALF_PI, 0],
      }),
      transformParts([revolveProfile(IRON, 6, 0.04, -0.22, 0.04, 0.03, 0, 0.04), wheel], {
        position: [0.445 * side, 0.8, -0.14],
        rotation: [0, 0, -side * HALF_PI],
      }),
    ]),
    createTube(
      MOLTEN_METAL,
      [
        [0, 0.8, 0.12],
        [0, 0.775, 0.22],
        [0, 0.58, 0.27],
        [0, 0.15, 0.28],
      ],
      (t) => 0.018 + 0.035 * (1 - t) ** 3,
      [6, 8],
    ),
    transformParts(
      [
        repeatAroundY(6, (i) => createRingBlock(BASALT, 6, [0.14, 0.2], 0.14, [2, 1, 1], i)),
        createMeltSurface(0.15, -0.025),
      ],
      { position: [0, 0.19, 0.26] },
    ),
  );
}

export function buildAnvil() {
  const outline: Pair[] = [
    [-0.24, 0],
    [-0.1, 0],
    [-0.07, 0.035],
    [0.07, 0.035],
    [0.1, 0],
    [0.24, 0],
    [0.22, 0.05],
    [0.11, 0.11],
    [0.1, 0.17],
    [0.2, 0.23],
    [0.2, 0.34],
    [-0.38, 0.34],
    [-0.38, 0.29],
    [-0.18, 0.23],
    [-0.1, 0.17],
    [-0.11, 0.11],
    [-0.22, 0.05],
  ];
  const hotBlade = blendMaterials([STEEL, MOLTEN_METAL], ({ position }) => 4 * position.y);
  const hammer = [
    revolveProfile(WOOD, 6, 0.02, 0.08, 0.017, 0.58, 0.026, 0.6, 0, 0.62),
    createSlab(IRON, [0.21, 0.11, 0.11], [0, 0, 0]),
  ];
  return assembleModel(
    stackSlabs(BASALT, [0.86, 0.07, 0.72], [0.62, 0.12, 0.44]),
    transformParts(createExtrusion(IRON, outline, 0.22, 0.016), { position: [0, 0.19, 0] }),
    createSlab(STEEL, [0.56, 0.03, 0.21], [-0.09, 0.51, 0]),
    createTube(
      IRON,
      [
        [0.17, 0.45, 0],
        [0.32, 0.47, 0],
        [0.48, 0.51, 0],
      ],
      (t) => 0.072 * (1 - t ** 1.6),
      [8, 5],
    ),
    transformParts(createExtrusion(hotBlade, createBladeOutline(0.52), 0.03, 0.01), {
      position: [-0.36, 0.555, 0.1],
      rotation: [HALF_PI, 1.8, 0],
    }),
    transformParts(hammer, { position: [-0.26, 0.065, 0.3], rotation: [-0.32, 0.2, 0] }),
    scatterRocks(MOLTEN_METAL, 7, 0.45, 0.018),
  );
}

export function buildHoard() {
  const gems = [RUBY, EMERALD, SAPPHIRE];
  const crown = [
    revolveProfile(GOLD, 10, 0.075, 0, 0.085, 0.045, 0.07, 0.045),
    repeatAroundY(7, transformParts(createSpike(GOLD, 0.02, 0.09), { position: [0, 0.02, 0.08] })),
  ];
  const sword = [
    createExtrusion(STEEL, createBladeOutline(0.5), 0.018, 0.008),
    createSlab(GOLD, [0.22, 0.035, 0.035], [0, -0.03, 0]),
    revolveProfile(GOLD, 6, 0, -0.2, 0.03, -0.17, 0.014, -0.14, 0.014, -0.02),
  ];
  const urn = revolveProfile(
    BRONZE,
    10,
    0,
    0,
    0.06,
    0,
    0.13,
    0.16,
    0.12,
    0.25,
    0.05,
    0.32,
    0.08,
    0.38,
    0,
    0.34,
  );
  return assembleModel(
    createCoinPile(0.44, 0.42, 260, 0.026),
    transformParts(createCoinPile(0.2, 0.16, 50, 0.024), { position: [0.25, 0, 0.25] }),
    transformParts(urn, { position: [-0.29, 0.02, -0.1], rotation: [0, 0, 0.3], scale: 1.25 }),
    transformParts(sword, { position: [0.2, 0.66, -0.08], rotation: [0, 0.3, 2.8] }),
    transformParts(
      [
        transformParts(createSkull(), { scale: 0.17 }),
        transformParts(crown, { position: [0, 0.125, 0] }),
      ],
      {
        position: [-0.02, 0.39, 0.03],
        rotation: [-0.1, 0, 0.14],
      },
    ),
    createArray(9, (i) => {
      const radius = 0.14 + 0.03 * i;
      return transformParts(createJewel(gems[i % 3] as typeof RUBY, 0.034), {
        position: fromCylindrical(
          radius,
          2.4 * i,
          0.03 + 0.42 * Math.cos((radius / 0.44) * HALF_PI) ** 1.5,
        ),
        rotation: [0.7, 2.4 * i, 0],
      });
    }),
  );
}
