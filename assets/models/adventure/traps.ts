import { createArray, type Pair } from '../../math.ts';
import { getJitter, sampleNoise } from '../../noise.ts';
import { FIBER_SPECULAR } from '../format.ts';
import { assembleModel, assembleRiggedModel } from '../parametric/assemble.ts';
import { createSpike, createStud } from '../parametric/jewels.ts';
import { createRockMaterial, fadeWithDepth, STONE } from '../parametric/masonry.ts';
import { blendMaterials, createMaterial, type VertexMaterial } from '../parametric/material.ts';
import { createRectangle, mirrorOutline } from '../parametric/outlines.ts';
import { BLACK, BRONZE, IRON, STEEL } from '../parametric/palette.ts';
import {
  bindToBone,
  type PartTree,
  repeatAroundY,
  rotateZToY,
  transformParts,
} from '../parametric/part.ts';
import {
  createDecal,
  createExtrusion,
  createLathe,
  createSurface,
  createTube,
  FACETED,
} from '../parametric/shapes.ts';
import { DARK_IRON, DARK_STONE } from './materials.ts';
import { createBoss, createDisc, createSquareLathe, translateParts } from './primitives.ts';

/** Inside the `square` floor hole, whose edge the curb covers. */
const PIT_HALF_WIDTH = 0.405;
const PIT_COURSE_HEIGHT = 0.13;
const LAUNCHER_Y = 0.52;

/** Dark from the top, because only the first course is visible from a few squares away. */
const SHAFT_STONE = fadeWithDepth(createRockMaterial(0x201e1c, 0x484440), 0.5);
const PLANK = blendMaterials(
  [0x38220f, 0x9c7040].map((color) => createMaterial(color, { specular: FIBER_SPECULAR })),
  ({ position, seed }) => 0.55 + getJitter(0.2, seed) + 0.25 * sampleNoise(position, 5, seed),
);
const BLOODIED_STEEL = blendMaterials(
  [
    IRON,
    createMaterial(0xd0d8e4, { specular: 0.9, emissive: 0.2 }),
    createMaterial(0xc01810, { emissive: 0.3 }),
  ],
  ({ v }) => v,
);
const IVORY = createMaterial(0xe0d4b4, { specular: 0.4, emissive: 0.15 });

/** The far wall of a pit, in running bond. */
const createPitWall = (): PartTree =>
  createArray(4, (row) => {
    const joints = row % 2 ? [-1, -0.62, 0.05, 0.68, 1] : [-1, -0.3, 0.38, 1];
    return createArray(joints.length - 1, (i) => {
      const [left, right] = joints.slice(i).map((x) => x * PIT_HALF_WIDTH) as [number, number];
      return createSurface(SHAFT_STONE, [1, 1], (u, v) => [
        left + 0.006 + u * (right - left - 0.012),
        (v * 0.9 - row - 1) * PIT_COURSE_HEIGHT,
        -PIT_HALF_WIDTH,
      ]);
    });
  });

export function buildPit() {
  const curb = createArray(3, (i) =>
    translateParts(
      rotateZToY(
        createExtrusion(STONE, createRectangle(0.285, 0.07), 0.04, 0.008),
        getJitter(0.003, i),
      ),
      (i - 1) * 0.29 + 0.035,
      0,
      PIT_HALF_WIDTH + 0.03,
    ),
  );
  const liningHalfWidth = PIT_HALF_WIDTH + 0.008;
  return assembleModel(
    repeatAroundY(4, [createPitWall(), curb]),
    createSquareLathe(BLACK, [liningHalfWidth, 0], [liningHalfWidth, -1], [0, -1]),
  );
}

/** A leaf that extends along +x from its hinge on the z axis. */
function createTrapdoorLeaf(): PartTree {
  const width = PIT_HALF_WIDTH - 0.014;
  const planks = createArray(3, (i) =>
    translateParts(
      createExtrusion(PLANK, createRectangle(width / 3 - 0.006, 0.79), 0.03),
      ((i + 0.5) * width) / 3,
      0,
      0,
    ),
  );
  const strap: Pair[] = [
    [0, -0.04],
    [0.29, -0.025],
    [0.35, 0],
    [0.29, 0.025],
    [0, 0.04],
  ];
  const hinges = [-0.24, 0.24].map((y) =>
    translateParts(
      [
        createDecal(DARK_IRON, strap),
        [0.06, 0.17, 0.28].map((x) => translateParts(createStud(STEEL, 0.018), x, 0, 0)),
      ],
      0,
      y,
      0.018,
    ),
  );
  return rotateZToY([planks, hinges], 0);
}

