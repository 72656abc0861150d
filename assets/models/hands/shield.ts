import { createArray, type Pair, TAU } from '../../math.ts';
import { FIBER_SPECULAR } from '../format.ts';
import { createStud } from '../parametric/jewels.ts';
import { createMaterial } from '../parametric/material.ts';
import { IRON, STEEL } from '../parametric/palette.ts';
import { type PartTree, repeatAroundZ, rotateYToZ, transformParts } from '../parametric/part.ts';
import { createLathe, createSurface } from '../parametric/shapes.ts';
import { AGED_BRASS } from './materials.ts';

const RADIUS = 0.125;
const SECTOR_COUNT = 8;
const PAINTS = [0x24406c, 0x8c8068].map((color) =>
  createMaterial(color, { specular: FIBER_SPECULAR, mottle: 0.35 }),
);
const RIM: Pair[] = [
  [RADIUS + 0.004, -0.008],
  [RADIUS + 0.002, 0.005],
  [RADIUS - 0.015, 0.008],
];
const BOSS: Pair[] = [
  [0.044, 0.016],
  [0.033, 0.022],
  [0.024, 0.04],
  [0, 0.048],
];

/** A round shield that faces +z, with no back. */
export function createShield(): PartTree {
  const sectors = createArray(SECTOR_COUNT, (i) =>
    createSurface(PAINTS[i % 2] ?? IRON, [3, 2], (u, v) => {
      const angle = ((i - u) * TAU) / SECTOR_COUNT;
      return [RADIUS * v * Math.cos(angle), RADIUS * v * Math.sin(angle), 0.018 * (1 - v * v)];
    }),
  );
  const rivet = transformParts(createStud(AGED_BRASS, 0.005), {
    position: [0, RADIUS - 0.006, 0.007],
  });
  return [
    sectors,
    rotateYToZ([createLathe(IRON, RIM, 24), createLathe(STEEL, BOSS, 12)]),
    repeatAroundZ(12, rivet),
  ];
}
