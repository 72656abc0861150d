import { packAtlas } from '../pack-atlas.ts';

const getSquareSize = (sidePx: number) => [sidePx, sidePx] as const;

/** Width and height of each effect sprite. */
const SPRITE_SIZES_PX = {
  vortex: getSquareSize(320),
  ring: getSquareSize(352),
  skull: getSquareSize(320),
  web: getSquareSize(192),
  hourglass: getSquareSize(192),
  leech: getSquareSize(184),
  brain: getSquareSize(184),
  eye: getSquareSize(176),
  book: getSquareSize(160),
  shield: getSquareSize(168),
  sword: getSquareSize(168),
  twins: getSquareSize(160),
  puff: getSquareSize(160),
  coins: getSquareSize(160),
  cross: getSquareSize(128),
  arm: getSquareSize(128),
  runner: getSquareSize(128),
  chevrons: getSquareSize(96),
  trail: [256, 48],
} as const;

export type AtlasSpriteName = keyof typeof SPRITE_SIZES_PX;

export const SPRITE_ATLAS = packAtlas(SPRITE_SIZES_PX);

export const WEB_SPOKE_COUNT = 11;

/**
 * Angle of a web spoke, in turns clockwise from the top. The renderer extends each spoke past the
 * sprite.
 */
export const getSpokeTurns = (spokeIndex: number): number =>
  (spokeIndex + 0.22 * Math.sin((8 * Math.PI * spokeIndex) / WEB_SPOKE_COUNT)) / WEB_SPOKE_COUNT;
