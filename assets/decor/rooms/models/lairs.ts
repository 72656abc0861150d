// What monsters keep in their rooms.

import { createArray, fromCylindrical, TAU } from '../../../math.ts';
import { assembleModel } from '../../../models/parametric/assemble.ts';
import { createSpike } from '../../../models/parametric/jewels.ts';
import { createRock } from '../../../models/parametric/masonry.ts';
import {
  blendMaterials,
  createEmissiveGradient,
  createMaterial,
} from '../../../models/parametric/material.ts';
import { createPolygon } from '../../../models/parametric/outlines.ts';
import { IRON } from '../../../models/parametric/palette.ts';
import { type PartTree, repeatAroundY, transformParts } from '../../../models/parametric/part.ts';
import { createRune } from '../../../models/parametric/runes.ts';
import {
  createDecal,
  createLathe,
  createSurface,
  createTube,
  toFlatShaded,
} from '../../../models/parametric/shapes.ts';
import { getJitter, hashToUnit } from '../../../noise.ts';
import { createSkull } from '../../props/remains.ts';
import { BASALT, BONE, BURLAP, CRIMSON, createCloth, GRANITE, OAK, WALNUT } from './materials.ts';
import { createFlame, createPole, placeParts, revolveProfile, scatterParts } from './parts.ts';

const BREW = createEmissiveGradient([0x309020, 0xb0ff60], ({ v }) => v);
const EGGSHELL = blendMaterials(
  [0x305040, 0xa8c098].map((color) => createMaterial(color, { specular: 0.3, mottle: 0.3 })),
  ({ v }) => v,
);
const HOT_BASALT = blendMaterials(
  [
    createMaterial(0xffa030, { emissive: 1 }),
    createMaterial(0x701404, { emissive: 0.9 }),
    BASALT,
    BASALT,
  ],
  ({ worldY }) => worldY / 0.8,
);

const createHornedSkull = (): PartTree => [
  createSkull(),
  [-1, 1].map((side) =>
    createTube(
      BONE,
      [
        [0.02 * side, 0.05, 0],
        [0.07 * side, 0.06, 0],
        [0.075 * side, 0.12, 0.01],
      ],
      (t) => 0.012 * (1 - t),
      [3, 3],
    ),
  ),
];

/** A painted hide in a frame of poles, under a horned skull. */
export const buildWarBanner = () =>
  assembleModel(
    [-1, 1].map((side) => [
      createPole(WALNUT, 0.018, [0.24 * side, 0, 0], [0.29 * side, 1.1, 0]),
      placeParts(createSpike(BONE, 0.022, 0.13), [0.29 * side, 1.08, 0]),
    ]),
    [0.3, 0.95].map((y) => createPole(WALNUT, 0.015, [-0.33, y, 0.02], [0.33, y + 0.02, 0.02])),
    transformParts(
      createDecal(
        createCloth(0x987850),
        createPolygon(16, (i) => (i % 4 === 2 ? 0.39 : 0.25 + getJitter(0.025, i))),
      ),
      { position: [0, 0.63, 0.01], scale: [0.95, 1.18, 1] },
    ),
    placeParts(createRune(CRIMSON, 6, 0.3), [0, 0.62, 0.014]),
    placeParts(createHornedSkull(), [0, 0.92, 0.05], 0, 2.2),
  );

export const buildSkullPike = () =>
  assembleModel(
    createRock(GRANITE, 0.1, 3),
    createPole(WALNUT, 0.012, [0, 0, 0], [0.01, 0.8, 0]),
    createSurface(CRIMSON, [2, 2], (u, v) => [
      0.09 * (u - 0.5),
      0.42 + 0.28 * v - (u === 0.5 ? 0.06 * (1 - v) : 0),
      0.016,
    ]),
    placeParts(createHornedSkull(), [0.01, 0.7, 0], 0, 1.5),
  );

export const buildBonePile = () =>
  assembleModel(
    revolveProfile(createCloth(0x50463a), 7, [0.24, 0, 0.12, 0.09, 0, 0.12]),
    placeParts(createSkull(), [0, 0.1, 0.02], 0.2, 1.6),
    placeParts(createSkull(), [-0.14, 0.01, 0.16], -0.4, 1.4),
    createArray(12, (i) =>
      createTube(
        BONE,
        [
          fromCylindrical(0.27, 2.4 * i, 0.012),
          fromCylindrical(0.09, 2.4 * i + getJitter(1.4, i), 0.11 + 0.05 * hashToUnit(i)),
        ],
        () => 0.011,
        [3, 1],
      ),
    ),
  );

