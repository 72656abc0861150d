// The furniture of a market, a storeroom, a guardroom and a treasury.

import { createArray, HALF_PI } from '../../../math.ts';
import { assembleModel } from '../../../models/parametric/assemble.ts';
import { createCoinPile } from '../../../models/parametric/coin-pile.ts';
import { createJewel, createSpike } from '../../../models/parametric/jewels.ts';
import { createMaterial } from '../../../models/parametric/material.ts';
import { mirrorOutline } from '../../../models/parametric/outlines.ts';
import { EMERALD, IRON, RUBY, STEEL } from '../../../models/parametric/palette.ts';
import { type PartTree, rotateYToZ, transformParts } from '../../../models/parametric/part.ts';
import { createDecal, createTwoSidedSurface } from '../../../models/parametric/shapes.ts';
import { getJitter } from '../../../noise.ts';
import {
  CRIMSON,
  createAssortedMaterial,
  createCloth,
  GILT,
  GRANITE,
  LINEN,
  MARBLE,
  OAK,
  OLD_COINS,
  PINE,
  WALNUT,
} from './materials.ts';
import {
  createBox,
  createCandle,
  createCrate,
  createPole,
  createSack,
  createTable,
  placeParts,
  revolveProfile,
  scatterParts,
} from './parts.ts';

const WARES = createAssortedMaterial([0xc04830, 0x3888a0, 0xd8a838, 0x68a048, 0x9858a8], 0.15);
const FLARE_PAPER = createMaterial(0xd83020, { emissive: 0.25, partVariation: 0.2 });
const LAMP_GLASS = createMaterial(0xffd078, { emissive: 1 });
const PEWTER = createMaterial(0x8c9094, { specular: 0.7 });

const createJar = (size: number): PartTree =>
  transformParts(revolveProfile(WARES, 5, [0.25, 0, 0.42, 0.5, 0.16, 0.85, 0.24, 1]), {
    scale: size,
  });

/** A counter of wares under a striped awning, which overhangs above the camera. */
export const buildStall = () =>
  assembleModel(
    createBox(PINE, [0.62, 0.33, 0.24], [0, 0, 0.05]),
    createBox(createCloth(0x2c5870), [0.5, 0.14, 0.25], [0, 0.2, 0.05]),
    [-0.3, 0.3].map((x) => createPole(OAK, 0.018, [x, 0, -0.04], [x, 1.2, -0.04])),
    createBox(OAK, [0.6, 0.025, 0.1], [0, 0.62, -0.02]),
    createArray(7, (i) =>
      createTwoSidedSurface(i % 2 ? LINEN : CRIMSON, [2, 3], (u, v) => [
        0.108 * (i - 3.5 + u),
        v === 0 ? 0.86 - 0.035 * Math.sin(Math.PI * u) : 0.93 + 0.66 * (v - 1 / 3) ** 1.5,
        0.36 - 0.62 * Math.max(0, v - 1 / 3),
      ]),
    ),
    createArray(4, (i) =>
      placeParts(createJar(0.12 + getJitter(0.03, i)), [0.14 * (i - 1.5), 0.34, 0.08]),
    ),
    createArray(3, (i) => placeParts(createJar(0.1), [0.17 * (i - 1), 0.645, -0.02])),
  );

/** Hangs from its origin. */
export const buildLantern = () =>
  assembleModel(
    createPole(IRON, 0.005, [0, 0, 0], [0, 1.2, 0]),
    revolveProfile(IRON, 6, [0.075, -0.05, 0, 0.02]),
    revolveProfile(LAMP_GLASS, 6, [0.04, -0.17, 0.06, -0.05]),
    revolveProfile(IRON, 6, [0, -0.21, 0.05, -0.17]),
  );

export const buildSacks = () =>
  assembleModel(scatterParts(4, [0.04, 0.2], (i) => createSack(0.27 - 0.03 * i)));

