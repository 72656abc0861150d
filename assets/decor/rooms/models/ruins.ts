// Stonework and plants.

import { createArray, fromCylindrical, HALF_PI, TAU } from '../../../math.ts';
import { assembleModel } from '../../../models/parametric/assemble.ts';
import { createRock, MOSSY_STONE } from '../../../models/parametric/masonry.ts';
import {
  blendMaterials,
  createGlassGradient,
  createMaterial,
} from '../../../models/parametric/material.ts';
import { mirrorOutline } from '../../../models/parametric/outlines.ts';
import { BRONZE } from '../../../models/parametric/palette.ts';
import { type PartTree, rotateYToZ, transformParts } from '../../../models/parametric/part.ts';
import {
  createExtrusion,
  createSurface,
  createTube,
  createTwoSidedSurface,
} from '../../../models/parametric/shapes.ts';
import { getJitter, hashToUnit } from '../../../noise.ts';
import { GRANITE, MARBLE, OAK } from './materials.ts';
import { createBox, createCandle, placeParts, revolveProfile, scatterParts } from './parts.ts';

const SPRING_WATER = createGlassGradient([0x2888b0, 0xb0f0ff], ({ v }) => v);
const FROND = blendMaterials(
  [0x14301c, 0x58a040].map((color) =>
    createMaterial(color, { emissive: 0.1, partVariation: 0.25 }),
  ),
  ({ v }) => v,
);

/** A fluted shaft with a jagged top. */
const createShaft = (height: number): PartTree => [
  createSurface(
    MARBLE,
    [14, 2],
    (u, v) => {
      const index = Math.round(14 * u) % 14;
      return fromCylindrical(
        index % 2 ? 0.078 : 0.09,
        (u % 1) * TAU,
        v * (height + getJitter(0.06, index)),
      );
    },
    0.3,
  ),
  placeParts(createRock(MARBLE, 0.066, 2), [0, height - 0.05, 0]),
];

const createDebris = (count: number, innerRadius: number, outerRadius: number): PartTree =>
  scatterParts(count, [innerRadius, outerRadius], (i) =>
    placeParts(createRock(GRANITE, 0.035 + 0.05 * hashToUnit(i, 5), i), [0, 0.015, 0]),
  );

export const buildBrokenColumns = () =>
  assembleModel(
    [1, 0.52].map((height, i) =>
      placeParts(
        [createBox(MARBLE, [0.23, 0.08, 0.22]), createShaft(height)],
        [0.3 * i - 0.15, 0, 0],
      ),
    ),
    placeParts(createDebris(3, 0.05, 0.2), [0, 0, 0.2]),
  );

export const buildFallenColumn = () =>
  assembleModel(
    transformParts([createShaft(0.42), createBox(MARBLE, [0.22, 0.06, 0.22], [0, -0.06, 0])], {
      position: [0.2, 0.1, 0],
      rotation: [0, 0.2, HALF_PI + 0.05],
    }),
    createDebris(5, 0.12, 0.28),
  );

/** Lies around the hole in a floor. */
export const buildDebrisRing = () => assembleModel(createDebris(18, 0.55, 1.05));

/** Pit props that hold up a failing wall. */
export const buildShoring = () =>
  assembleModel(
    [-1, 1].map((side) => createBox(OAK, [0.07, 1.1, 0.07], [0.25 * side, 0, 0])),
    createBox(OAK, [0.68, 0.08, 0.09], [0, 1.08, 0]),
    [-1, 1].map((side) =>
      transformParts(createBox(OAK, [0.06, 0.95, 0.02]), {
        position: [0.25 * side, 0.2, 0.05 + 0.01 * side],
        rotation: [0, 0, 0.56 * side],
      }),
    ),
    placeParts(createDebris(5, 0, 0.24), [0, 0, 0.14]),
  );

export const buildFountain = () =>
  assembleModel(
    placeParts(
      createExtrusion(
        MOSSY_STONE,
        mirrorOutline([
          [0.27, 0],
          [0.27, 0.45],
          [0.25, 0.8],
          [0.15, 0.98],
          [0, 1.06],
        ]),
        0.08,
        0.015,
      ),
      [0, 0, -0.03],
    ),
    rotateYToZ(
      revolveProfile(BRONZE, 8, [0.1, 0, 0.07, 0.035, 0.03, 0.06, 0, 0.04]),
      [0, 0.74, 0.01],
    ),
    createTube(
      SPRING_WATER,
      [
        [0, 0.74, 0.05],
        [0, 0.62, 0.11],
        [0, 0.26, 0.14],
      ],
      (t) => 0.014 + 0.012 * t,
      [4, 4],
    ),
    placeParts(
      [
        revolveProfile(
          MARBLE,
          10,
          [0.13, 0, 0.08, 0.1, 0.24, 0.24, 0.25, 0.29, 0.215, 0.29, 0.21, 0.26],
        ),
        revolveProfile(SPRING_WATER, 10, [0.215, 0.275, 0, 0.275]),
      ],
      [0, 0, 0.15],
    ),
  );

export const buildFerns = () =>
  assembleModel(
    createArray(13, (i) =>
      placeParts(
        createTwoSidedSurface(FROND, [1, 4], (u, v) => [
          (0.5 - u) * 0.075 * Math.sin(0.3 + (Math.PI - 0.3) * v),
          (0.2 + 0.017 * i) * Math.sin(2.1 * v),
          (0.33 - 0.016 * i) * v,
        ]),
        [0, 0, 0],
        2.4 * i,
      ),
    ),
  );

export const buildSarcophagus = () =>
  assembleModel(
    createBox(GRANITE, [0.62, 0.04, 0.3]),
    createBox(GRANITE, [0.55, 0.2, 0.24], [0, 0.04, 0]),
    [-0.17, 0, 0.17].map((x) => createBox(MARBLE, [0.12, 0.12, 0.255], [x, 0.08, 0])),
    createBox(MARBLE, [0.6, 0.04, 0.28], [0, 0.24, 0], 0.06),
    transformParts(
      revolveProfile(
        MARBLE,
        6,
        [0, 0, 0.05, 0.01, 0.05, 0.14, 0.085, 0.34, 0.025, 0.39, 0.05, 0.44, 0, 0.49],
      ),
      { position: [0.24, 0.295, 0], rotation: [0, 0, HALF_PI] },
    ),
    [-0.26, 0.26].map((x) => placeParts(createCandle(0.07), [x, 0.28, 0.1])),
  );
