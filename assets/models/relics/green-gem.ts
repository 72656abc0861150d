import type { Pair } from '../../math.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createSparkle } from '../parametric/jewels.ts';
import { BRIGHT_GOLD, EMERALD, RUBY } from '../parametric/palette.ts';
import { transformParts } from '../parametric/part.ts';
import {
  createHelixPoints,
  createLathe,
  createSphere,
  createTube,
  FACETED,
} from '../parametric/shapes.ts';

const GEM_PROFILE: Pair[] = [
  [0, -0.13],
  [0.04, -0.1],
  [0.058, -0.06],
  [0.063, 0],
  [0.058, 0.06],
  [0.04, 0.1],
  [0, 0.13],
];

/** A long emerald in the coils of a golden serpent. */
export function buildGreenGem() {
  const coils = createHelixPoints(2, (t) => [0.068 - 0.03 * (1 - t) ** 6, 0.17 * t - 0.105]);
  const head = [
    transformParts(createSphere(BRIGHT_GOLD, 0.019, 2), { scale: [1.7, 0.9, 1] }),
    transformParts(createSphere(RUBY, 0.005, 0), { position: [0.008, 0.007, 0.015] }),
  ];
  return assembleModel(
    createLathe(EMERALD, GEM_PROFILE, 8, FACETED),
    createTube(BRIGHT_GOLD, coils, (t) => 0.011 * Math.min(t * 4, 1), [6, 48]),
    transformParts(head, { position: [0.012, 0.069, 0.068], rotation: [0, 0, 0.3] }),
    transformParts(createSparkle(0x80ffa0, 0.03), { position: [-0.04, 0.1, 0.03] }),
  );
}
