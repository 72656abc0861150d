import type { Pair } from '../../math.ts';
import { getJitter, hashToUnit } from '../../noise.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createStud } from '../parametric/jewels.ts';
import { createEmissiveGradient } from '../parametric/material.ts';
import { SAPPHIRE, SILVER } from '../parametric/palette.ts';
import { repeatAroundY, transformParts } from '../parametric/part.ts';
import { createHelixPoints, createLathe, createTube } from '../parametric/shapes.ts';

const FLAME = createEmissiveGradient(
  [0xf0ffff, 0x68d8ff, 0x1c70ff, 0x2820c8],
  ({ position, seed }) => (position.y + 0.06) / 0.19 + getJitter(0.18, seed),
);

/** A blue flame in a silver dish. */
export function buildBlueFlame() {
  const createFlameTongue = (offset: number, height: number, radius: number) =>
    createTube(
      FLAME,
      createHelixPoints(0.55, (t) => [
        offset * Math.sin(0.5 + t * 2.2) + 0.008 * Math.sin(t * 9),
        height * t - 0.07,
      ]),
      (t) => radius * Math.sin(0.6 + t * 2.54) * (1 - 0.5 * t),
      [6, 10],
    );
  const dish: Pair[] = [
    [0, -0.135],
    [0.014, -0.115],
    [0.009, -0.105],
    [0.05, -0.09],
    [0.074, -0.062],
    [0.082, -0.058],
    [0.07, -0.055],
    [0, -0.07],
  ];
  return assembleModel(
    createLathe(SILVER, dish, 16),
    repeatAroundY(
      8,
      transformParts(createStud(SAPPHIRE, 0.01), {
        position: [0, -0.077, 0.062],
        rotation: [0.7, 0, 0],
      }),
    ),
    createFlameTongue(0.012, 0.21, 0.042),
    repeatAroundY(6, (i) => createFlameTongue(0.046, 0.11 + 0.06 * hashToUnit(i), 0.022)),
  );
}