/** The ribs of a large animal, standing against a wall. */
export const buildRibcage = () =>
  assembleModel(
    createArray(5, (i) => {
      const [x, height] = [0.125 * (i - 2), 1 - 0.07 * (i - 1.5) ** 2];
      return createTube(
        BONE,
        [
          [x, 0, 0.12],
          [x, 0.3 * height, -0.03],
          [1.1 * x, 0.75 * height, -0.05],
          [1.25 * x, height + 0.05, 0.07],
        ],
        (t) => 0.036 * (1 - t * t),
        [4, 5],
      );
    }),
    createPole(BONE, 0.04, [-0.32, 0.03, 0.12], [0.3, 0.03, 0.12]),
    placeParts(createHornedSkull(), [0.02, 0, 0.22], 0.3, 3),
  );

const createFire = (): PartTree => [
  repeatAroundY(4, createPole(WALNUT, 0.018, [0, 0.01, 0.13], [0.02, 0.09, -0.02])),
  scatterParts(5, [0, 0.08], (i) => createFlame(0.27 - 0.035 * i)),
];

export const buildCampfire = () =>
  assembleModel(
    createFire(),
    repeatAroundY(7, (i) => placeParts(createRock(GRANITE, 0.05, i), [0, 0.02, 0.16], i)),
  );

export const buildCauldron = () =>
  assembleModel(
    transformParts(createFire(), { scale: [1.5, 0.6, 1.5] }),
    revolveProfile(
      IRON,
      9,
      [0.06, 0.09, 0.16, 0.16, 0.17, 0.25, 0.14, 0.32, 0.165, 0.345, 0.135, 0.34],
    ),
    revolveProfile(BREW, 9, [0.14, 0.335, 0, 0.36]),
    repeatAroundY(3, createPole(IRON, 0.014, [0, 0, 0.16], [0, 0.16, 0.13])),
    createPole(OAK, 0.009, [0, 0.3, 0], [0.1, 0.48, -0.05]),
  );

/** Hangs from its origin. */
export const buildCage = () =>
  assembleModel(
    createPole(IRON, 0.007, [0, 0, 0], [0, 1.2, 0]),
    repeatAroundY(
      7,
      createTube(
        IRON,
        [
          [0, 0, 0],
          [0, -0.12, 0.11],
          [0, -0.42, 0.12],
        ],
        () => 0.007,
        [3, 3],
      ),
    ),
    revolveProfile(IRON, 7, [0, -0.44, 0.13, -0.43, 0.13, -0.41]),
    revolveProfile(IRON, 7, [0.128, -0.23, 0.128, -0.21]),
    placeParts(createSkull(), [0, -0.41, 0.03], 0, 1.7),
  );

export const buildNest = () =>
  assembleModel(
    revolveProfile(BURLAP, 8, [0.25, 0, 0.21, 0.08, 0.13, 0.03, 0, 0.02]),
    repeatAroundY(9, (i) =>
      createTube(
        OAK,
        [
          [-0.17, 0.02, 0.23],
          [0.16, 0.1 + getJitter(0.04, i), 0.2],
        ],
        () => 0.009,
        [3, 1],
      ),
    ),
    scatterParts(3, [0.06, 0.11], () =>
      revolveProfile(EGGSHELL, 6, [0.03, 0.02, 0.07, 0.08, 0.055, 0.17, 0, 0.22]),
    ),
  );

/** Columns of basalt that glow at the base. */
export const buildSpires = () =>
  assembleModel(
    createArray(6, (i) => {
      const height = 1.15 - 0.3 * Math.abs(i - 2.6) + getJitter(0.08, i);
      const spire = createLathe(
        HOT_BASALT,
        [
          [0.085, 0],
          [0.08, 0.25 * height],
          [0.06, 0.75 * height],
          [0, height],
        ],
        5,
      );
      return transformParts(toFlatShaded(spire), {
        position: [0.105 * (i - 2.5), 0, 0.03 * (i % 2)],
        rotation: [0, (i * TAU) / 7, 0],
      });
    }),
  );
