import { bakeTextureSet } from '../bake-set.ts';
import { ARCADE } from '../carvings.ts';
import { createTrim, type StoneMaterial } from '../masonry-trim.ts';
import { createSeededRandom, TILE_SIZE_PX } from '../noise.ts';
import type { StoneNoiseMaps } from '../noise-maps.ts';
import { bakeOcclusion, drawStamp } from '../painting.ts';
import { generateRelief, type ReliefMap, TRIM_SIZE_PX, TRIM_STRIP_PX } from '../relief.ts';
import { createVoronoiLayout } from '../stone-layout.ts';
import { paintBoneWall } from './bone-wall.ts';
import { createBoneStamps } from './bones.ts';

const LIMESTONE: StoneMaterial = {
  colors: [
    [0.5, 0.495, 0.5],
    [0.57, 0.55, 0.51],
  ],
  mortar: [0.24, 0.22, 0.2],
  growth: [[0.36, 0.33, 0.29], 0.3],
  streaks: 0.4,
};

/** Dusty cobbles, littered with small bones. */
function paintFloor(noiseMaps: StoneNoiseMaps): ReliefMap {
  const relief = generateRelief(
    {
      ...LIMESTONE,
      colors: [
        [0.62, 0.62, 0.63],
        [0.72, 0.69, 0.63],
      ],
      growth: [[0.48, 0.45, 0.4], 0.6],
      streaks: 0,
      seed: 8,
      layout: createVoronoiLayout(12),
      roughness: 0.8,
      jointHalfWidth: 2.2,
      bevel: 12,
    },
    noiseMaps,
  );
  const random = createSeededRandom(9);
  const { createLongBone } = createBoneStamps(random, noiseMaps);
  for (let i = 0; i < 26; i++) {
    const size = 0.35 + random() ** 3;
    drawStamp(
      relief,
      createLongBone(36 * size, 3 + 3 * size, 13),
      TILE_SIZE_PX * random(),
      TILE_SIZE_PX * random(),
      6 * random(),
    );
  }
  return bakeOcclusion(relief, 7, 0.05);
}

/** The shaft strip is a column of skulls, and the arch strip is bundles of femurs. */
function paintTrim(noiseMaps: StoneNoiseMaps): ReliefMap {
  const recess = () => 1.7;
  const relief = generateRelief(createTrim(LIMESTONE, recess, recess, ARCADE), noiseMaps);
  const random = createSeededRandom(10);
  const { createSkull, createLongBone } = createBoneStamps(random, noiseMaps);
  for (let y = TRIM_STRIP_PX / 2; y < TRIM_SIZE_PX; y += TRIM_STRIP_PX) {
    drawStamp(relief, createSkull(57, 0), TRIM_STRIP_PX / 2, y, 0.2 * (random() - 0.5));
    for (const fraction of [1.19, 1.5, 1.81])
      drawStamp(relief, createLongBone(50, 10.5, 0), fraction * TRIM_STRIP_PX, y, Math.PI / 2);
  }
  return bakeOcclusion(relief, 10, 0.04);
}

export default () =>
  bakeTextureSet(
    'crypt',
    { wall: paintBoneWall, floor: paintFloor, trim: paintTrim },
    { slopeLevels: 1, sharpening: 0, quality: 40 },
  );
