import type { Vector3Like } from 'three';
import { fromCylindrical, type Pair, TAU } from '../../math.ts';
import { getJitter, sampleNoise } from '../../noise.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createRingBlock, MOSSY_STONE, STONE } from '../parametric/masonry.ts';
import { createGlassGradient } from '../parametric/material.ts';
import { repeatAroundY, transformParts } from '../parametric/part.ts';
import {
  createLathe,
  createSurface,
  createTorus,
  createTube,
  SMOOTH,
} from '../parametric/shapes.ts';

const WATER_Y = 0.085;
const STONE_COUNT = 12;

const sampleRipple = ({ x, z }: Vector3Like) =>
  Math.sin(Math.hypot(x, z) * 75 + 2 * sampleNoise({ x, y: 0, z }, 6));
const WATER = createGlassGradient(
  [0x06305c, 0x0c78a8, 0x38c8e0, 0xd0ffff],
  ({ position }) => 0.85 - 1.3 * Math.hypot(position.x, position.z) + 0.2 * sampleRipple(position),
);
const WATER_JET = createGlassGradient(
  [0x2ca8d8, 0xe0ffff],
  ({ position, seed }) => 0.55 + 0.5 * sampleNoise(position, 22, seed),
);

const FOUNTAIN_PROFILE: Pair[] = [
  [0.085, 0.06],
  [0.075, 0.12],
  [0.04, 0.15],
  [0.036, 0.22],
  [0.055, 0.24],
  [0.04, 0.26],
  [0.11, 0.29],
  [0.145, 0.335],
  [0.158, 0.34],
  [0.158, 0.362],
  [0.135, 0.362],
  [0.12, 0.34],
];

export function buildPool() {
  const stream = createTube(
    WATER_JET,
    [
      [0, 0.345, 0.15],
      [0, 0.33, 0.2],
      [0, 0.23, 0.255],
      [0, WATER_Y, 0.28],
    ],
    (t) => 0.009 - 0.003 * t,
    [4, 7],
  );
  const spray = createTube(
    WATER_JET,
    [
      [0, 0.35, 0],
      [0, 0.46, 0.012],
      [0, 0.51, 0.035],
      [0, 0.5, 0.065],
      [0, 0.44, 0.09],
      [0, 0.35, 0.1],
    ],
    (t) => 0.012 - 0.009 * t,
    [4, 14],
  );
  const splash = transformParts(createTorus(WATER_JET, 0.026, 0.006, [3, 7]), {
    position: [0, WATER_Y + 0.004, 0.28],
  });
  return assembleModel(
    repeatAroundY(STONE_COUNT, (i) =>
      transformParts(
        createRingBlock(MOSSY_STONE, STONE_COUNT, [0.39, 0.495], 0.135, [3, 2, 1], i),
        {
          position: [0, 0.12 + getJitter(0.006, i), 0],
        },
      ),
    ),
    createSurface(
      WATER,
      [24, 17],
      (u, v) => fromCylindrical(0.41 - 0.35 * v, (u % 1) * TAU, WATER_Y + 0.004 * Math.sin(v * 26)),
      SMOOTH,
    ),
    createLathe(STONE, FOUNTAIN_PROFILE, 12),
    createLathe(
      WATER_JET,
      [
        [0.135, 0.353],
        [0, 0.356],
      ],
      12,
    ),
    transformParts(repeatAroundY(4, [stream, splash]), { rotation: [0, TAU / 8, 0] }),
    repeatAroundY(5, spray),
  );
}
