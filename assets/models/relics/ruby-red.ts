import { assembleModel } from '../parametric/assemble.ts';
import { createBrilliant, createSpike } from '../parametric/jewels.ts';
import { BRIGHT_GOLD, RUBY } from '../parametric/palette.ts';
import { repeatAroundY, repeatAroundZ, rotateYToZ, transformParts } from '../parametric/part.ts';
import { createSphere, createTorus } from '../parametric/shapes.ts';

/** A brilliant-cut ruby in a gold sunburst. */
export const buildRubyRed = () =>
  assembleModel(
    repeatAroundY(
      2,
      rotateYToZ(
        transformParts(createBrilliant(RUBY, 0.08), { scale: [1, 0.8, 1] }),
        [0, 0, 0.022],
      ),
    ),
    rotateYToZ(createTorus(BRIGHT_GOLD, 0.082, 0.012, [6, 24])),
    repeatAroundZ(12, (i) =>
      transformParts(createSpike(BRIGHT_GOLD, 0.016, i % 2 ? 0.045 : 0.065), {
        position: [0, 0.075, 0],
      }),
    ),
    repeatAroundY(
      2,
      repeatAroundZ(
        8,
        transformParts(createSphere(BRIGHT_GOLD, 0.009, 0), { position: [0, 0.076, 0.018] }),
      ),
    ),
  );
