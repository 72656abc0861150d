// Decorations for the corner cells and the center of a furnished room. The camera turns on a circle
// of radius 1.36 about the center, so anything near its height stays close to a wall, or is slim.

import type { Rgb } from '../../lighting-presets.ts';
import { createArray, fromCylindrical } from '../../math.ts';
import {
  createFloorModel,
  createFloorQuad,
  createLight,
  createModel,
  type Decoration,
  type DecorModel,
} from '../decoration.ts';
import { createHalo } from '../wall-decorations.ts';

type PropName = DecorModel['prop'];

interface Glow {
  readonly color: Rgb;
  readonly height: number;
  /** The size of a halo around the light's source, if it has one. */
  readonly haloSize?: number;
}

const LIGHT_RANGE = 1.7;
const HALO_STRENGTH = 0.1;

const CANDLELIGHT: Rgb = [3.2, 1.6, 0.5];
const FIRELIGHT: Rgb = [8, 2.4, 0.4];
const GOLD_LIGHT: Rgb = [2.6, 1.7, 0.3];
const VIOLET_LIGHT: Rgb = [2.6, 0.9, 6];
const GREEN_LIGHT: Rgb = [1, 4.4, 0.7];
const WATER_LIGHT: Rgb = [0.6, 2.6, 4.4];

/** `lightOffset` moves the light away from the wall, so that it reaches the model's front. */
function createGlow(x: number, z: number, lightOffset: number, glow?: Glow): Decoration {
  if (!glow) return [];
  const { color, height, haloSize } = glow;
  const [r, g, b] = color;
  const haloColor: Rgb = [HALO_STRENGTH * r, HALO_STRENGTH * g, HALO_STRENGTH * b];
  return [
    createLight([x, height + 0.08, z + lightOffset], color, LIGHT_RANGE),
    ...(haloSize ? createHalo([x, height, z], haloColor, haloSize) : []),
  ];
}

const createTallPiece = (prop: PropName, glow?: Glow, scale = 1): Decoration => [
  ...createFloorModel(prop, [0, 0.15], [0.9, 0.5], scale),
  ...createGlow(0, 0.15, 0.32, glow),
];
const createLowPiece = (prop: PropName, glow?: Glow, scale = 1): Decoration => [
  ...createFloorModel(prop, [-0.03, 0.24], [0.85, 0.55], scale),
  ...createGlow(0, 0.24, 0.15, glow),
];
const createIslandPiece = (prop: PropName, glow?: Glow, scale = 1): Decoration => [
  ...createFloorModel(prop, [-0.18, 0.68], [0.5, 0.5], scale, -Math.PI / 4),
  ...createGlow(-0.18, 0.68, 0.1, glow),
];
const createHangingPiece = (prop: PropName, glow?: Glow): Decoration => [
  createModel(prop, [-0.15, 1.48, 0.65]),
  ...createGlow(-0.15, 0.65, 0, glow),
];

/** Against a wall that has no torch. */
export const TALL = {
  altar: createTallPiece('altar', { color: CANDLELIGHT, height: 0.55 }),
  bookcase: createTallPiece('bookcase'),
  casks: createTallPiece('casks'),
  columns: createTallPiece('broken-columns'),
  flareRack: createTallPiece('flare-rack'),
  fountain: createTallPiece('fountain', { color: WATER_LIGHT, height: 0.4 }),
  obelisk: createTallPiece('obelisk', { color: VIOLET_LIGHT, height: 0.55 }),
  potions: createTallPiece('potion-shelves', { color: [0.8, 1.8, 1.4], height: 0.6 }),
  ribcage: createTallPiece('ribcage'),
  shoring: createTallPiece('shoring'),
  spires: createTallPiece('spires', { color: [9, 1.6, 0.2], height: 0.15 }),
  stall: createTallPiece('stall', { color: CANDLELIGHT, height: 0.6 }),
  statue: createTallPiece('mourner', undefined, 0.95),
  throne: createTallPiece('throne'),
  warBanner: createTallPiece('war-banner'),
  weaponRack: createTallPiece('weapon-rack'),
};

