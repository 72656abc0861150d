import type { EntityAppearance, FloorHoleShape } from '../entity-appearance.ts';
import type { Rgb } from '../lighting-presets.ts';
import propUrls from '../models/bake.ts?baked';
import creatureUrls from '../models/creatures/bake.ts?baked';
import spriteUrls from '../sprites/bake.ts?baked';
import { mapCreatures } from './creatures.ts';
import { createUrlLookup } from './url-lookup.ts';

const getPropUrl = createUrlLookup(propUrls);
const getCreatureUrl = createUrlLookup(creatureUrls);

const GOLD_GLINT = [1, 0.8, 0.4] as const;
const BLUE_GLINT = [0.45, 0.85, 1] as const;

const defineFixture = (
  name: string,
  shadowRadius: number,
  centerHeight?: number,
): EntityAppearance => ({
  modelUrl: getPropUrl(name),
  orientationMode: 'facing',
  centerHeight,
  shadowRadius,
});
const definePit = (name: string, floorHole: FloorHoleShape): EntityAppearance => ({
  modelUrl: getPropUrl(name),
  orientationMode: 'still',
  shadowRadius: 0,
  floorHole,
});
/** An item whose model is centered on its origin, which is at `restHeight` on the model `support`. */
const defineItem = (
  name: string,
  glintColor: Rgb,
  support: string,
  restHeight: number,
): EntityAppearance => ({
  ...defineFixture(name, 0.26, restHeight),
  glintColor,
  supportUrl: getPropUrl(support),
  restHeight,
});
const defineRelic = (name: string, glintColor: Rgb, restHeight = 0.474): EntityAppearance =>
  defineItem(name, glintColor, 'pedestal', restHeight);
const defineCreature = (
  name: string,
  { shadowRadius, centerHeight }: Pick<EntityAppearance, 'shadowRadius' | 'centerHeight'>,
): EntityAppearance => ({
  modelUrl: getCreatureUrl(name),
  orientationMode: 'watching',
  centerHeight,
  shadowRadius,
});

const appearances = {
  treasure: { ...defineFixture('treasure', 0.34, 0.14), glintColor: GOLD_GLINT },
  gem: defineItem('gem', BLUE_GLINT, 'gem-stand', 0.29),
  key: defineItem('key', GOLD_GLINT, 'cushion-stand', 0.295),
  goal: {
    modelUrl: getPropUrl('entrance'),
    orientationMode: 'still',
    shadowRadius: 0,
    beaconColor: [0.2, 1, 0.45],
  },

  entrance: {
    modelUrl: getPropUrl('entrance'),
    orientationMode: 'still',
    shadowRadius: 0,
    northGateUrl: getPropUrl('exit'),
    aura: 'daylight',
  },
  'stairs-up': { modelUrl: getPropUrl('stairs-up'), orientationMode: 'still', shadowRadius: 0.65 },
  'stairs-down': definePit('stairs-down', 'round'),
  sinkhole: definePit('sinkhole', 'broken'),
  warp: {
    modelUrl: getPropUrl('warp'),
    orientationMode: 'facing',
    shadowRadius: 0.46,
    aura: 'vortex',
    centerHeight: 0.54,
  },
  pool: {
    modelUrl: getPropUrl('pool'),
    orientationMode: 'still',
    shadowRadius: 0.65,
    aura: 'ripples',
    centerHeight: 0.095,
  },
  'crystal-orb': { ...defineFixture('crystal-orb', 0.35, 0.54), aura: 'mist' },
  chest: defineFixture('chest', 0.5, 0.3),
  book: defineFixture('book', 0.36, 0.45),
  gold: { ...defineFixture('gold', 0.46, 0.15), glintColor: GOLD_GLINT },
  flares: defineFixture('flares', 0.32),

  'ruby-red': defineRelic('ruby-red', [1, 0.35, 0.35]),
  'norn-stone': defineRelic('norn-stone', BLUE_GLINT),
  'pale-pearl': defineRelic('pale-pearl', [1, 0.92, 0.92]),
  'opal-eye': defineRelic('opal-eye', [0.7, 1, 0.95]),
  'green-gem': defineRelic('green-gem', [0.4, 1, 0.5]),
  'blue-flame': defineRelic('blue-flame', BLUE_GLINT),
  palantir: defineRelic('palantir', [0.75, 0.55, 1]),
  silmaril: defineRelic('silmaril', [1, 1, 0.9]),
  runestaff: defineItem('runestaff', BLUE_GLINT, 'cairn', 0.46),
  'orb-of-zot': { ...defineRelic('orb-of-zot', GOLD_GLINT, 0.6), aura: 'glory' },

  monster: defineCreature('monster', { shadowRadius: 0.4, centerHeight: 0.5 }),
  ...mapCreatures((appearance, name) => defineCreature(name, appearance)),
} satisfies Record<string, EntityAppearance>;

export const ENTITY_ASSETS = {
  sconce: getPropUrl('sconce'),
  door: getPropUrl('door'),
  spriteAtlas: createUrlLookup(spriteUrls)('sprites'),
  appearances,
};
