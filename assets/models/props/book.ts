import { createArray, fromCylindrical, GOLDEN_ANGLE, type Pair, TAU } from '../../math.ts';
import { getJitter, hashToUnit } from '../../noise.ts';
import { assembleRiggedModel } from '../parametric/assemble.ts';
import { createSpike, createStud } from '../parametric/jewels.ts';
import { blendMaterials, createEmissiveGradient, createMaterial } from '../parametric/material.ts';
import { createRectangle } from '../parametric/outlines.ts';
import { BRONZE, GOLD, SAPPHIRE, WOOD } from '../parametric/palette.ts';
import {
  bindToBone,
  type PartTree,
  repeatAroundY,
  rotateYToZ,
  transformParts,
} from '../parametric/part.ts';
import { createRune } from '../parametric/runes.ts';
import {
  createDecal,
  createExtrusion,
  createLathe,
  createSphere,
  createSurface,
  createTorus,
  createTube,
  createTwoSidedSurface,
} from '../parametric/shapes.ts';

const PAGE_SIZE: Pair = [0.21, 0.29];
const THICKNESS = 0.034;

const LEATHER = createMaterial(0x8c1820, { specular: 0.3, emissive: 0.1, mottle: 0.2 });
const VELLUM = blendMaterials(
  [
    createMaterial(0x94784c, { emissive: 0.3 }),
    createMaterial(0xecdcac, { emissive: 0.45, mottle: 0.06 }),
  ],
  ({ position }) => Math.abs(position.x) / 0.06,
);
const BAIZE = createMaterial(0x1c3c30, { mottle: 0.3 });
const INK = createMaterial(0x38200e);
const MAGIC = createMaterial(0x70e8ff, { emissive: 1 });
const WAX = blendMaterials(
  [createMaterial(0xd8ccac), createMaterial(0xffd890, { emissive: 0.9 })],
  ({ position }) => position.y / 0.1,
);

/** Height of the open pages at `spineFraction` (0 to 1) of the way from the spine. */
const getPageHeight = (spineFraction: number) =>
  0.018 + 0.012 * Math.sin(Math.PI * spineFraction ** 0.6) + 0.008 * spineFraction;

/** The right half of the open book, facing +z, with its spine on the y axis. */
function createBookHalf(): PartTree {
  const [width, height] = PAGE_SIZE;
  const section = [
    [width + 0.008, 0],
    ...createArray(9, (i): Pair => [(1 - i / 8) * width, getPageHeight(1 - i / 8)]),
    [0, 0],
  ] as const;
  const createTextLine = (row: number) =>
    createArray(4, (word) => {
      const length = 0.1 + 0.08 * hashToUnit(row, word);
      return createSurface(row % 5 === 0 && word % 3 === 0 ? LEATHER : INK, [1, 1], (u, v) => {
        const spineFraction = 0.17 + word * 0.19 + u * length;
        return [
          spineFraction * width,
          (row - 5) * 0.023 + (v - 0.5) * 0.008,
          getPageHeight(spineFraction) + 0.002,
        ];
      });
    });
  return [
    transformParts(
      createExtrusion(LEATHER, createRectangle(width + 0.025, height + 0.035), 0.016, 0.004),
      {
        position: [width / 2 + 0.01, 0, -0.008],
      },
    ),
    rotateYToZ(createExtrusion(VELLUM, section, height)),
    createArray(11, createTextLine),
    [-1, 1].map((end) =>
      transformParts(createExtrusion(GOLD, createRectangle(0.045, 0.045), 0.022, 0.004), {
        position: [width + 0.003, end * (height / 2 - 0.002), -0.008],
      }),
    ),
    transformParts(
      [rotateYToZ(createTorus(GOLD, 0.05, 0.006, [4, 12])), createStud(SAPPHIRE, 0.03)],
      {
        position: [0.125, 0, -0.017],
        rotation: [0, Math.PI, 0],
      },
    ),
  ];
}

