import { createArray, fromCylindrical, HALF_PI, type Pair, TAU } from '../../math.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createRingBlock, fadeWithDepth, MORTAR, STONE } from '../parametric/masonry.ts';
import { createEmissiveGradient, createMaterial } from '../parametric/material.ts';
import { IRON } from '../parametric/palette.ts';
import { type PartTree, repeatAroundY, transformParts } from '../parametric/part.ts';
import { createLathe, createSurface, createTube, FACETED } from '../parametric/shapes.ts';
import { createRailing, createSpiralFlight, STEPS_PER_TURN } from '../parametric/spiral-stairs.ts';

const WELL_RADIUS = 0.42;
const DEPTH = 1;
const COURSE_HEIGHT = 0.125;

const SUNKEN_STONE = fadeWithDepth(STONE, 0.85);
/** Light treads over dark risers keep the steps distinct from above. */
const LAMPLIT_STONE = fadeWithDepth(
  createMaterial(0xd8b484, { emissive: 0.55, partVariation: 0.1, mottle: 0.15 }),
  0.9,
);

const LANTERN_LIGHT = createEmissiveGradient(
  [0xfff0b0, 0xff9020],
  ({ position }) => position.y / 0.09,
);

/** The wall faces inward, so its profiles run from top to bottom. */
function createWellWall(): PartTree {
  const ashlar = createSurface(SUNKEN_STONE, [2, 1], (u, v) =>
    fromCylindrical(WELL_RADIUS, (u * 0.96 * TAU) / 12, -0.005 - v * (COURSE_HEIGHT - 0.01)),
  );
  return [
    createArray(6, (row) =>
      transformParts(repeatAroundY(12, ashlar), {
        position: [0, -row * COURSE_HEIGHT, 0],
        rotation: [0, (row * TAU) / 24, 0],
      }),
    ),
    createLathe(
      fadeWithDepth(MORTAR, 0.5),
      [
        [WELL_RADIUS + 0.01, 0],
        [WELL_RADIUS + 0.01, -DEPTH],
        [0, -DEPTH],
      ],
      24,
    ),
  ];
}

const createLantern = (): PartTree => [
  createLathe(
    LANTERN_LIGHT,
    [
      [0.03, 0],
      [0.042, 0.09],
    ],
    4,
  ),
  createLathe(
    IRON,
    [
      [0.04, 0.088],
      [0.062, 0.09],
      [0.012, 0.13],
      [0, 0.16],
    ],
    4,
    FACETED,
  ),
  repeatAroundY(
    4,
    createTube(
      IRON,
      [
        [0, 0, 0.032],
        [0, 0.09, 0.045],
      ],
      () => 0.005,
      [3, 1],
    ),
  ),
];

export function buildStairsDown() {
  const newel: Pair[] = [
    [0.055, -DEPTH],
    [0.055, -0.5],
    [0.055, -0.25],
    [0.055, 0],
    [0.05, 0.24],
    [0.07, 0.26],
    [0.07, 0.285],
    [0.03, 0.31],
    [0, 0.31],
  ];
  const createCurbStone = (i: number) =>
    transformParts(
      createRingBlock(STONE, STEPS_PER_TURN, [WELL_RADIUS - 0.01, 0.498], 0.055, [2, 1, 1], i),
      {
        position: [0, 0.04, 0],
      },
    );
  const stair = [
    transformParts(
      createSpiralFlight([LAMPLIT_STONE, SUNKEN_STONE], 12, -0.055, WELL_RADIUS + 0.02),
      {
        position: [0, 0.05, 0],
        rotation: [0, TAU / 12, 0],
      },
    ),
    repeatAroundY(STEPS_PER_TURN, (i) => (i < 2 ? [] : createCurbStone(i))),
    transformParts(createRailing(STEPS_PER_TURN - 2, 0, 0.455, 0.24), {
      position: [0, 0.035, 0],
      rotation: [0, TAU / 6, 0],
    }),
  ];
  return assembleModel(
    createWellWall(),
    transformParts(stair, { rotation: [0, HALF_PI, 0] }),
    createLathe(SUNKEN_STONE, newel, 8),
    transformParts(createLantern(), { position: [0, 0.31, 0], rotation: [0, TAU / 8, 0] }),
  );
}