export const buildCrates = () =>
  assembleModel(
    placeParts(createCrate(0.28), [-0.1, 0, 0], 0.1),
    placeParts(createCrate(0.19), [0.17, 0, 0.03], -0.3),
    placeParts(createSack(0.15), [0.17, 0.19, 0.03]),
  );

/** Casks on their sides, in a pyramid. */
export function buildCasks() {
  const cask = rotateYToZ([
    revolveProfile(OAK, 8, [0.125, -0.08, 0.145, 0, 0.128, 0.07]),
    revolveProfile(IRON, 8, [0.132, 0.06, 0.125, 0.085, 0.11, 0.08]),
    revolveProfile(PINE, 8, [0.11, 0.075, 0, 0.075]),
  ]);
  return assembleModel(
    [0.14, 0.44].map((y) => [-0.15, 0.15].map((x) => placeParts(cask, [x, y, 0]))),
    placeParts(cask, [0, 0.7, 0]),
    createBox(WALNUT, [0.64, 0.03, 0.18], [0, 0.275, 0]),
  );
}

const createFlare = (length: number): PartTree => [
  revolveProfile(FLARE_PAPER, 4, [0.02, 0, 0.02, length]),
  revolveProfile(LINEN, 4, [0.028, length, 0, length + 0.06]),
];

export const buildFlareCrate = () =>
  assembleModel(
    createCrate(0.24),
    placeParts(
      scatterParts(7, [0.02, 0.09], (i) =>
        transformParts(createFlare(0.16), { rotation: [getJitter(0.35, i), 0, 0] }),
      ),
      [0, 0.2, 0],
    ),
  );

const createRack = (): PartTree => [
  [-0.29, 0.29].map((x) => createBox(WALNUT, [0.04, 0.8, 0.1], [x, 0, 0])),
  [0.08, 0.66].map((y) => createBox(OAK, [0.62, 0.045, 0.04], [0, y, 0.04])),
];

export const buildFlareRack = () =>
  assembleModel(
    createRack(),
    createArray(7, (i) => {
      const [x, y] = [0.072 * (i - 3), 0.62 + getJitter(0.1, i)];
      return [
        createPole(PINE, 0.006, [x, 0, 0], [x, y, 0]),
        placeParts(createFlare(0.2), [x, y, 0], i, 1.4),
      ];
    }),
  );

export function buildWeaponRack() {
  const shield = mirrorOutline([
    [0, -0.19],
    [0.12, -0.06],
    [0.135, 0.14],
  ]);
  return assembleModel(
    createRack(),
    createArray(5, (i) => {
      const [x, y] = [0.1 * (i - 2), 0.95 + getJitter(0.09, i)];
      return [
        createPole(PINE, 0.01, [0.8 * x, 0, 0], [x, y, 0]),
        transformParts(createSpike(STEEL, 0.034, 0.18), {
          position: [x, y - 0.01, 0],
          scale: [1, 1, 0.3],
        }),
      ];
    }),
    placeParts(createDecal(STEEL, shield), [0, 0.46, 0.065]),
    placeParts(createDecal(CRIMSON, shield), [0, 0.46, 0.068], 0, 0.86),
    rotateYToZ(revolveProfile(GILT, 6, [0.05, 0, 0, 0.02]), [0, 0.48, 0.068]),
  );
}

export const buildFeastTable = () =>
  assembleModel(
    createTable(OAK, 0.28),
    createBox(OAK, [0.46, 0.02, 0.09], [0, 0.14, 0.21]),
    [-0.18, 0.18].map((x) => createBox(OAK, [0.025, 0.14, 0.07], [x, 0, 0.21])),
    [-0.2, 0.08].map((x) =>
      placeParts(revolveProfile(PEWTER, 5, [0.026, 0, 0.022, 0.07, 0, 0.06]), [x, 0.28, 0.06]),
    ),
    placeParts(createJar(0.15), [0.2, 0.28, -0.04]),
    placeParts(createCandle(0.08), [-0.06, 0.28, 0]),
  );

