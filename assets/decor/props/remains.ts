import { createArray, fromCylindrical, GOLDEN_ANGLE, HALF_PI } from '../../math.ts';
import { assembleModel } from '../../models/parametric/assemble.ts';
import { createRock, createRockMaterial } from '../../models/parametric/masonry.ts';
import { blendMaterials, createMaterial } from '../../models/parametric/material.ts';
import { createPolygon } from '../../models/parametric/outlines.ts';
import { BLACK } from '../../models/parametric/palette.ts';
import { type PartTree, transformParts } from '../../models/parametric/part.ts';
import {
  createDecal,
  createExtrusion,
  createLathe,
  createTube,
  SMOOTH,
} from '../../models/parametric/shapes.ts';
import { getJitter, hashToUnit } from '../../noise.ts';

const BONE = createMaterial(0xc4b898, { mottle: 0.22, partVariation: 0.08 });
export const GREY_ROCK = createRockMaterial(0x444444, 0x868480);

export function createSkull(): PartTree {
  const socket = createDecal(
    BLACK,
    createPolygon(5, () => 0.0085),
  );
  return [
    transformParts(
      createLathe(
        BONE,
        [
          [0, 0.012],
          [0.025, 0.02],
          [0.031, 0.043],
          [0.022, 0.064],
          [0, 0.072],
        ],
        7,
        SMOOTH,
      ),
      { scale: [1, 1, 1.15] },
    ),
    transformParts(
      createExtrusion(
        BONE,
        [
          [-0.013, 0],
          [0.013, 0],
          [0.025, 0.028],
          [0.022, 0.05],
          [-0.022, 0.05],
          [-0.025, 0.028],
        ],
        0.03,
      ),
      { position: [0, 0, 0.021] },
    ),
    [-1, 1].map((side) => transformParts(socket, { position: [0.012 * side, 0.036, 0.037] })),
    transformParts(
      createDecal(BLACK, [
        [-0.004, 0.017],
        [0.004, 0.017],
        [0, 0.028],
      ]),
      { position: [0, 0, 0.037] },
    ),
  ];
}

export const createLongBone = (length: number): PartTree =>
  transformParts(
    createLathe(
      BONE,
      [
        [0, 0],
        [0.013, 0.008],
        [0.005, 0.028],
        [0.005, length - 0.028],
        [0.012, length - 0.008],
        [0, length],
      ],
      3,
      SMOOTH,
    ),
    { position: [length / 2, 0.01, 0], rotation: [0, 0, HALF_PI] },
  );

const createRibs = (): PartTree =>
  createArray(4, (i) => {
    const size = 0.058 - 0.004 * (i - 1) ** 2;
    const x = 0.028 * i;
    return createTube(
      BONE,
      [
        [x, 0, -size],
        [x + 0.008, size, -0.5 * size],
        [x + 0.008, size, 0.5 * size],
        [x, 0, size],
      ],
      () => 0.006,
      [3, 4],
    );
  });

export const buildBones = () =>
  assembleModel(
    transformParts(createSkull(), {
      position: [-0.13, 0, 0.02],
      rotation: [-0.25, 0.5, 0.15],
      scale: 1.2,
    }),
    transformParts(createRibs(), { position: [-0.04, 0, 0], rotation: [0, 0.2, 0] }),
    createArray(3, (i) =>
      transformParts(createLongBone(0.16), {
        position: [0.17 - 0.09 * i * (i - 1), 0.004 * i, 0.02 + 0.05 * i],
        rotation: [0, 0.9 * i - 0.4, 0],
      }),
    ),
  );

/** A skeleton lying along the x axis, for a burial shelf. */
export const buildSkeleton = () =>
  assembleModel(
    transformParts(createSkull(), {
      position: [-0.23, 0.005, 0],
      rotation: [-0.3, 0.6, 0],
      scale: 1.25,
    }),
    transformParts(createRibs(), { position: [-0.15, 0, 0], scale: [1.2, 1.25, 1] }),
    createArray(4, (i) =>
      transformParts(createLongBone(0.15), {
        position: [0.06 + 0.14 * (i % 2), 0.018, i < 2 ? 0.04 : 0],
        rotation: [0, getJitter(0.2, i), i % 2 ? -0.25 : 0.25],
      }),
    ),
  );

export const buildSkullPile = () =>
  assembleModel(
    [-1, 1, 0].map((column, i) =>
      transformParts(createSkull(), {
        position: [0.046 * column, column === 0 ? 0.075 : 0, column === 0 ? -0.012 : 0],
        rotation: [-0.15, 0.4 * column, getJitter(0.2, i)],
        scale: 1.45,
      }),
    ),
  );

/** A stone slab that divides a niche. */
export const buildShelf = () =>
  assembleModel(
    createExtrusion(
      GREY_ROCK,
      [
        [-0.39, 0],
        [0.39, 0],
        [0.39, 0.035],
        [-0.39, 0.035],
      ],
      0.19,
      0.006,
    ),
  );

/** Dressed blocks that have fallen from a vault. */
export const buildFallenBlocks = () =>
  assembleModel(
    createArray(6, (i) => {
      const size = 0.11 / (1 + 0.3 * i);
      const outline = createPolygon(4, (corner) => size * (1 + getJitter(0.2, i, corner)));
      return transformParts(createExtrusion(GREY_ROCK, outline, 1.9 * size, 0.1 * size), {
        position: [0.085 * Math.ceil(i / 2) * (i % 2 ? 1.2 : -1.2), 0.55 * size, 0.03 * (i % 3)],
        rotation: [getJitter(0.3, i), 1.2 + 0.8 * i, 0.75],
      });
    }),
  );

export const buildRubble = () =>
  assembleModel(
    createArray(9, (i) => {
      const radius = 0.075 / (1 + 0.36 * i);
      const [x, , z] = fromCylindrical(0.055 * Math.sqrt(i) + 0.01 * i, i * GOLDEN_ANGLE, 0);
      return transformParts(createRock(GREY_ROCK, radius, i), {
        position: [x, 0.4 * radius, 0.55 * z],
        rotation: [0, i, getJitter(0.4, i)],
      });
    }),
  );

const CAP = blendMaterials(
  [createMaterial(0xa0ffe0, { emissive: 1 }), createMaterial(0x14505c, { emissive: 0.25 })],
  ({ v }) => Math.sqrt(v),
);
const STALK = blendMaterials(
  [createMaterial(0x48503c), createMaterial(0x8cc8b0, { emissive: 0.6 })],
  ({ v }) => v,
);

export const buildToadstools = () =>
  assembleModel(
    createArray(7, (i) => {
      const toadstool = [
        createLathe(
          STALK,
          [
            [0.008, 0],
            [0.005, 0.07],
          ],
          3,
          SMOOTH,
        ),
        createLathe(
          CAP,
          [
            [0.032, 0.062],
            [0.026, 0.076],
            [0, 0.094],
          ],
          6,
          SMOOTH,
        ),
      ];
      return transformParts(toadstool, {
        position: [0.045 * (i - 3) + getJitter(0.02, i), 0, 0.07 * hashToUnit(i, 1)],
        rotation: [0.2, 0, 0.1 * (3 - i)],
        scale: 1.35 - 0.22 * Math.abs(i - 3) - 0.4 * hashToUnit(i, 2),
      });
    }),
  );
