// The set pieces that are carved as a person.

import { MathUtils } from 'three';
import { createArray, HALF_PI, type Pair, TAU, type Triple } from '../../math.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createMaterial, type VertexMaterial } from '../parametric/material.ts';
import { mirrorOutline } from '../parametric/outlines.ts';
import { BRONZE } from '../parametric/palette.ts';
import { type PartTree, transformParts } from '../parametric/part.ts';
import {
  createExtrusion,
  createSurface,
  createTorus,
  createTube,
  getItemByFraction,
  SMOOTH,
} from '../parametric/shapes.ts';
import {
  createEllipsoid,
  createSkull,
  createSlab,
  GRANITE,
  MARBLE,
  revolveProfile,
  SIDES,
  stackSlabs,
} from './parts.ts';

const HOOD_SHADOW = createMaterial(0x0c0c10);

/** Rings of [y, half width, half depth, fold depth], from the hem to the neck. */
const ROBE_RINGS = [
  [0, 0.27, 0.22, 0.17],
  [0.05, 0.235, 0.19, 0.19],
  [0.25, 0.205, 0.165, 0.17],
  [0.5, 0.18, 0.145, 0.14],
  [0.72, 0.155, 0.12, 0.1],
  [0.84, 0.125, 0.098, 0.03],
  [0.96, 0.15, 0.115, 0.05],
  [1.08, 0.175, 0.115, 0.03],
  [1.17, 0.15, 0.085, 0],
  [1.22, 0.05, 0.05, 0],
] as const;

/** Rings of [z, half width, half height, center y], from the inside of the hood to its back. */
const HOOD_RINGS = [
  [0.03, 0.055, 0.075, -0.01],
  [0.115, 0.066, 0.092, -0.012],
  [0.12, 0.082, 0.11, -0.008],
  [0.04, 0.102, 0.13, 0],
  [-0.05, 0.095, 0.125, 0],
  [-0.12, 0.05, 0.08, -0.005],
  [-0.15, 0, 0, -0.03],
] as const;

const createRobe = (material: VertexMaterial): PartTree =>
  createSurface(
    material,
    [40, ROBE_RINGS.length - 1],
    (u, v) => {
      const [y, halfWidth, halfDepth, foldDepth] = getItemByFraction(ROBE_RINGS, v);
      const angle = (u % 1) * TAU;
      const fold = Math.abs(Math.sin(5 * angle + 0.9 * Math.sin(3 * angle + 2 * y))) - 0.6;
      const scale = 1 + 1.3 * foldDepth * fold;
      return [scale * halfWidth * Math.sin(angle), y, scale * halfDepth * Math.cos(angle)];
    },
    SMOOTH,
  );

const createHood = (material: VertexMaterial): PartTree => [
  createSurface(
    material,
    [12, HOOD_RINGS.length - 1],
    (u, v) => {
      const [z, halfWidth, halfHeight, y] = getItemByFraction(HOOD_RINGS, v);
      const [sin, cos] = [Math.sin((u % 1) * TAU), Math.cos((u % 1) * TAU)];
      // The hood narrows to a peak over the brow.
      const peak = Math.max(cos, 0);
      return [halfWidth * sin * (1 - 0.3 * peak), y + halfHeight * cos, z + 0.025 * peak ** 4];
    },
    SMOOTH,
  ),
  createEllipsoid(HOOD_SHADOW, [0.062, 0.088, 0.03], [0, -0.01, 0.055]),
];

/** Point down, with its tip at the origin. */
function createGreatsword(material: VertexMaterial): PartTree {
  const blade: Pair[] = [
    [0, 0],
    [0.03, 0.09],
    [0.04, 0.72],
  ];
  const guard: Pair[] = [
    [0, 0.7],
    [0.09, 0.715],
    [0.15, 0.685],
    [0.155, 0.735],
    [0, 0.76],
  ];
  return [
    createExtrusion(material, mirrorOutline(blade), 0.026, 0.012),
    createExtrusion(material, mirrorOutline(guard), 0.04, 0.008),
    revolveProfile(material, 6, 0.016, 0.75, 0.016, 0.93, 0.034, 0.96, 0, 1),
  ];
}

