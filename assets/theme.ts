// The asset manifest. All textures, models, sounds and default key bindings reach the game through
// this module, so replacing it reskins the game.

import iconFiles from './icons/bake.ts?baked';
import glyphs from './icons/glyphs.ts?computed';
import { mapCreatures } from './theme/creatures.ts';
import { ENTITY_ASSETS } from './theme/entities.ts';
import { ENVIRONMENT_ASSETS } from './theme/environments.ts';
import { HERO_ICONS, ICONS } from './theme/icons.ts';
import { GAMEPAD_BINDINGS, KEY_BINDINGS, KEY_PRESETS } from './theme/keys.ts';
import { SOUNDS } from './theme/sounds.ts';
import { createUrlLookup } from './theme/url-lookup.ts';

export type { EnvironmentId } from './theme/environments.ts';
export type { SoundName } from './theme/sounds.ts';

export const theme = {
  keys: KEY_BINDINGS,
  keyPresets: KEY_PRESETS,
  gamepad: GAMEPAD_BINDINGS,
  graphics: { ...ENTITY_ASSETS, ...ENVIRONMENT_ASSETS },
  sounds: SOUNDS,
  icons: { ...ICONS, ...mapCreatures(({ icon }) => icon) },
  heroIcons: HERO_ICONS,
  iconFont: { url: createUrlLookup(iconFiles)('icons'), glyphs: glyphs as Record<string, string> },
  /** Tile colors of the 2D maps. */
  tileColors: {
    wall: '#39404f',
    floor: '#a8957a',
    door: '#d9782d',
    doorway: '#a8957a',
    passage: '#8f7fae',
    room: '#5a4e3f',
    unknown: '#1d1c22',
  },
};
