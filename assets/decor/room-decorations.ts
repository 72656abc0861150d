import { createArray } from '../math.ts';
import type { DecorImageName } from './atlas.ts';
import {
  createCrossedQuads,
  createFloorModel,
  createFloorQuad,
  createLight,
  createModel,
  createQuad,
  type Decoration,
} from './decoration.ts';
import { createHalo } from './wall-decorations.ts';

// Decorations for floors, ceilings and room corners.

export const RUBBLE: Decoration = createFloorModel('rubble', [0.05, 0.17], [0.62, 0.42]);
/** It lies clear of the forge's gutters. */
export const SLAG: Decoration = createFloorModel('rubble', [0.15, 0.24], [0.45, 0.24], 0.8);
export const BONES: Decoration = createFloorModel('bones', [-0.05, 0.18], [0.6, 0.3], 1, 0.3);
export const STRAW: Decoration = [createFloorQuad('straw', [0.1, 0.26], [0.7, 0.55])];
export const PUDDLE: Decoration = [
  createFloorQuad('puddle', [0, 0.42], [0.9, 0.75], { isReflective: true }),
];
export const FALLEN_BLOCKS: Decoration = createFloorModel('fallen-blocks', [0, 0.17], [0.85, 0.5]);
/** It is at the foot of a wall, where no plate or trapdoor can be. */
export const FLOOR_DRAIN: Decoration = [
  createFloorQuad('puddle', [0, 0.26], [0.9, 0.52], { isReflective: true }),
  createFloorQuad('grate', [0, 0.15], [0.3, 0.2], { color: [0.2, 0.19, 0.18] }),
];

/** Hangs from a passage's ceiling at `top`, and ends well above the camera. */
export const createHanging = (image: DecorImageName, top = 1.31): Decoration =>
  createCrossedQuads(image, [0, top - 0.26, 0.5], [0.7, 0.52]);

const CHAIN_SECTION_LENGTH = 0.6;

/** A chain in the center of a cell, from `bottom` up to at least `top`. */
const createChain = (bottom: number, top: number): Decoration =>
  createArray(Math.ceil((top - bottom) / CHAIN_SECTION_LENGTH), (i) =>
    createCrossedQuads(
      'chain',
      [0, bottom + (i + 0.5) * CHAIN_SECTION_LENGTH, 0.5],
      [0.075, CHAIN_SECTION_LENGTH],
    ),
  ).flat();

export const DAYLIGHT_SHAFT: Decoration = [{ kind: 'shaft' }];
export const CHANDELIER: Decoration = [
  createModel('chandelier', [0, 1.5, 0.5]),
  ...createChain(1.9, 2.5),
  createLight([0, 1.55, 0.5], [6, 2.9, 0.8], 3),
];
export const CRUCIBLE: Decoration = [
  createModel('crucible', [0, 1.35, 0.5]),
  ...createChain(1.75, 3.3),
  createLight([0, 1.85, 0.5], [8, 2.2, 0.35], 2.4),
];
export const LONG_CHAIN = createChain(1.3, 3.3);

/** Two back-to-back quads in the upper corner of an arch. */
export const COBWEB: Decoration = [
  createQuad('web', [0.46, 0.97, 0.42], [0, 0, 0.27], [0, 0.25, 0], { emissive: 0.15 }),
  createQuad('web', [0.46, 0.97, 0.42], [0, -0.25, 0], [0, 0, -0.27], { emissive: 0.15 }),
];

/** A ceiling grate at `height`, with its light shaft and floor pattern. */
export function createSkylight(height: number, size: number): Decoration {
  return [
    createFloorQuad('grate-light', [0, 0.5], [1.6 * size, 1.6 * size], {
      color: [0.1, 0.15, 0.21],
      emissive: 1,
      isAdditive: true,
    }),
    createQuad('grate', [0, height, 0.5], [size / 2, 0, 0], [0, 0, size / 2], { emissive: 1 }),
    ...createCrossedQuads('light-shaft', [0, 0.56 * height, 0.5], [1.5 * size, 0.88 * height], {
      color: [0.24, 0.36, 0.52],
      emissive: 1,
      isAdditive: true,
    }),
    createLight([0, 0.5, 0.5], [0.7, 1.5, 3], 2.2),
  ];
}

// Corner decorations assume that the corner is on the right. The camera stays 0.45 from a room's
// corners, so they can be tall.

export const STATUE: Decoration = createFloorModel(
  'mourner',
  [0.3, 0.2],
  [0.6, 0.6],
  0.78,
  -Math.PI / 4,
);
export const BARRELS: Decoration = [
  ...createFloorModel('barrel', [0.32, 0.17], [0.55, 0.55], 1.3),
  ...createFloorModel('barrel', [0.07, 0.15], [0.42, 0.42], 1, 1),
];
export const URNS: Decoration = createFloorModel('urns', [0.27, 0.2], [0.6, 0.5], 1.6, -0.7);
export const RUBBLE_PILE: Decoration = createFloorModel(
  'rubble',
  [0.22, 0.24],
  [0.9, 0.7],
  1.7,
  -0.7,
);
export const ANVIL: Decoration = createFloorModel('anvil', [0.24, 0.24], [0.6, 0.6], 1.4, -0.6);
export const BRAZIER: Decoration = [
  ...createFloorModel('brazier', [0.27, 0.23], [0.5, 0.5], 1.2),
  ...createHalo([0.27, 0.45, 0.23], [0.6, 0.2, 0.03], 0.4),
  createLight([0.22, 0.52, 0.28], [5, 1.2, 0.2], 1.5),
];
export const TOADSTOOLS: Decoration = [
  createModel('toadstools', [0.22, 0, 0.2], 1.9, -0.7),
  createLight([0.15, 0.3, 0.35], [0.3, 3.2, 2.7], 1.6),
];