function createLectern(): PartTree {
  const post: Pair[] = [
    [0.05, 0.05],
    [0.06, 0.09],
    [0.03, 0.12],
    [0.046, 0.16],
    [0.04, 0.2],
    [0.024, 0.28],
    [0.045, 0.3],
    [0.026, 0.32],
    [0.045, 0.36],
    [0, 0.385],
  ];
  const foot = createTube(
    WOOD,
    [
      [0, 0.1, 0.03],
      [0, 0.1, 0.1],
      [0, 0.035, 0.16],
      [0, 0.022, 0.21],
    ],
    (t) => 0.026 - 0.008 * t,
    [5, 6],
  );
  return [
    createLathe(WOOD, post, 10),
    [0.12, 0.3].map((y) =>
      transformParts(createTorus(GOLD, 0.04, 0.009, [5, 10]), { position: [0, y, 0] }),
    ),
    transformParts(
      repeatAroundY(4, [
        foot,
        transformParts(createSphere(BRONZE, 0.026), { position: [0, 0.026, 0.21] }),
      ]),
      {
        rotation: [0, TAU / 8, 0],
      },
    ),
  ];
}

const createCandle = (height: number): PartTree => [
  transformParts(
    createLathe(
      WAX,
      [
        [0.032, 0],
        [0.019, 0.012],
        [0.018, 0.1],
        [0, 0.096],
      ],
      7,
    ),
    { scale: [1, height / 0.1, 1] },
  ),
  transformParts(
    createSpike(
      createEmissiveGradient([0xffffd0, 0xff8010], ({ position }) => position.y / 0.05),
      0.011,
      0.05,
    ),
    { position: [0, height, 0] },
  ),
];

export function buildBook() {
  const ribbon = createTwoSidedSurface(LEATHER, [1, 3], (u, v) => [
    0.02 * u + 0.01 * v,
    -0.14 - 0.1 * v,
    0.025 - 0.07 * v * v,
  ]);
  const page = createTwoSidedSurface(VELLUM, [5, 1], (u, v) => [
    u * PAGE_SIZE[0],
    (v - 0.5) * PAGE_SIZE[1],
    0.012 * Math.sin(Math.PI * u),
  ]);
  // The left half is flipped onto the right half, about the top of the pages.
  const cover = transformParts(createBookHalf(), {
    position: [0, 0, THICKNESS],
    rotation: [Math.PI, 0, 0],
  });
  const closedBook = [
    createBookHalf(),
    transformParts([bindToBone('cover', cover), bindToBone('page', page)], {
      position: [0, 0, THICKNESS],
    }),
    ribbon,
  ];
  const lecternTop = [
    createExtrusion(WOOD, createRectangle(0.5, 0.36), 0.018, 0.005),
    transformParts(createDecal(GOLD, createRectangle(0.46, 0.32)), { position: [0, 0, 0.0095] }),
    transformParts(createDecal(BAIZE, createRectangle(0.446, 0.306)), { position: [0, 0, 0.0105] }),
    transformParts(createExtrusion(WOOD, createRectangle(0.52, 0.022), 0.05, 0.005), {
      position: [0, -0.185, 0.014],
    }),
  ];
  return assembleRiggedModel(
    'book',
    createLectern(),
    transformParts([closedBook, transformParts(lecternTop, { position: [0, 0, -0.026] })], {
      position: [0, 0.41, 0.03],
      rotation: [-0.85, 0, 0],
    }),
    transformParts(
      bindToBone(
        'runes',
        createArray(5, (i) =>
          transformParts(repeatAroundY(2, createRune(MAGIC, i, 0.075 - 0.007 * i)), {
            position: fromCylindrical(0.13, i * GOLDEN_ANGLE + 1, 0.05 * i),
            rotation: [0, i % 2 ? 0.7 : -0.7, getJitter(0.3, i)],
          }),
        ),
      ),
      { position: [0, 0.64, 0] },
    ),
    [0.13, 0.08, 0.1, 0.06].map((height, i) =>
      transformParts(createCandle(height), {
        position: fromCylindrical(0.27, 1.3 + (i % 2) * 0.28 + (i >> 1) * 3.3, 0),
      }),
    ),
  );
}
