// The adventure's part of the theme. Import it only from lazily loaded code, to keep it out of the
// first download. docs/models.md describes the coordinate conventions.

import type { AdventureAppearance, AdventurePart } from '../adventure-appearance.ts';
import type { Rgb } from '../lighting-presets.ts';
import adventureUrls from '../models/adventure/bake.ts?baked';
import propUrls from '../models/bake.ts?baked';
import { createUrlLookup } from './url-lookup.ts';

const getModelUrl = createUrlLookup({ ...propUrls, ...adventureUrls });

type PartOptions = Omit<AdventurePart, 'modelUrl'>;
type AppearanceOptions = Partial<Omit<AdventureAppearance, 'mount' | 'parts'>>;

const definePart = (name: string, options?: PartOptions): AdventurePart => ({
  modelUrl: getModelUrl(name),
  ...options,
});
const defineAppearance = (
  mount: AdventureAppearance['mount'],
  parts: readonly AdventurePart[],
  options?: AppearanceOptions,
): AdventureAppearance => ({ mount, parts, orientationMode: 'still', shadowRadius: 0, ...options });
/** An item whose model stands on its origin, on the floor. */
const defineFloorItem = (name: string, glintColor: Rgb, shadowRadius = 0.16) =>
  defineAppearance('floor', [definePart(name)], {
    orientationMode: 'facing',
    shadowRadius,
    glintColor,
    centerHeight: 0.12,
  });
/** An item on the model `support`, with its origin at `restHeight`. */
const defineSupportedItem = (
  name: string,
  glintColor: Rgb,
  [support, restHeight]: readonly [string, number],
  scale = 1,
) =>
  defineAppearance('floor', [definePart(name, { scale })], {
    orientationMode: 'facing',
    shadowRadius: 0.24,
    glintColor,
    centerHeight: 0.3,
    supportUrl: getModelUrl(support),
    restHeight,
  });
const ON_KEG = ['keg', 0.175] as const;
const ON_CUSHION = ['cushion-stand', 0.3] as const;
const ON_CAIRN = ['cairn', 0.29] as const;

const GOLD_GLINT: Rgb = [1, 0.8, 0.4];
const BLUE_GLINT: Rgb = [0.45, 0.85, 1];
const RED_GLINT: Rgb = [1, 0.35, 0.35];
const WHITE_GLINT: Rgb = [0.9, 0.9, 1];

const RAISED: PartOptions = { activeOffset: [0, 1.08, 0] };
const WHILE_ACTIVE: PartOptions = { visibleWhen: 'active' };

