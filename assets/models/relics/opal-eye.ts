import { createArray } from '../../math.ts';
import { getJitter, sampleNoise } from '../../noise.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createSpike } from '../parametric/jewels.ts';
import { createGlassGradient, createMaterial } from '../parametric/material.ts';
import { BRIGHT_GOLD, SAPPHIRE } from '../parametric/palette.ts';
import { repeatAroundY, repeatAroundZ, rotateYToZ, transformParts } from '../parametric/part.ts';
import { createLathe, createSphere, createTorus, createTube } from '../parametric/shapes.ts';

const OPAL = createGlassGradient(
  [0xf8b8e0, 0xf4f4ff, 0xa8f0e8, 0xfff0b8],
  ({ position }) => 0.45 + 0.6 * sampleNoise(position, 30),
  0.55,
);
const IRIS = createGlassGradient(
  [0xffe040, 0x20e0a0, 0x2080f8, 0x8020c0],
  ({ position }) => Math.hypot(position.x, position.z) / 0.032 - 0.5 + getJitter(0.2, ...position),
);

/** An opal eye between gold lids, with an iris on each side. */
export function buildOpalEye() {
  const lid = createTube(
    BRIGHT_GOLD,
    [
      [-0.135, 0, 0],
      [-0.07, 0.047, 0],
      [0, 0.066, 0],
      [0.07, 0.047, 0],
      [0.135, 0, 0],
    ],
    (t) => 0.005 + 0.009 * Math.sin(t * Math.PI),
    [6, 16],
  );
  const lashes = createArray(5, (i) =>
    transformParts(createSpike(BRIGHT_GOLD, 0.009, 0.055), {
      position: [(i - 2) * 0.04, 0.066 - 0.006 * (i - 2) ** 2, 0],
      rotation: [0, 0, (2 - i) * 0.35],
    }),
  );
  const iris = [
    createLathe(
      IRIS,
      [
        [0.05, 0.028],
        [0.04, 0.042],
        [0.03, 0.049],
        [0.018, 0.053],
      ],
      24,
    ),
    createLathe(
      createMaterial(0x080410, { specular: 1 }),
      [
        [0.019, 0.053],
        [0, 0.056],
      ],
      12,
    ),
    transformParts(createTorus(BRIGHT_GOLD, 0.05, 0.004, [4, 20]), { position: [0, 0.032, 0] }),
  ];
  return assembleModel(
    transformParts(createSphere(OPAL, 0.06, 5), { scale: [1.9, 1, 0.58] }),
    repeatAroundZ(2, lid),
    lashes,
    repeatAroundY(2, rotateYToZ(iris)),
    transformParts(createSpike(SAPPHIRE, 0.015, 0.055), { position: [0, -0.13, 0] }),
  );
}
