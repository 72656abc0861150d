import { MathUtils } from 'three';
import { createArray, type Pair, TAU, type Triple } from '../../math.ts';
import { hashToUnit, sampleNoise } from '../../noise.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createSpike } from '../parametric/jewels.ts';
import { blendMaterials, createEmissiveGradient } from '../parametric/material.ts';
import { createRectangle, getArchHeight } from '../parametric/outlines.ts';
import { GOLD, IRON } from '../parametric/palette.ts';
import { type PartTree, transformParts } from '../parametric/part.ts';
import {
  createExtrusion,
  createLathe,
  createSurface,
  getItemByFraction,
  SMOOTH,
} from '../parametric/shapes.ts';

const BACKDROP_Z = -0.5;

const SKY = createEmissiveGradient(
  [0x3c8ce8, 0x84c4f8, 0xd4ecff, 0xfff8dc, 0xffffff],
  ({ position }) => {
    const haze = 1.25 - position.y;
    const sun = 1 - Math.hypot(position.x - 0.13, position.y - 0.8) / 0.26;
    const cloud = sampleNoise({ x: position.x, y: position.y * 3, z: position.z }, 3) - 0.3;
    return Math.max(haze * 0.95, sun * 1.5, haze + Math.max(cloud, 0));
  },
);
const PEAKS = createEmissiveGradient(
  [0xb8d4e4, 0x7898cc, 0xffffff],
  ({ position }) => (position.y - 0.46) / 0.26,
);
const MEADOW = createEmissiveGradient(
  [0x306828, 0x80b040, 0xdce890],
  ({ position }) =>
    0.15 + position.y * 0.9 + 0.25 * sampleNoise({ ...position, y: position.y * 3 }, 6),
);
const FLANKS = blendMaterials([MEADOW, SKY], ({ position }) => (position.y - 0.42) / 0.15);
const ROAD = createEmissiveGradient(
  [0xd8b070, 0xfff0c0],
  ({ position }) => 0.4 + position.y + 0.2 * sampleNoise(position, 14),
);
const FIR = createEmissiveGradient([0x1c4c2c, 0x58983c], ({ normal }) => 0.4 + 0.6 * normal.x);

/**
 * Forced perspective: the terrain rises toward camera height as it recedes, so half a square looks
 * like a landscape. It rises earlier at the sides, to hide the bottom edge of the sky.
 */
const getTerrainPoint = (x: number, depthFraction: number, lift = 0): Triple => [
  x,
  0.003 +
    lift +
    depthFraction ** (1.5 - 3 * x * x) * (0.48 + 0.035 * Math.sin(x * 8 + depthFraction * 7)),
  0.44 * -depthFraction + lift,
];

/** The sky covers the archway's sides as well as its back, so it is visible from any angle. */
function createSky(): PartTree {
  const outline = [
    [-0.5, 0],
    [-0.5, 0.4],
    [-0.5, 0.6],
    ...createArray(
      17,
      (i): Pair => [-0.5 * Math.cos((i * TAU) / 32), 0.8 + 0.5 * Math.sin((i * TAU) / 32)],
    ),
    [0.5, 0.6],
    [0.5, 0.4],
    [0.5, 0],
  ] as const;
  return [
    createSurface(SKY, [20, 22], (u, v) => [
      u - 0.5,
      MathUtils.lerp(0.4, getArchHeight(u - 0.5), v),
      BACKDROP_Z,
    ]),
    createSurface(FLANKS, [outline.length - 1, 5], (u, v) => {
      const [x, y] = getItemByFraction(outline, 1 - u);
      const inset = 1 - 0.04 * v - 0.004;
      return [x * inset, y * inset, v * BACKDROP_Z];
    }),
  ];
}

/** One leaf of the gate, with its hinge on the y axis. */
const createGateLeaf = (): PartTree => [
  createArray(5, (i) => {
    const top = 0.78 + 0.07 * i;
    const bar = [
      createLathe(
        IRON,
        [
          [0.009, 0.02],
          [0.009, top],
        ],
        4,
        SMOOTH,
      ),
      transformParts(createSpike(GOLD, 0.02, 0.08), { position: [0, top - 0.01, 0] }),
    ];
    return transformParts(bar, { position: [i * 0.07, 0, 0] });
  }),
  [0.3, 0.72].map((y) =>
    transformParts(createExtrusion(IRON, createRectangle(0.3, 0.03), 0.022), {
      position: [0.14, y, 0],
    }),
  ),
];

export function buildExit() {
  const fir = createArray(3, (i) =>
    createLathe(
      FIR,
      [
        [0.3 - 0.07 * i, 0.25 * i],
        [0, 0.5 + 0.25 * i],
      ],
      6,
      SMOOTH,
    ),
  );
  const trees: Pair[] = [
    [-0.2, 0.72],
    [-0.28, 0.62],
    [-0.13, 0.9],
    [0.24, 0.7],
    [0.19, 0.85],
    [0.3, 0.86],
  ];
  return assembleModel(
    createSky(),
    createSurface(PEAKS, [24, 1], (u, v) => [
      u - 0.5,
      0.42 + v * (0.12 + 0.15 * Math.abs(u - 0.6) + 0.09 * hashToUnit(u)),
      -0.47,
    ]),
    createSurface(MEADOW, [14, 12], (u, v) => getTerrainPoint(u - 0.5, v)),
    createSurface(ROAD, [2, 24], (u, v) =>
      getTerrainPoint(
        0.09 * v * Math.sin(v * 9) + (u - 0.5) * (0.6 * (1 - v) ** 1.4 + 0.01),
        v,
        0.006,
      ),
    ),
    trees.map(([x, depthFraction]) =>
      transformParts(fir, {
        position: getTerrainPoint(x, depthFraction),
        scale: 0.36 - 0.28 * depthFraction,
      }),
    ),
    transformParts(createGateLeaf(), { position: [-0.41, 0, 0.08], rotation: [0, 1.15, 0] }),
    transformParts(createGateLeaf(), {
      position: [0.41, 0, 0.08],
      rotation: [0, Math.PI - 1.15, 0],
    }),
  );
}
