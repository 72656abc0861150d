// The furniture of a library, a laboratory and a shrine.

import { createArray, fromCylindrical, TAU } from '../../../math.ts';
import { assembleModel } from '../../../models/parametric/assemble.ts';
import { createRock } from '../../../models/parametric/masonry.ts';
import { createGemMaterial, createMaterial } from '../../../models/parametric/material.ts';
import { createPolygon, createRectangle } from '../../../models/parametric/outlines.ts';
import { BRONZE, IRON } from '../../../models/parametric/palette.ts';
import { type PartTree, repeatAroundY, transformParts } from '../../../models/parametric/part.ts';
import { createRune } from '../../../models/parametric/runes.ts';
import { createDecal, createSurface } from '../../../models/parametric/shapes.ts';
import { getJitter, hashToUnit } from '../../../noise.ts';
import {
  ARCANE_LIGHT,
  BASALT,
  CRIMSON,
  createAssortedMaterial,
  createCloth,
  GILT,
  LINEN,
  MARBLE,
  WALNUT,
} from './materials.ts';
import {
  createBox,
  createCandle,
  createPole,
  createTable,
  placeParts,
  revolveProfile,
  scatterParts,
} from './parts.ts';

const BINDING = createAssortedMaterial([
  0x902820, 0x28507c, 0x3c6838, 0xa88040, 0x602c58, 0xb8a47c,
]);
const POTION = createAssortedMaterial([0x40e070, 0xf04050, 0x50a0ff, 0xf0b030, 0xc060f0], 0.7);
const AMETHYST = createGemMaterial([0x301068, 0x9048e8, 0xf0d0ff], 0.8);
const SHELF_HEIGHTS = [0.08, 0.34, 0.6, 0.86];

/** An open case, 0.15 deep. `createRow` returns the contents of one shelf. */
const createShelves = (createRow: (rowIndex: number) => PartTree): PartTree => [
  placeParts(createDecal(createMaterial(0x1c120c), createRectangle(0.56, 1.12)), [0, 0.56, -0.07]),
  [-0.28, 0.28].map((x) => createBox(WALNUT, [0.04, 1.12, 0.15], [x, 0, 0])),
  createBox(WALNUT, [0.66, 0.06, 0.19], [0, 1.1, 0.01]),
  SHELF_HEIGHTS.map((y, i) => [
    createBox(WALNUT, [0.52, 0.03, 0.145], [0, y - 0.03, 0]),
    placeParts(createRow(i), [0, y, 0]),
  ]),
];

/** Only the rounded spine, which is all that shows on a shelf. */
const createSpine = (width: number, height: number): PartTree =>
  createSurface(
    BINDING,
    [2, 1],
    (u, v) => [width * (u - 0.5), height * v, u === 0.5 ? 0.02 : 0],
    3,
  );

export const buildBookcase = () =>
  assembleModel(
    createShelves((row) =>
      createArray(11, (i) =>
        hashToUnit(row, i, 1) < 0.1
          ? []
          : placeParts(createSpine(0.044, 0.15 + 0.06 * hashToUnit(row, i)), [
              0.046 * (i - 5),
              0,
              0.04,
            ]),
      ),
    ),
  );

const createBottle = (seed: number): PartTree => {
  const [radius, height] = [0.028 + 0.016 * hashToUnit(seed), 0.15 + getJitter(0.04, seed, 1)];
  return revolveProfile(POTION, 5, [
    0.8 * radius,
    0,
    radius,
    0.4 * height,
    0.009,
    0.7 * height,
    0.012,
    height,
  ]);
};

export const buildPotionShelves = () =>
  assembleModel(
    createShelves((row) =>
      row === 0
        ? createBox(BINDING, [0.3, 0.14, 0.11])
        : createArray(3, (i) =>
            placeParts(createBottle(4 * row + i), [
              0.16 * (i - 1) + getJitter(0.03, row, i),
              0,
              0.02,
            ]),
          ),
    ),
  );

const createBookStack = (count: number): PartTree =>
  createArray(count, (i) =>
    createBox(BINDING, [0.14, 0.034, 0.1], [0, 0.036 * i, 0], getJitter(0.5, i, count)),
  );

export const buildBookPiles = () =>
  assembleModel(
    scatterParts(3, [0, 0.19], (i) => createBookStack(6 - 2 * i)),
    placeParts(createCandle(0.06), [0, 0.215, 0]),
  );

