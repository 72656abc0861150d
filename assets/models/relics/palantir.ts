import { TAU } from '../../math.ts';
import { assembleModel } from '../parametric/assemble.ts';
import {
  blendMaterials,
  createEmissiveGradient,
  createGlassGradient,
  type MaterialInput,
} from '../parametric/material.ts';
import { BRONZE, IRON } from '../parametric/palette.ts';
import { repeatAroundY, transformParts } from '../parametric/part.ts';
import { createLathe, createSphere, createTube } from '../parametric/shapes.ts';
import { sampleSwirl } from '../parametric/swirl.ts';

const RADIUS = 0.095;

const STORM = createGlassGradient(
  [0x020208, 0x0c1428, 0x40608c],
  ({ position }) => 1.4 * sampleSwirl(position, RADIUS) - 0.25,
  0.7,
);
/** 1 at the center of the fire, on the front and the back, falling to 0 around it. */
const getHeat = ({ position }: MaterialInput) =>
  1.25 - Math.hypot(position.x, position.y) / 0.05 + 0.5 * (sampleSwirl(position, RADIUS) - 0.5);
const DEPTHS = blendMaterials(
  [STORM, createEmissiveGradient([0x500808, 0xf05810, 0xffe890], getHeat)],
  (input) => 3 * getHeat(input) + 0.4,
);

/** A black sphere with a fiery core, held by bronze talons. */
export function buildPalantir() {
  const talon = createTube(
    BRONZE,
    [
      [0, -0.12, 0.015],
      [0, -0.098, 0.06],
      [0, -0.05, 0.1],
      [0, 0.01, 0.106],
      [0, 0.05, 0.09],
    ],
    (t) => 0.014 * (1 - t * t),
    [5, 10],
  );
  return assembleModel(
    transformParts(createSphere(DEPTHS, RADIUS, 9), { position: [0, 0.005, 0] }),
    transformParts(repeatAroundY(4, talon), { rotation: [0, TAU / 8, 0] }),
    createLathe(
      IRON,
      [
        [0, -0.14],
        [0.035, -0.12],
        [0.05, -0.09],
      ],
      10,
    ),
  );
}