/** A hooded figure 1.42 high, with its hands on the hilt of a sword at z = `swordZ`. */
function createSentinel(swordMaterial: VertexMaterial, swordZ: number): PartTree {
  const createArm = (side: number): PartTree => [
    createTube(
      MARBLE,
      [
        [0.15 * side, 1.13, 0],
        [0.215 * side, 0.98, 0.02],
        [0.19 * side, 0.86, 0.45 * swordZ],
        [0.06 * side, 0.84, swordZ - 0.02],
      ],
      (t) => (t === 1 ? 0.02 : 0.052 + 0.016 * t * t),
      [8, 8],
    ),
    createEllipsoid(MARBLE, [0.042, 0.032, 0.04], [0.018 * side, 0.85 + 0.028 * side, swordZ]),
    createArray(3, (i) =>
      transformParts(revolveProfile(MARBLE, 8, 0.088, 0, 0.075, 0.045, 0.04, 0.07, 0, 0.078), {
        position: [(0.145 + 0.022 * i) * side, 1.125 - 0.042 * i, 0],
        rotation: [0, 0, -(0.35 + 0.2 * i) * side],
        scale: 1 - 0.08 * i,
      }),
    ),
  ];
  return [
    createRobe(MARBLE),
    transformParts(createTorus(MARBLE, 0.115, 0.018, [4, 12]), {
      position: [0, 0.83, 0],
      scale: [1.12, 1, 0.9],
    }),
    SIDES.map(createArm),
    transformParts(createHood(MARBLE), { position: [0, 1.29, 0.015], rotation: [0.22, 0, 0] }),
    transformParts(createGreatsword(swordMaterial), { position: [0, 0, swordZ] }),
  ];
}

/** A raised wing of three rows of feathers, which hang from its leading edge. */
function createWing(side: number): PartTree {
  const getEdgePoint = (t: number): Triple => [
    side * (0.07 + 0.36 * t ** 1.25),
    1.05 + 0.6 * Math.sin(1.85 * t),
    -0.11 - 0.1 * t,
  ];
  const createFeather = (t: number, row: number): PartTree => {
    const length = MathUtils.lerp(0.5, 1.02, t) * ([1, 0.6, 0.3][row] as number);
    const outline: Pair[] = [
      [0, -length],
      [0.036, 0.1 - length],
      [0.022, 0],
    ];
    const [x, y, z] = getEdgePoint(t);
    return transformParts(createExtrusion(MARBLE, mirrorOutline(outline), 0.016 + 0.026 * row), {
      position: [x, y, z],
      rotation: [0, 0.55 * side, side * 0.13 * t * t],
    });
  };
  return [
    createTube(
      MARBLE,
      createArray(6, (i) => getEdgePoint(0.21 * i)),
      (t) => (t === 1 ? 0 : 0.05 - 0.015 * t),
      [6, 10],
    ),
    createArray(3, (row) => createArray(8, (i) => createFeather((i + 1 - 0.3 * row) / 8, row))),
  ];
}

export const buildStatue = () =>
  assembleModel(
    stackSlabs(GRANITE, [0.9, 0.08, 0.9], [0.72, 0.22, 0.72], [0.8, 0.06, 0.8]),
    createSlab(BRONZE, [0.36, 0.12, 0.03], [0, 0.13, 0.355]),
    transformParts([createSentinel(BRONZE, 0.26), SIDES.map(createWing)], {
      position: [0, 0.355, -0.02],
      scale: 1.02,
    }),
  );

/** The effigy lies along x, so that the long side faces the front. */
export const buildSarcophagus = () =>
  assembleModel(
    stackSlabs(GRANITE, [0.96, 0.06, 0.54], [0.84, 0.24, 0.42]),
    SIDES.map((side) => [
      createArray(4, (i) =>
        transformParts(revolveProfile(MARBLE, 6, 0.036, 0, 0.022, 0.035, 0.022, 0.2, 0.038, 0.24), {
          position: [0.27 * (i - 1.5), 0.06, 0.215 * side],
        }),
      ),
      createArray(3, (i) =>
        transformParts(createSkull(), {
          position: [0.27 * (i - 1), 0.12, 0.2 * side],
          rotation: [0, HALF_PI * (1 - side), 0],
          scale: 0.12,
        }),
      ),
    ]),
    transformParts(
      [
        createSlab(MARBLE, [0.52, 0.06, 0.94], [0, 0, 0]),
        createSlab(MARBLE, [0.26, 0.05, 0.16], [0, 0.055, -0.35]),
        transformParts(createSentinel(BRONZE, 0.2), {
          position: [0, 0.1, 0.41],
          rotation: [-HALF_PI, 0, 0],
          scale: 0.59,
        }),
      ],
      { position: [0, 0.3, 0], rotation: [0, HALF_PI + 0.07, 0] },
    ),
  );
