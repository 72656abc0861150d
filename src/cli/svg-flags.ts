/** The options of `convert --to svg`. They are apart from its code, which loads lazily. */
export const SVG_FLAGS = {
  player: { type: 'boolean' },
  'map-only': { type: 'boolean' },
  floor: { type: 'string' },
  square: { type: 'string' },
  walls: { type: 'string' },
  seed: { type: 'string' },
} as const;
