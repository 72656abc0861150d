import { bakeTextureSet } from '../bake-set.ts';
import { PANEL, PLAIT, ZIGZAG } from '../carvings.ts';
import { createTrim, type StoneMaterial } from '../masonry-trim.ts';
import { generateRelief, type MasonryOptions } from '../relief.ts';
import { createCoursedLayout } from '../stone-layout.ts';

const GRANITE: StoneMaterial = {
  colors: [
    [0.5, 0.505, 0.51],
    [0.55, 0.53, 0.49],
  ],
  mortar: [0.19, 0.18, 0.165],
  growth: [[0.25, 0.3, 0.18], 0.1],
  streaks: 0.3,
};

const WALL: MasonryOptions = {
  ...GRANITE,
  seed: 11,
  layout: createCoursedLayout({
    courseCount: 12,
    stoneCountRange: [5, 8],
    sizeVariation: 1,
    cornerRadius: 10,
    joints: 'free',
  }),
  roughness: 1,
  jointHalfWidth: 1.6,
  bevel: 11,
};

/** The player's torch hits the floor at a grazing angle, so it is lighter than the walls. */
const FLOOR: MasonryOptions = {
  ...GRANITE,
  colors: [
    [0.6, 0.606, 0.612],
    [0.66, 0.636, 0.588],
  ],
  growth: [[0.27, 0.31, 0.19], 0.28],
  streaks: 0,
  seed: 23,
  layout: createCoursedLayout({
    courseCount: 7,
    stoneCountRange: [5, 7],
    sizeVariation: 0.9,
    cornerRadius: 14,
    joints: 'free',
  }),
  roughness: 1.1,
  jointHalfWidth: 2.4,
  bevel: 12,
};

const TRIM = createTrim(
  {
    ...GRANITE,
    colors: [
      [0.57, 0.56, 0.54],
      [0.61, 0.585, 0.54],
    ],
  },
  PANEL,
  ZIGZAG,
  PLAIT,
);

export default () =>
  bakeTextureSet(
    'dungeon',
    {
      wall: (noiseMaps) => generateRelief(WALL, noiseMaps),
      floor: (noiseMaps) => generateRelief(FLOOR, noiseMaps),
      trim: (noiseMaps) => generateRelief(TRIM, noiseMaps),
    },
    { hasPreview: true },
  );
