import { HALF_PI, type Pair } from '../../math.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createStud } from '../parametric/jewels.ts';
import { BRIGHT_GOLD, RUBY } from '../parametric/palette.ts';
import {
  type PartTree,
  repeatAroundY,
  repeatAroundZ,
  rotateYToZ,
  transformParts,
} from '../parametric/part.ts';
import { createExtrusion, createLathe, createTorus } from '../parametric/shapes.ts';

const SHAFT: Pair[] = [
  [0, -0.135],
  [0.01, -0.122],
  [0.009, -0.005],
  [0.02, 0.008],
  [0.009, 0.02],
  [0.007, 0.05],
];
const BIT: Pair[] = [
  [0, -0.115],
  [0.06, -0.115],
  [0.06, -0.098],
  [0.036, -0.098],
  [0.036, -0.082],
  [0.06, -0.082],
  [0.06, -0.062],
  [0, -0.062],
];

/** Lays an upright key on its bit and bow, leaning back, so that its outline faces +z. */
export const layKeyOnSide = (...parts: PartTree[]): PartTree =>
  transformParts(parts, { rotation: [-0.45, 0, -HALF_PI] });

export function buildKey() {
  const loop = rotateYToZ(createTorus(BRIGHT_GOLD, 0.025, 0.008, [4, 10]), [0, 0.033, 0]);

  const stone = repeatAroundY(
    2,
    transformParts(createStud(RUBY, 0.021), { position: [0, 0, 0.008] }),
  );
  return assembleModel(
    layKeyOnSide(
      transformParts([repeatAroundZ(3, loop), stone], { position: [0, 0.068, 0] }),
      createLathe(BRIGHT_GOLD, SHAFT, 6, 1.2),
      createExtrusion(BRIGHT_GOLD, BIT, 0.014, 0.004),
    ),
  );
}
