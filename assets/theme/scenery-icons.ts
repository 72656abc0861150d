import type { IconDefinition } from './icons.ts';

const MASONRY_COLOR = '#d5dae3';

/** The map icon of each set piece that blocks its square. */
export const SCENERY_ICONS = {
  statue: { id: 'stone-bust', color: MASONRY_COLOR },
  throne: { id: 'stone-throne', color: MASONRY_COLOR },
  altar: { id: 'star-altar', color: MASONRY_COLOR },
  fountain: { id: 'water-fountain', color: '#a9dcf2' },
  column: { id: 'ionic-column', color: MASONRY_COLOR },
  sarcophagus: { id: 'sarcophagus', color: MASONRY_COLOR },
  crystals: { id: 'crystal-growth', color: '#9fe8dc' },
  waterfall: { id: 'waterfall', color: '#a9dcf2' },
  crucible: { id: 'cauldron', color: '#e8b48a' },
  anvil: { id: 'anvil', color: MASONRY_COLOR },
  hoard: { id: 'two-coins', color: '#b8a878' },
} as const satisfies Record<string, IconDefinition>;