/** Below a torch. */
export const LOW = {
  anvil: createLowPiece('anvil', undefined, 1.5),
  bones: createLowPiece('bone-pile'),
  cot: createLowPiece('cot'),
  crates: createLowPiece('crates'),
  desk: createLowPiece('desk'),
  fallenColumn: createLowPiece('fallen-column'),
  ferns: createLowPiece('ferns', undefined, 1.2),
  gold: createLowPiece('gold-heap', { color: GOLD_LIGHT, height: 0.25 }, 1.25),
  sacks: createLowPiece('sacks', undefined, 1.15),
  sarcophagus: createLowPiece('sarcophagus'),
  strongboxes: createLowPiece('strongboxes'),
  table: createLowPiece('feast-table'),
  urns: createLowPiece('urns', undefined, 1.7),
};

/** On the open floor, toward a corner. */
export const ISLAND = {
  barrel: createIslandPiece('barrel', undefined, 1.25),
  bones: createIslandPiece('bone-pile', undefined, 0.85),
  books: createIslandPiece('book-piles', { color: CANDLELIGHT, height: 0.31, haloSize: 0.22 }),
  brazier: createIslandPiece('brazier', { color: FIRELIGHT, height: 0.44, haloSize: 0.36 }, 1.2),
  campfire: createIslandPiece('campfire', { color: FIRELIGHT, height: 0.16, haloSize: 0.45 }),
  candelabrum: createIslandPiece('candelabrum', {
    color: CANDLELIGHT,
    height: 0.8,
    haloSize: 0.32,
  }),
  cauldron: createIslandPiece('cauldron', { color: GREEN_LIGHT, height: 0.4, haloSize: 0.4 }),
  crystals: createIslandPiece('crystals', { color: VIOLET_LIGHT, height: 0.28, haloSize: 0.42 }),
  ferns: createIslandPiece('ferns'),
  flares: createIslandPiece('flare-crate'),
  gold: createIslandPiece('gold-heap', { color: GOLD_LIGHT, height: 0.25 }, 0.8),
  nest: createIslandPiece('nest'),
  rubble: createIslandPiece('rubble', undefined, 1.4),
  sacks: createIslandPiece('sacks', undefined, 0.85),
  skullPike: createIslandPiece('skull-pike'),
  toadstools: createIslandPiece('toadstools', { color: [0.3, 3.2, 2.7], height: 0.22 }, 1.7),
};

export const HANGING = {
  cage: createHangingPiece('cage'),
  chandelier: createHangingPiece('chandelier', { color: CANDLELIGHT, height: 1.28, haloSize: 0.5 }),
  lantern: createHangingPiece('lantern', { color: CANDLELIGHT, height: 1.37, haloSize: 0.4 }),
};

const createCenterpiece = (prop: PropName, lightColor?: Rgb): Decoration => [
  createModel(prop, [0, 0, 0.5]),
  ...(lightColor ? [createLight([0, 0.3, 0.5], lightColor, 2.2)] : []),
];

/** Flat on the floor, around what the room holds. */
export const CENTER = {
  bones: createCenterpiece('scattered-bones'),
  coins: createCenterpiece('scattered-coins'),
  debris: createCenterpiece('debris-ring'),
  fissure: [
    createFloorQuad('fissure', [0, 0.5], [1.8, 1.8], { emissive: 1 }),
    createLight([0, 0.14, 0.5], [5, 0.9, 0.1], 2),
  ],
  poolLight: [createLight([0, 0.5, 0.5], WATER_LIGHT, 2.2)],
  redCircle: createCenterpiece('red-circle', [6, 0.9, 0.2]),
  rug: [createFloorQuad('rug', [0, 0.5], [1.1, 1.2])],
  straw: createArray(4, (i) => {
    const [x, , z] = fromCylindrical(0.62, 0.6 + 1.5 * i, 0);
    return createFloorQuad('straw', [x, 0.5 + z], [0.7, 0.6]);
  }),
  violetCircle: createCenterpiece('violet-circle', VIOLET_LIGHT),
} satisfies Record<string, Decoration>;
