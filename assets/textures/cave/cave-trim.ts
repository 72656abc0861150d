import { MathUtils } from 'three';
import type { Rgb } from '../../lighting-presets.ts';
import { createSeededRandom, createTilingNoise, sampleMap } from '../noise.ts';
import type { StoneNoiseMaps } from '../noise-maps.ts';
import { bakeOcclusion, mixColors, paintRelief, scaleColor, type Texel } from '../painting.ts';
import { type ReliefMap, TRIM_SIZE_PX, TRIM_STRIP_PX } from '../relief.ts';
import { CALCITE } from './rock.ts';

const { smoothstep } = MathUtils;

const STAINED_CALCITE: Rgb = [0.3, 0.33, 0.35];
const OAK: Rgb = [0.47, 0.37, 0.27];

/** The strips are flowstone, a hewn timber, boards, and flowstone again. */
export function paintCaveTrim({ medium, fine, grit, streaks }: StoneNoiseMaps): ReliefMap {
  const grain = createTilingNoise(createSeededRandom(5), 90, 5);

  // The noise maps are twice as large as this tile, so they are sampled at twice the coordinates.
  const paintFlowstone = (x: number, y: number): Texel => {
    const rib =
      1 -
      Math.abs(sampleMap(streaks, 2 * x + Math.round(8 * sampleMap(medium, 2 * x, 2 * y)), 2 * y));
    const tier = (y / 64 + 0.45 * sampleMap(streaks, 2 * x + 300, 2 * y) + 4) % 1;
    const drape = tier - smoothstep(tier, 0.86, 1);
    const speck = sampleMap(grit, 2 * x, 2 * y);
    return {
      height: 3 * rib + 5 * drape + 0.6 * sampleMap(fine, 2 * x, 2 * y),
      color: scaleColor(
        mixColors(
          STAINED_CALCITE,
          CALCITE,
          0.35 * rib + 0.4 * sampleMap(medium, x, 2 * y) + 0.2 * drape,
        ),
        1 + 0.07 * speck,
      ),
      roughness: 0.34 + 0.06 * speck,
    };
  };

  const paintWood = (x: number, y: number, boardWidth: number): Texel => {
    const board = Math.floor(x / boardWidth);
    const edge = smoothstep(boardWidth / 2 - Math.abs((x % boardWidth) - boardWidth / 2), 1, 9);
    const fiber = sampleMap(
      grain,
      2 * x + Math.round(7 * sampleMap(medium, x, 2 * y)),
      2 * y + 200 * board,
    );
    const split = smoothstep(fiber, 0.45, 0.7);
    const tone =
      1 + 0.1 * Math.sin(5 * board) - 0.2 * fiber + 0.12 * sampleMap(medium, 2 * x, 2 * y);
    return {
      height: 6 * edge - 1.2 * fiber - 3 * split,
      color: scaleColor(OAK, tone * (1 - 0.45 * split) * (0.6 + 0.4 * edge)),
      roughness: 0.8,
    };
  };

  const relief = paintRelief(TRIM_SIZE_PX, TRIM_SIZE_PX, (x, y) => {
    const strip = Math.floor(x / TRIM_STRIP_PX);
    return strip === 1 || strip === 2
      ? paintWood(x, y, TRIM_STRIP_PX / strip)
      : paintFlowstone(x, y);
  });
  return bakeOcclusion(relief, 6, 0.06, 2);
}
