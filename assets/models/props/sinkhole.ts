import { Vector3 } from 'three';
import { createArray, fromCylindrical, GOLDEN_ANGLE, TAU } from '../../math.ts';
import { getJitter, hashToUnit, sampleNoise } from '../../noise.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createRock, createRockMaterial, fadeWithDepth } from '../parametric/masonry.ts';
import { blendMaterials, createMaterial } from '../parametric/material.ts';
import { repeatAroundY, transformParts } from '../parametric/part.ts';
import { createSurface, createTube } from '../parametric/shapes.ts';

const DEPTH = 1;
/** Wider than the hole in the floor, whose edge hides the top of the shaft. */
const OPENING_RADIUS = 0.48;

const STRATA = blendMaterials(
  [0x30261c, 0x5c4c3c, 0x847058].map((color) =>
    createMaterial(color, { emissive: 0.15, mottle: 0.35 }),
  ),
  ({ position }) => 0.5 + 0.4 * Math.sin(42 * position.y + 3 * sampleNoise(position, 4)),
);
const EARTH = fadeWithDepth(STRATA, 0.4);
const ROOT = fadeWithDepth(createMaterial(0x9c8460, { emissive: 0.2, partVariation: 0.2 }), 0.5);
const CHIPS = createRockMaterial(0x38363a, 0x8c8884);

export function buildSinkhole() {
  const shaft = createSurface(
    EARTH,
    [24, 7],
    (u, v) => {
      const azimuth = (u % 1) * TAU;
      const y = -0.02 - DEPTH * v ** 2.2;
      const displacement =
        0.06 *
        Math.min(v * 6, 1) *
        sampleNoise(new Vector3(...fromCylindrical(0.4, azimuth, y * 2)), 6);
      return fromCylindrical(v === 1 ? 0 : OPENING_RADIUS - 0.12 * v + displacement, azimuth, y);
    },
    0.5,
  );
  const createRoot = (i: number) =>
    createTube(
      ROOT,
      createArray(5, (k) => [getJitter(0.04, i, k), -0.06 - k * 0.08, 0.42 - 0.06 * Math.sqrt(k)]),
      (t) => 0.012 * (1 - t),
      [3, 4],
    );
  return assembleModel(
    shaft,
    repeatAroundY(6, createRoot),
    createArray(12, (i) =>
      transformParts(createRock(CHIPS, 0.014 + 0.03 * hashToUnit(i) ** 2, i), {
        position: fromCylindrical(0.455, i * GOLDEN_ANGLE + getJitter(0.2, i), 0.008),
        rotation: [0, i, 0],
      }),
    ),
  );
}