export const buildTrapdoor = () =>
  assembleRiggedModel(
    'trapdoor',
    (['right', 'left'] as const).map((side, i) =>
      translateParts(
        bindToBone(
          `${side} leaf`,
          transformParts(createTrapdoorLeaf(), { rotation: [0, i * Math.PI, 0] }),
        ),
        (2 * i - 1) * (PIT_HALF_WIDTH - 0.008),
        -0.004,
        0,
      ),
    ),
  );

/** Places a copy of `parts` at each point of a 4 by 4 grid on the floor. */
const repeatAtSpikes = (parts: PartTree): PartTree =>
  createArray(16, (i) =>
    translateParts(parts, ((i % 4) - 1.5) * 0.19, 0, (Math.floor(i / 4) - 1.5) * 0.19),
  );

export const buildSpikesBase = () =>
  assembleModel(
    createSquareLathe(IRON, [0.42, 0], [0.41, 0.02], [0.38, 0.02], [0.37, 0.01]),
    createSurface(
      blendMaterials(
        [createMaterial(0x38342f), createMaterial(0x8c8884, { specular: 0.4 })],
        ({ position }) => 0.95 + 0.7 * sampleNoise(position, 4),
      ),
      [4, 4],
      (u, v) => [0.74 * (u - 0.5), 0.01, 0.74 * (0.5 - v)],
    ),
    repeatAtSpikes(rotateZToY(createDisc(BLACK, 0.052, 6), 0.013)),
  );

export const buildSpikes = () =>
  assembleModel(
    repeatAtSpikes(
      createLathe(
        BLOODIED_STEEL,
        [
          [0.03, 0],
          [0.026, 0.27],
          [0, 0.4],
        ],
        4,
        FACETED,
      ),
    ),
  );

const createLauncherEyes = (material: VertexMaterial, z: number): PartTree =>
  [-1, 1].map((side) =>
    translateParts(
      createDecal(material, [
        [side * 0.025, 0.02],
        [side * 0.085, 0.012],
        [side * 0.115, 0.075],
      ]),
      0,
      LAUNCHER_Y,
      z,
    ),
  );

/** A horned bronze mask whose mouth is a barrel. */
export function buildLauncher() {
  const face = mirrorOutline([
    [0, -0.22],
    [0.09, -0.18],
    [0.12, -0.06],
    [0.165, 0.02],
    [0.14, 0.13],
    [0, 0.16],
  ]);
  const features = [-1, 1].map((side) => [
    createTube(
      BRONZE,
      [
        [side * 0.01, 0.03, 0.075],
        [side * 0.07, 0.07, 0.08],
        [side * 0.14, 0.1, 0.055],
      ],
      (t) => 0.022 - 0.01 * t,
      [4, 2],
    ),
    createTube(
      IVORY,
      [
        [side * 0.1, 0.11, 0.04],
        [side * 0.19, 0.14, 0.09],
        [side * 0.2, 0.24, 0.12],
      ],
      (t) => 0.032 * (1 - t),
      [5, 4],
    ),
    transformParts(createSpike(IVORY, 0.018, 0.11), {
      position: [side * 0.075, -0.16, 0.07],
      rotation: [0.3, 0, -side * 0.2],
    }),
  ]);
  return assembleModel(
    translateParts(
      [
        createBoss(DARK_STONE, 8, [0.26, 0], [0.235, 0.025], [0, 0.025]),
        createExtrusion(BRONZE, face, 0.13, 0.028),
        features,
        transformParts(createStud(BRONZE, 0.04), {
          position: [0, -0.005, 0.064],
          scale: [0.9, 1.1, 1.8],
        }),
        translateParts(
          [
            createBoss(IRON, 8, [0.05, 0.06], [0.05, 0.13], [0.06, 0.15], [0.04, 0.15]),
            createBoss(BLACK, 8, [0.04, 0.15], [0, 0.12]),
          ],
          0,
          -0.1,
          0,
        ),
      ],
      0,
      LAUNCHER_Y,
      0,
    ),
    createLauncherEyes(createMaterial(0x380808, { emissive: 1 }), 0.067),
  );
}

export const buildLauncherLight = () =>
  assembleModel(
    createLauncherEyes(createMaterial(0xff4020, { emissive: 1 }), 0.07),
    translateParts(
      createDisc(createMaterial(0xff8030, { emissive: 1 }), 0.034, 8),
      0,
      LAUNCHER_Y - 0.1,
      0.148,
    ),
  );
