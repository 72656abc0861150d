import { createArray, HALF_PI, type Pair, TAU } from '../../math.ts';
import { getJitter, sampleNoise } from '../../noise.ts';
import { assembleRiggedModel } from '../parametric/assemble.ts';
import { createStud } from '../parametric/jewels.ts';
import {
  blendMaterials,
  createEmissiveGradient,
  createGemMaterial,
  createMaterial,
} from '../parametric/material.ts';
import { createRectangle, KEYHOLE, mirrorOutline } from '../parametric/outlines.ts';
import { BLACK, BRIGHT_GOLD, GOLD, RUBY } from '../parametric/palette.ts';
import {
  bindToBone,
  type PartTree,
  repeatAroundY,
  rotateYToZ,
  transformParts,
} from '../parametric/part.ts';
import {
  createDecal,
  createExtrusion,
  createSphere,
  createSurface,
  createTorus,
  FACETED,
  getItemByFraction,
} from '../parametric/shapes.ts';

const HALF_WIDTH = 0.29;
const HALF_DEPTH = 0.18;
const RIM_HEIGHT = 0.26;
const STAVE_COUNT = 7;

const OAK = blendMaterials(
  [createMaterial(0x38200e), createMaterial(0xa87848, { specular: 0.15 })],
  ({ position, seed }) =>
    0.5 + getJitter(0.18, seed) + 0.4 * sampleNoise({ ...position, x: position.x / 7 }, 36, seed),
);
const GLEAM = createGemMaterial([0x8c480c, 0xf0a828, 0xfff0a0], 0.9);

/** Quilted velvet. */
const LINING = createEmissiveGradient(
  [0x28040a, 0x741418, 0xb83828],
  ({ u, v }) =>
    Math.sin(Math.PI * v) ** 0.5 *
    Math.sin(Math.PI * u) ** 0.5 *
    (0.65 + 0.35 * Math.cos(Math.PI * (8 * u + 4 * v))),
);
const BLUED_STEEL = createMaterial(0x485064, { specular: 0.85, mottle: 0.25 });

const createStrap = (width: number, height: number) =>
  createExtrusion(BLUED_STEEL, createRectangle(width, height), 0.016, 0.004);

/** A board's cross section: [fraction of its width, inset]. */
const BOARD_SECTION: Pair[] = [
  [-0.5, 0.016],
  [-0.42, 0],
  [-0.15, 0],
  [0.15, 0],
  [0.42, 0],
  [0.5, 0.016],
];

const createBoard = (halfLength: number, width: number) =>
  createSurface(
    OAK,
    [8, BOARD_SECTION.length - 1],
    (u, v) => {
      const [across, inset] = getItemByFraction(BOARD_SECTION, v);
      return [(2 * u - 1) * halfLength, across * width, -inset];
    },
    0.5,
  );

/** One side, facing +z: three boards in a riveted frame. */
function createSide(halfWidth: number, strapPositions: readonly number[]): PartTree {
  return [
    createArray(3, (i) =>
      transformParts(createBoard(halfWidth, 0.078), { position: [0, 0.06 + i * 0.078, 0] }),
    ),
    [0.034, RIM_HEIGHT - 0.014].map((y) =>
      transformParts(createStrap(2 * halfWidth + 0.012, 0.03), { position: [0, y, 0] }),
    ),
    strapPositions.map((x) => [
      transformParts(createStrap(0.045, RIM_HEIGHT), { position: [x, RIM_HEIGHT / 2, 0.003] }),
      createArray(3, (i) =>
        transformParts(createStud(BRIGHT_GOLD, 0.013), { position: [x, 0.04 + i * 0.098, 0.011] }),
      ),
    ]),
  ];
}