export const buildCot = () =>
  assembleModel(
    createBox(OAK, [0.6, 0.04, 0.27], [0, 0.08, 0]),
    [-0.3, 0.3].map((x) => createBox(WALNUT, [0.03, 0.2 - 0.15 * x, 0.29], [x, 0, 0])),
    createBox(LINEN, [0.14, 0.07, 0.2], [-0.2, 0.12, 0], 0.15),
    createBox(createCloth(0x40586c), [0.4, 0.1, 0.29], [0.07, 0.065, 0]),
  );

/** A closed chest with iron bands. */
const createStrongbox = (): PartTree => [
  createBox(WALNUT, [0.3, 0.14, 0.18]),
  transformParts(revolveProfile(WALNUT, 6, [0, -0.15, 0.095, -0.15, 0.095, 0.15, 0, 0.15]), {
    position: [0, 0.14, 0],
    rotation: [0, 0, HALF_PI],
    scale: [0.7, 1, 1],
  }),
  [-0.1, 0.1].map((x) => createBox(GILT, [0.025, 0.185, 0.195], [x, 0, 0])),
  createBox(GILT, [0.045, 0.055, 0.01], [0, 0.1, 0.095]),
];

export const buildStrongboxes = () =>
  assembleModel(
    placeParts(createStrongbox(), [-0.06, 0, 0], 0.1, 1.25),
    placeParts(createCoinPile(0.13, 0.09, 22, 0.02, OLD_COINS), [0.19, 0, 0.1]),
  );

export const buildGoldHeap = () =>
  assembleModel(
    createCoinPile(0.27, 0.15, 110, 0.024, OLD_COINS),
    [RUBY, EMERALD].map((gem, i) =>
      transformParts(createJewel(gem, 0.022, 4), {
        position: [0.2 * i - 0.1, 0.1, 0.1],
        rotation: [0.7, i, 0],
      }),
    ),
  );

/** A stone throne on a step, with a padded back under a carved gable. */
export const buildThrone = () =>
  assembleModel(
    createBox(GRANITE, [0.5, 0.06, 0.32], [0, 0, 0.07]),
    createBox(GRANITE, [0.36, 0.18, 0.22], [0, 0.06, 0.05]),
    createBox(MARBLE, [0.38, 0.03, 0.25], [0, 0.24, 0.06]),
    createBox(CRIMSON, [0.29, 0.03, 0.2], [0, 0.27, 0.07]),
    createBox(GRANITE, [0.34, 0.5, 0.04], [0, 0.27, -0.05]),
    createArray(9, (i) =>
      placeParts(rotateYToZ(revolveProfile(CRIMSON, 4, [0.062, 0, 0.04, 0.02, 0, 0.026])), [
        0.085 * ((i % 3) - 1),
        0.39 + 0.125 * Math.floor(i / 3),
        -0.03,
      ]),
    ),
    createArray(3, (i) =>
      createBox(
        i % 2 ? GRANITE : MARBLE,
        [0.37 - 0.11 * i, 0.045, 0.06],
        [0, 0.74 + 0.045 * i, -0.05],
      ),
    ),
    placeParts(revolveProfile(GILT, 4, [0, 0, 0.035, 0.04, 0, 0.11]), [0, 0.87, -0.05]),
    [-0.2, 0.2].map((x) => [
      createBox(GRANITE, [0.055, 0.3, 0.22], [x, 0.06, 0.06]),
      createBox(MARBLE, [0.075, 0.035, 0.27], [x, 0.36, 0.07]),
      placeParts(revolveProfile(MARBLE, 5, [0.04, 0, 0.03, 0.74, 0.05, 0.78]), [x, 0.06, -0.04]),
      placeParts(revolveProfile(GILT, 5, [0.04, 0, 0, 0.1]), [x, 0.84, -0.04]),
    ]),
  );