export const buildDesk = () =>
  assembleModel(
    createTable(WALNUT, 0.3),
    placeParts(createBookStack(3), [-0.19, 0.3, 0]),
    [-1, 1].map((side) =>
      transformParts(createBox(LINEN, [0.09, 0.012, 0.13]), {
        position: [0.044 * side, 0.33, 0.02],
        rotation: [0.5, 0, 0.15 * side],
      }),
    ),
    placeParts(createBottle(3), [0.14, 0.3, -0.06]),
    placeParts(createCandle(0.09), [0.23, 0.3, 0.04]),
  );

export const buildCandelabrum = () =>
  assembleModel(
    revolveProfile(
      BRONZE,
      5,
      [0.09, 0, 0.016, 0.06, 0.012, 0.3, 0.028, 0.33, 0.012, 0.36, 0.012, 0.72],
    ),
    placeParts(createCandle(0.1), [0, 0.72, 0]),
    repeatAroundY(3, [
      createPole(BRONZE, 0.007, [0, 0.6, 0], [0, 0.6, 0.06], [0, 0.68, 0.078]),
      placeParts(createCandle(0.08), [0, 0.68, 0.078]),
    ]),
  );

/** Hangs from its origin. */
export const buildChandelier = () =>
  assembleModel(
    revolveProfile(IRON, 8, [0.2, -0.33, 0.21, -0.3, 0.19, -0.3, 0.2, -0.33]),
    createPole(IRON, 0.006, [0, 0, 0], [0, 1.2, 0]),
    repeatAroundY(3, createPole(IRON, 0.005, [0, -0.3, 0.2], [0, 0, 0])),
    repeatAroundY(6, placeParts(createCandle(0.07), [0, -0.3, 0.2])),
  );

/** An altar below a gilded sun on a hanging. */
export const buildAltar = () =>
  assembleModel(
    createBox(MARBLE, [0.6, 0.05, 0.26], [0, 0, 0.04]),
    createBox(MARBLE, [0.48, 0.26, 0.18], [0, 0.05, 0.03]),
    createBox(MARBLE, [0.58, 0.04, 0.24], [0, 0.31, 0.04]),
    createBox(CRIMSON, [0.24, 0.2, 0.25], [0, 0.155, 0.04]),
    createSurface(
      createCloth(0x342064),
      [10, 2],
      (u, v) => [0.56 * (u - 0.5), 0.35 + 0.85 * v, -0.06 + 0.014 * Math.cos(5 * TAU * u)],
      3,
    ),
    createPole(GILT, 0.014, [-0.32, 1.2, -0.05], [0.32, 1.2, -0.05]),
    placeParts(
      createDecal(
        GILT,
        createPolygon(24, (i) => (i % 2 ? 0.1 : 0.21 - 0.025 * (i % 4))),
      ),
      [0, 0.84, -0.035],
    ),
    placeParts(
      createDecal(
        ARCANE_LIGHT,
        createPolygon(8, () => 0.055),
      ),
      [0, 0.84, -0.03],
    ),
    [-0.24, -0.17, 0.17, 0.24].map((x) =>
      placeParts(createCandle(0.6 * Math.abs(x)), [x, 0.35, 0.04]),
    ),
    placeParts(
      revolveProfile(GILT, 6, [0.04, 0, 0.01, 0.04, 0.06, 0.1, 0, 0.08]),
      [0, 0.355, 0.05],
    ),
  );

export const buildObelisk = () =>
  assembleModel(
    createBox(BASALT, [0.34, 0.1, 0.22]),
    transformParts(
      placeParts(
        revolveProfile(BASALT, 4, [0.17, 0.1, 0.145, 0.55, 0.12, 1.02, 0, 1.2]),
        [0, 0, 0],
        TAU / 8,
      ),
      { scale: [1, 1, 0.66] },
    ),
    createArray(5, (i) =>
      placeParts(createRune(ARCANE_LIGHT, i + 1, 0.115), [0, 0.25 + 0.165 * i, 0.08 - 0.004 * i]),
    ),
  );

export const buildCrystals = () =>
  assembleModel(
    createRock(BASALT, 0.13, 1),
    createArray(7, (i) =>
      transformParts(revolveProfile(AMETHYST, 4, [0.03, 0, 0.055, 0.32, 0, 0.44]), {
        position: fromCylindrical(i ? 0.06 : 0, 2.4 * i, 0.02),
        rotation: [i ? 0.3 + 0.08 * i : 0.05, 2.4 * i, 0],
        scale: 1 - 0.085 * i,
      }),
    ),
  );