/** A barrel-shaped lid that pivots on the x axis. */
function createLid(): PartTree {
  const createArc = (radius: number) =>
    createArray(
      11,
      (i): Pair => [radius * Math.cos((i * TAU) / 20), radius * Math.sin((i * TAU) / 20)],
    );
  const placeAcrossLid = (parts: PartTree, x: number) =>
    transformParts(parts, { position: [x, 0, 0], rotation: [0, HALF_PI, 0] });
  const rotateToStave = (parts: PartTree, i: number) =>
    transformParts(parts, { rotation: [(-(i + 0.5) * Math.PI) / STAVE_COUNT, 0, 0] });
  const hoop = createExtrusion(
    BLUED_STEEL,
    [...createArc(HALF_DEPTH + 0.012), ...createArc(HALF_DEPTH - 0.03).reverse()],
    0.046,
    0.004,
  );
  const hoopPositions = [-0.275, -0.13, 0.13, 0.275];
  const barrel = [
    createArray(STAVE_COUNT, (i) =>
      rotateToStave(
        [
          transformParts(createBoard(HALF_WIDTH, 0.078), { position: [0, 0, HALF_DEPTH] }),
          hoopPositions.map((x) =>
            transformParts(createStud(BRIGHT_GOLD, 0.013), {
              position: [x, 0, HALF_DEPTH + 0.011],
            }),
          ),
        ],
        i,
      ),
    ),
    hoopPositions.map((x) => placeAcrossLid(hoop, x)),
    repeatAroundY(
      2,
      placeAcrossLid(
        transformParts(
          [rotateYToZ(createTorus(GOLD, 0.04, 0.008, [4, 10])), createStud(RUBY, 0.032)],
          {
            position: [0, 0.075, 0],
          },
        ),
        HALF_WIDTH - 0.004,
      ),
    ),
    createSurface(LINING, [8, 4], (u, v) => [(2 * u - 1) * 0.27, -0.002, (2 * v - 1) * 0.16]),
    placeAcrossLid(createExtrusion(OAK, createArc(HALF_DEPTH - 0.015), 2 * HALF_WIDTH - 0.01), 0),
  ];
  return transformParts(barrel, { position: [0, 0, HALF_DEPTH], scale: [1, 0.82, 1] });
}

export function buildChest() {
  const shield = mirrorOutline([
    [0, -0.075],
    [0.05, -0.035],
    [0.056, 0.05],
    [0, 0.062],
  ]);
  const lock = [
    createExtrusion(BRIGHT_GOLD, shield, 0.03, 0.009),
    transformParts(createDecal(BLACK, KEYHOLE), { position: [0, 0, 0.016], scale: 0.6 }),
  ];
  const handle = [
    rotateYToZ(createTorus(GOLD, 0.042, 0.008, [5, 12]), [0, 0.13, 0.012]),
    transformParts(createSphere(GOLD, 0.018), { position: [0, 0.172, 0.008] }),
  ];
  const hoard = createSurface(
    GLEAM,
    [10, 5],
    (u, v) => {
      const heap = Math.sin(Math.PI * u) * Math.sin(Math.PI * v);
      return [
        (2 * u - 1) * 0.27,
        heap ** 0.5 * (0.06 + getJitter(0.025, u, v)),
        (1 - 2 * v) * 0.16,
      ];
    },
    FACETED,
  );
  return assembleRiggedModel(
    'chest',
    repeatAroundY(2, [
      transformParts(createSide(HALF_WIDTH, [-0.275, -0.13, 0.13, 0.275]), {
        position: [0, 0, HALF_DEPTH],
      }),
      transformParts([createSide(HALF_DEPTH, [-0.165, 0.165]), handle], {
        position: [HALF_WIDTH, 0, 0],
        rotation: [0, HALF_PI, 0],
      }),
    ]),
    transformParts(lock, { position: [0, 0.185, HALF_DEPTH + 0.008] }),
    transformParts(bindToBone('hoard', hoard), { position: [0, RIM_HEIGHT, 0] }),
    createSurface(BLACK, [1, 1], (u, v) => [
      (2 * u - 1) * 0.285,
      RIM_HEIGHT - 0.004,
      (1 - 2 * v) * 0.176,
    ]),
    transformParts(bindToBone('lid', createLid()), {
      position: [0, RIM_HEIGHT, -HALF_DEPTH],
      rotation: [-0.055, 0, 0],
    }),
  );
}