/** By entity kind. Each comment says what an activation of 1 means. */
export const ADVENTURE_APPEARANCES = {
  /** Open. A locked door also has one of `LOCK_PARTS`. */
  door: defineAppearance('passage', [definePart('plain-door', RAISED)]),
  /** Open. */
  gate: defineAppearance('passage', [definePart('gate', { activeOffset: [0, 0.92, 0] })]),
  /** A gate that nothing opens. */
  bars: defineAppearance('passage', [definePart('bars')]),
  /** Pulled down. */
  lever: defineAppearance(
    'wall',
    [
      definePart('lever-base'),
      definePart('lever-handle', { activeClip: 'open' }),
      definePart('lever-light', WHILE_ACTIVE),
    ],
    { centerHeight: 0.54 },
  ),
  /** Pressed. */
  button: defineAppearance(
    'wall',
    [
      definePart('button-base'),
      definePart('button-cap', { activeOffset: [0, 0, -0.045] }),
      definePart('button-light', WHILE_ACTIVE),
    ],
    { centerHeight: 0.54 },
  ),
  /** Pressed. */
  plate: defineAppearance('floor', [
    definePart('plate-base'),
    definePart('plate-slab', { activeOffset: [0, -0.04, 0] }),
    definePart('plate-light', WHILE_ACTIVE),
  ]),
  /** Sunk into a pit, level with the floor. */
  block: defineAppearance('floor', [definePart('block', { activeOffset: [0, -0.435, 0] })], {
    shadowRadius: 0.62,
    centerHeight: 0.22,
  }),
  pit: defineAppearance('floor', [definePart('pit')], { floorHole: 'square' }),
  /** Open. */
  trapdoor: defineAppearance(
    'floor',
    [definePart('pit'), definePart('trapdoor', { activeClip: 'open' })],
    { floorHole: 'square' },
  ),
  /** Enabled. */
  teleporter: defineAppearance(
    'floor',
    [definePart('teleporter'), definePart('teleporter-light', WHILE_ACTIVE)],
    { aura: 'vortex', centerHeight: 0.46 },
  ),
  /** Extended. Partly extended, they are a warning. */
  spikes: defineAppearance('floor', [
    definePart('spikes-base'),
    definePart('spikes', { position: [0, -0.35, 0], activeOffset: [0, 0.35, 0] }),
  ]),
  /** About to fire, from `centerHeight`. */
  launcher: defineAppearance(
    'wall',
    [definePart('launcher'), definePart('launcher-light', WHILE_ACTIVE)],
    { centerHeight: 0.42 },
  ),
  /** Lit. */
  brazier: defineAppearance(
    'floor',
    [definePart('standing-brazier'), definePart('brazier-embers', WHILE_ACTIVE)],
    { shadowRadius: 0.3, centerHeight: 0.4, flames: [{ position: [0, 0.38, 0], radius: 0.24 }] },
  ),
  /** Drawn on each exposed face. `rubble` replaces it when it is broken. */
  'cracked-wall': defineAppearance('wall', [definePart('wall-cracks')], { centerHeight: 0.45 }),
  rubble: defineAppearance('floor', [definePart('wall-rubble')]),
  note: defineAppearance('wall', [definePart('note')], { centerHeight: 0.54 }),
  /** A note that is not on a wall. */
  parchment: defineAppearance('floor', [definePart('parchment')]),
  /** Open and empty. */
  chest: defineAppearance('floor', [definePart('chest', { scale: 0.85, activeClip: 'spring' })], {
    orientationMode: 'facing',
    shadowRadius: 0.42,
    centerHeight: 0.25,
  }),
  'stairs-up': defineAppearance('floor', [definePart('stairs-up', { scale: 0.9 })], {
    shadowRadius: 0.55,
  }),
  'stairs-down': defineAppearance('floor', [definePart('stairs-down')], {
    orientationMode: 'facing',
    floorHole: 'round',
  }),
  exit: defineAppearance('floor', [definePart('exit-arch'), definePart('exit-light')], {
    orientationMode: 'facing',
    centerHeight: 0.5,
  }),
  /** Burning. */
  fire: defineAppearance('floor', [definePart('fire-embers')], {
    centerHeight: 0.2,
    flames: [
      { position: [0, 0, 0], radius: 0.3 },
      { position: [-0.24, 0, 0.12], radius: 0.19 },
      { position: [0.22, 0, 0.16], radius: 0.16 },
      { position: [0.1, 0, -0.25], radius: 0.21 },
    ],
  }),

  treasure: defineFloorItem('treasure', GOLD_GLINT, 0.34),
  stone: defineFloorItem('stone', WHITE_GLINT),
  potion: defineSupportedItem('potion', RED_GLINT, ON_KEG),
  'fire-flask': defineSupportedItem('fire-flask', GOLD_GLINT, ON_KEG),
  'web-scroll': defineSupportedItem('web-scroll', WHITE_GLINT, ON_KEG),
  'round-key': defineSupportedItem('round-key', GOLD_GLINT, ON_CUSHION),
  'square-key': defineSupportedItem('square-key', BLUE_GLINT, ON_CUSHION),
  'triangle-key': defineSupportedItem('triangle-key', RED_GLINT, ON_CUSHION),
  sword: defineSupportedItem('sword', WHITE_GLINT, ON_CAIRN, 0.76),
  shield: defineSupportedItem('shield', WHITE_GLINT, ON_CAIRN, 0.9),
  hook: defineSupportedItem('hook', WHITE_GLINT, ['keg', 0.34], 0.78),
  runestaff: defineSupportedItem('runestaff', BLUE_GLINT, ON_CAIRN, 0.6),

  /** Projectiles are centered on their origin and point along +z. */
  dart: defineAppearance('floor', [definePart('dart')], { centerHeight: 0.42 }),
  arrow: defineAppearance('floor', [definePart('arrow')], { centerHeight: 0.42 }),
} satisfies Record<string, AdventureAppearance>;

/** The extra part of a locked door, by the shape of its key. */
export const LOCK_PARTS = {
  round: definePart('round-lock', RAISED),
  square: definePart('square-lock', RAISED),
  triangle: definePart('triangle-lock', RAISED),
};

const defineMonster = (corridorScale: number, yawOffsetDegrees = 0) => ({
  /** The uniform scale at which the model fits a passage one square wide. */
  corridorScale,
  /** Radians to add to the clockwise facing of a side-on model, for a three-quarter view. */
  yawOffset: (yawOffsetDegrees * Math.PI) / 180,
});

/** By species. The models are those of `theme.graphics.appearances`. */
export const MONSTER_TRANSFORMS = {
  kobold: defineMonster(1),
  orc: defineMonster(0.95),
  wolf: defineMonster(0.95, -30),
  goblin: defineMonster(1),
  ogre: defineMonster(0.87),
  troll: defineMonster(0.82),
  bear: defineMonster(0.92),
  minotaur: defineMonster(0.85),
  gargoyle: defineMonster(0.72),
  chimera: defineMonster(0.82, -24),
  balrog: defineMonster(0.64),
  dragon: defineMonster(0.64),
};
