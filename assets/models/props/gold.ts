import { createArray, fromCylindrical, type Pair, TAU } from '../../math.ts';
import { getJitter } from '../../noise.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createCoinPile } from '../parametric/coin-pile.ts';
import { createSparkle } from '../parametric/jewels.ts';
import { blendMaterials, createMaterial } from '../parametric/material.ts';
import { mirrorOutline } from '../parametric/outlines.ts';
import { BRIGHT_GOLD } from '../parametric/palette.ts';
import { type PartTree, transformParts } from '../parametric/part.ts';
import {
  createExtrusion,
  createLathe,
  createSurface,
  createTorus,
  getItemByFraction,
  SMOOTH,
} from '../parametric/shapes.ts';

const getPleatOffset = (u: number) => Math.sin(u * TAU * 5);
const SACKING = blendMaterials(
  [createMaterial(0x40302c), createMaterial(0x98846c, { mottle: 0.2 })],
  ({ u, v }) => 0.65 + 0.6 * v * getPleatOffset(u),
);
const SACK_PROFILE: Pair[] = [
  [0.07, 0],
  [0.115, 0.025],
  [0.13, 0.08],
  [0.118, 0.14],
  [0.08, 0.195],
  [0.036, 0.23],
  [0.034, 0.245],
  [0.06, 0.28],
  [0.068, 0.3],
  [0, 0.26],
];

/** The pleats deepen toward the cord. */
function createSack(): PartTree {
  const cloth = createSurface(
    SACKING,
    [20, SACK_PROFILE.length - 1],
    (u, v) => {
      const [radius, y] = getItemByFraction(SACK_PROFILE, v);
      const fold = 1 + 0.25 * v * v * getPleatOffset(u) + 0.05 * Math.sin(u * TAU * 2 + v * 6);
      return fromCylindrical(radius * fold, u * TAU, y);
    },
    SMOOTH,
  );
  return [
    cloth,
    transformParts(createTorus(createMaterial(0x9c2018), 0.04, 0.009, [4, 10]), {
      position: [0, 0.237, 0],
    }),
  ];
}

const createCoinStack = (coinCount: number): PartTree =>
  createArray(coinCount, (i) =>
    transformParts(
      createLathe(
        BRIGHT_GOLD,
        [
          [0.027, 0],
          [0.03, 0.012],
          [0, 0.012],
        ],
        8,
      ),
      { position: [getJitter(0.005, i, coinCount), i * 0.013, getJitter(0.005, coinCount, i)] },
    ),
  );

function createIngots(): PartTree {
  const bar = createExtrusion(
    BRIGHT_GOLD,
    mirrorOutline([
      [0.032, 0],
      [0.023, 0.036],
    ]),
    0.13,
    0.004,
  );
  return [
    [-0.035, 0],
    [0.035, 0],
    [0, 0.036],
  ].map(([x = 0, y = 0]) => transformParts(bar, { position: [x, y, 0], rotation: [0, y * 8, 0] }));
}

export const buildGold = () =>
  assembleModel(
    createCoinPile(0.33, 0.19, 380, 0.026),
    transformParts(createSack(), {
      position: [-0.17, 0.01, -0.15],
      rotation: [-0.1, 0, 0.15],
      scale: 1.15,
    }),
    transformParts(createSack(), {
      position: [0.24, 0, -0.13],
      rotation: [0, 1, -0.15],
      scale: 0.8,
    }),
    transformParts(createIngots(), { position: [-0.26, 0, 0.22], rotation: [0, 0.5, 0] }),
    [9, 6, 4].map((coinCount, i) =>
      transformParts(createCoinStack(coinCount), {
        position: fromCylindrical(0.33 + 0.03 * (i % 2), 0.75 + i * 0.17, 0),
      }),
    ),
    [5, 8].map((coinCount, i) =>
      transformParts(createCoinStack(coinCount), {
        position: fromCylindrical(0.36, 3 + i * 0.19, 0),
      }),
    ),
    transformParts(createSparkle(0xffd860, 0.04), { position: [0.06, 0.215, 0.08] }),
  );
