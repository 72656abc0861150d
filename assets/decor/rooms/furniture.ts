import * as floors from './models/floors.ts';
import * as lairs from './models/lairs.ts';
import * as ruins from './models/ruins.ts';
import * as stores from './models/stores.ts';
import * as study from './models/study.ts';

/** The models that only furnished rooms use. Each faces +z. */
export const FURNITURE_BUILDERS = {
  bookcase: study.buildBookcase,
  'potion-shelves': study.buildPotionShelves,
  'book-piles': study.buildBookPiles,
  desk: study.buildDesk,
  candelabrum: study.buildCandelabrum,
  chandelier: study.buildChandelier,
  altar: study.buildAltar,
  obelisk: study.buildObelisk,
  crystals: study.buildCrystals,
  stall: stores.buildStall,
  lantern: stores.buildLantern,
  sacks: stores.buildSacks,
  crates: stores.buildCrates,
  casks: stores.buildCasks,
  'flare-crate': stores.buildFlareCrate,
  'flare-rack': stores.buildFlareRack,
  'weapon-rack': stores.buildWeaponRack,
  'feast-table': stores.buildFeastTable,
  cot: stores.buildCot,
  strongboxes: stores.buildStrongboxes,
  'gold-heap': stores.buildGoldHeap,
  throne: stores.buildThrone,
  'war-banner': lairs.buildWarBanner,
  'skull-pike': lairs.buildSkullPike,
  'bone-pile': lairs.buildBonePile,
  ribcage: lairs.buildRibcage,
  campfire: lairs.buildCampfire,
  cauldron: lairs.buildCauldron,
  cage: lairs.buildCage,
  nest: lairs.buildNest,
  spires: lairs.buildSpires,
  'broken-columns': ruins.buildBrokenColumns,
  'fallen-column': ruins.buildFallenColumn,
  'debris-ring': ruins.buildDebrisRing,
  shoring: ruins.buildShoring,
  fountain: ruins.buildFountain,
  ferns: ruins.buildFerns,
  sarcophagus: ruins.buildSarcophagus,
  'scattered-bones': floors.buildScatteredBones,
  'scattered-coins': floors.buildScatteredCoins,
  'violet-circle': () => floors.buildRuneCircle(0xa060e8),
  'red-circle': () => floors.buildRuneCircle(0xe84818),
};

export type FurnitureName = keyof typeof FURNITURE_BUILDERS;
