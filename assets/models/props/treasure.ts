import type { Pair } from '../../math.ts';
import { FIBER_SPECULAR } from '../format.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createCoinPile } from '../parametric/coin-pile.ts';
import { createJewel } from '../parametric/jewels.ts';
import { createMaterial, type VertexMaterial } from '../parametric/material.ts';
import { createRectangle } from '../parametric/outlines.ts';
import { BRIGHT_GOLD, BRONZE, EMERALD, RUBY, SAPPHIRE } from '../parametric/palette.ts';
import { type PartTree, transformParts } from '../parametric/part.ts';
import { createDecal, createExtrusion, createLathe } from '../parametric/shapes.ts';

const WIDTH = 0.27;
const HEIGHT = 0.12;
const DEPTH = 0.17;
const CEDAR = createMaterial(0x6c3c20, { specular: FIBER_SPECULAR, mottle: 0.3 });
const LINING = createMaterial(0x9c1828, { emissive: 0.35, mottle: 0.3 });

const CUP: Pair[] = [
  [0.028, 0],
  [0.007, 0.018],
  [0.008, 0.046],
  [0.03, 0.066],
  [0.035, 0.11],
  [0, 0.08],
];
/** The lid's cross section, with the hinge at the origin. */
const LID_PROFILE: Pair[] = [
  [0, 0],
  [DEPTH, 0],
  [0.8 * DEPTH, 0.045],
  [0.2 * DEPTH, 0.045],
];

/** Wood between two bronze bands. `createSection` returns a length of it, centered on x = 0. */
const createBandedBox = (
  createSection: (material: VertexMaterial, width: number) => PartTree,
): PartTree => [
  createSection(CEDAR, WIDTH),
  [-1, 1].map((side) =>
    transformParts(createSection(BRONZE, 0.028), {
      position: [side * (WIDTH / 2 - 0.012), -0.003, 0],
      scale: [1, 1.08, 1.04],
    }),
  ),
];

function createCasket(): PartTree {
  const body = createBandedBox((material, width) =>
    createExtrusion(material, createRectangle(width, HEIGHT), DEPTH),
  );
  const lid = [
    createBandedBox((material, width) =>
      transformParts(createExtrusion(material, LID_PROFILE, width), {
        rotation: [0, -Math.PI / 2, 0],
      }),
    ),
    transformParts(createDecal(LINING, createRectangle(WIDTH - 0.06, DEPTH - 0.03)), {
      position: [0, -0.002, DEPTH / 2],
      rotation: [Math.PI / 2, 0, 0],
    }),
  ];
  return [
    transformParts(body, { position: [0, HEIGHT / 2, 0] }),
    transformParts(lid, { position: [0, HEIGHT, -DEPTH / 2], rotation: [-1.85, 0, 0] }),
    transformParts(createDecal(BRIGHT_GOLD, createRectangle(0.036, 0.045)), {
      position: [0, 0.09, DEPTH / 2 + 0.002],
    }),
  ];
}

/** An open casket that overflows with coins. */
export const buildTreasure = () =>
  assembleModel(
    transformParts(
      [
        createCasket(),
        transformParts(createCoinPile(0.11, 0.075, 28, 0.02), {
          position: [0, HEIGHT, 0],
          scale: [1.05, 1, 0.72],
        }),
        transformParts(createJewel(RUBY, 0.028, 5), {
          position: [-0.05, 0.175, 0.035],
          rotation: [0.7, -0.5, 0],
        }),
        transformParts(createJewel(SAPPHIRE, 0.024, 5), {
          position: [0.06, 0.165, 0.035],
          rotation: [0.8, 0.4, 0],
        }),
      ],
      { rotation: [0, 0.3, 0] },
    ),
    transformParts(createCoinPile(0.11, 0.055, 26, 0.02), { position: [0.11, 0, 0.11] }),
    transformParts(createLathe(BRIGHT_GOLD, CUP, 6, 1.2), { position: [-0.13, 0, 0.16] }),
    transformParts(createJewel(EMERALD, 0.024, 5), {
      position: [0.1, 0.05, 0.16],
      rotation: [0.8, 0.3, 0],
    }),
  );
