import { createArray } from '../../math.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createPlinth, STONE } from '../parametric/masonry.ts';
import { createMaterial } from '../parametric/material.ts';
import { transformParts } from '../parametric/part.ts';
import { createLathe } from '../parametric/shapes.ts';
import { createRailing, createSpiralFlight } from '../parametric/spiral-stairs.ts';

const CEILING_HEIGHT = 2.1;
const STEP_COUNT = 19;
const RISE = CEILING_HEIGHT / STEP_COUNT;
const DRUM_COUNT = 7;
/** Slightly emissive, or the upper steps would render black. */
const TREAD = createMaterial(0xa09888, { emissive: 0.35, partVariation: 0.14, mottle: 0.3 });
const RISER = createMaterial(0x4c4844, { emissive: 0.3, partVariation: 0.12, mottle: 0.25 });

export function buildStairsUp() {
  const drumHeight = CEILING_HEIGHT / DRUM_COUNT;
  const drum = createLathe(
    STONE,
    [
      [0.065, 0],
      [0.082, 0.015],
      [0.082, drumHeight - 0.015],
      [0.065, drumHeight],
    ],
    8,
    0.5,
  );
  return assembleModel(
    createPlinth(0.17, 0.1),
    createArray(DRUM_COUNT, (i) => transformParts(drum, { position: [0, i * drumHeight, 0] })),
    transformParts(
      [
        createSpiralFlight([TREAD, RISER], STEP_COUNT, RISE, 0.49),
        createRailing(STEP_COUNT - 2, RISE, 0.45, 0.27),
      ],
      {
        rotation: [0, -0.3, 0],
      },
    ),
  );
}
