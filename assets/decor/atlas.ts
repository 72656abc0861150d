import { packAtlas } from '../pack-atlas.ts';

/** Width and height of each alpha-blended image. Images seen at close range get more pixels. */
const IMAGE_SIZES_PX = {
  'red-banner': [312, 504],
  'blue-banner': [248, 400],
  'black-banner': [248, 400],
  rug: [248, 248],
  manacles: [264, 264],
  tablet: [216, 264],
  ivy: [216, 216],
  hooks: [200, 184],
  bars: [152, 184],
  web: [184, 184],
  roots: [184, 184],
  fissure: [184, 184],
  chain: [24, 184],
  straw: [152, 152],
  puddle: [152, 152],
  trickle: [88, 152],
  coals: [152, 152],
  grate: [120, 120],
  'light-shaft': [88, 88],
  'grate-light': [88, 88],
  'soft-disc': [56, 56],
} as const;

export type DecorImageName = keyof typeof IMAGE_SIZES_PX;

export const DECOR_ATLAS = packAtlas(IMAGE_SIZES_PX);
