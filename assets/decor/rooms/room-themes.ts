import type { Decoration } from '../decoration.ts';
import { CENTER, HANGING, ISLAND, LOW, TALL } from './furnishings.ts';

/**
 * The candidates for each location in a room. The four corners take consecutive items of a list,
 * from a random start, so items that should share a view are adjacent.
 */
type RoomTheme = Readonly<
  Record<'tall' | 'low' | 'island' | 'hanging' | 'center', readonly Decoration[]>
>;

export type RoomThemes = Readonly<Record<string, readonly RoomTheme[]>>;

const NONE: Decoration = [];

const LIBRARY: RoomTheme = {
  tall: [TALL.bookcase],
  low: [LOW.desk, LOW.desk, LOW.strongboxes],
  island: [ISLAND.books, ISLAND.candelabrum, ISLAND.books, NONE],
  hanging: [HANGING.chandelier, NONE],
  center: [CENTER.rug, NONE],
};
const SHRINE: RoomTheme = {
  tall: [TALL.altar, TALL.altar, TALL.statue, TALL.altar],
  low: [LOW.urns, LOW.sarcophagus],
  island: [ISLAND.candelabrum],
  hanging: [NONE, HANGING.lantern],
  center: [CENTER.violetCircle, CENTER.rug],
};
const LABORATORY: RoomTheme = {
  tall: [TALL.potions, TALL.bookcase, TALL.potions, TALL.potions],
  low: [LOW.desk, LOW.urns],
  island: [ISLAND.cauldron, ISLAND.books, ISLAND.crystals, NONE],
  hanging: [NONE, HANGING.lantern],
  center: [CENTER.violetCircle, CENTER.rug],
};
const PORTAL_ROOM: RoomTheme = {
  tall: [TALL.obelisk],
  low: [LOW.fallenColumn, LOW.urns, NONE],
  island: [ISLAND.crystals, ISLAND.crystals, ISLAND.crystals, NONE],
  hanging: [NONE],
  center: [CENTER.violetCircle],
};
const MARKET: RoomTheme = {
  tall: [TALL.stall],
  low: [LOW.crates, LOW.sacks, LOW.table, LOW.strongboxes],
  island: [ISLAND.sacks, ISLAND.barrel, NONE, ISLAND.barrel],
  hanging: [HANGING.lantern],
  center: [CENTER.rug, NONE],
};
const TREASURY: RoomTheme = {
  tall: [TALL.throne, TALL.statue, TALL.throne, TALL.weaponRack],
  low: [LOW.gold, LOW.strongboxes],
  island: [ISLAND.gold, ISLAND.candelabrum],
  hanging: [NONE, HANGING.chandelier],
  center: [CENTER.coins, CENTER.rug],
};
const RELIQUARY: RoomTheme = {
  tall: [TALL.altar, TALL.throne, TALL.statue, TALL.throne],
  low: [LOW.strongboxes, LOW.urns],
  island: [ISLAND.brazier, ISLAND.candelabrum],
  hanging: [HANGING.chandelier],
  center: [CENTER.rug, NONE],
};
const VAULT: RoomTheme = {
  tall: [TALL.weaponRack, TALL.casks, TALL.statue, TALL.shoring],
  low: [LOW.strongboxes, LOW.crates, LOW.strongboxes, LOW.sacks],
  island: [ISLAND.barrel, NONE, ISLAND.candelabrum, NONE],
  hanging: [HANGING.lantern, NONE],
  center: [CENTER.coins, CENTER.rug],
};
const FLARE_STORE: RoomTheme = {
  tall: [TALL.flareRack, TALL.flareRack, TALL.casks, TALL.flareRack],
  low: [LOW.crates, LOW.sacks],
  island: [ISLAND.flares, ISLAND.barrel],
  hanging: [NONE, HANGING.lantern],
  center: [CENTER.straw, NONE],
};
const SPRING: RoomTheme = {
  tall: [TALL.fountain, TALL.fountain, TALL.statue, TALL.fountain],
  low: [LOW.ferns, LOW.urns, LOW.ferns, LOW.fallenColumn],
  island: [ISLAND.ferns, ISLAND.toadstools],
  hanging: [NONE],
  center: [CENTER.poolLight],
};
const RUIN: RoomTheme = {
  tall: [TALL.shoring, TALL.columns],
  low: [LOW.fallenColumn, LOW.fallenColumn, LOW.bones, NONE],
  island: [ISLAND.rubble, NONE, ISLAND.ferns, ISLAND.rubble],
  hanging: [NONE, NONE, NONE, HANGING.cage],
  center: [CENTER.debris],
};
const STAIRWELL: RoomTheme = {
  tall: [TALL.statue, TALL.weaponRack, TALL.statue, TALL.columns],
  low: [LOW.urns, LOW.crates, NONE],
  island: [ISLAND.brazier, NONE],
  hanging: [HANGING.lantern, NONE],
  center: [NONE],
};
const GATEHOUSE: RoomTheme = {
  tall: [TALL.statue, TALL.weaponRack],
  low: [LOW.urns, LOW.table, NONE],
  island: [ISLAND.brazier],
  hanging: [HANGING.chandelier],
  center: [NONE],
};
const DINING_HALL: RoomTheme = {
  tall: [TALL.casks, TALL.weaponRack],
  low: [LOW.table],
  island: [ISLAND.barrel, NONE],
  hanging: [HANGING.chandelier],
  center: [CENTER.rug, NONE],
};
const BARRACKS: RoomTheme = {
  tall: [TALL.weaponRack],
  low: [LOW.cot, LOW.cot, LOW.table, LOW.anvil],
  island: [ISLAND.brazier, NONE, ISLAND.barrel, NONE],
  hanging: [NONE, HANGING.lantern],
  center: [CENTER.straw, CENTER.rug],
};
const CELLAR: RoomTheme = {
  tall: [TALL.casks],
  low: [LOW.crates, LOW.sacks],
  island: [ISLAND.barrel, ISLAND.sacks, ISLAND.barrel, NONE],
  hanging: [HANGING.lantern, NONE],
  center: [CENTER.straw, NONE],
};
const TOMB: RoomTheme = {
  tall: [TALL.statue, TALL.statue, TALL.columns, TALL.altar],
  low: [LOW.sarcophagus],
  island: [ISLAND.candelabrum, NONE, ISLAND.bones, NONE],
  hanging: [NONE],
  center: [CENTER.debris, NONE],
};
const PRISON: RoomTheme = {
  tall: [TALL.shoring, TALL.weaponRack],
  low: [LOW.bones, LOW.cot],
  island: [ISLAND.brazier, ISLAND.bones, NONE, ISLAND.rubble],
  hanging: [HANGING.cage],
  center: [CENTER.bones, CENTER.straw],
};
const DEN: RoomTheme = {
  tall: [TALL.ribcage, TALL.shoring, TALL.ribcage, TALL.columns],
  low: [LOW.bones, LOW.fallenColumn],
  island: [ISLAND.bones, ISLAND.rubble, NONE, ISLAND.toadstools],
  hanging: [NONE],
  center: [CENTER.straw, CENTER.bones],
};
const MINE: RoomTheme = {
  tall: [TALL.shoring],
  low: [LOW.crates, LOW.sacks, LOW.anvil, LOW.crates],
  island: [ISLAND.campfire, ISLAND.rubble, ISLAND.crystals, ISLAND.barrel],
  hanging: [HANGING.lantern, NONE],
  center: [CENTER.debris, CENTER.straw],
};
const WAR_CAMP: RoomTheme = {
  tall: [TALL.warBanner, TALL.weaponRack, TALL.warBanner, TALL.warBanner],
  low: [LOW.cot, LOW.bones, LOW.table, LOW.anvil],
  island: [ISLAND.campfire, ISLAND.skullPike],
  hanging: [NONE, HANGING.cage],
  center: [CENTER.bones, CENTER.straw],
};
const HOVEL: RoomTheme = {
  tall: [TALL.warBanner, TALL.casks, TALL.warBanner, TALL.potions],
  low: [LOW.sacks, LOW.crates, LOW.bones, LOW.cot],
  island: [ISLAND.cauldron, ISLAND.skullPike, ISLAND.toadstools, NONE],
  hanging: [HANGING.cage, NONE],
  center: [CENTER.straw],
};
const LARDER: RoomTheme = {
  tall: [TALL.ribcage, TALL.casks],
  low: [LOW.table, LOW.bones],
  island: [ISLAND.cauldron, ISLAND.bones, ISLAND.campfire, ISLAND.barrel],
  hanging: [HANGING.cage],
  center: [CENTER.bones],
};
const ARENA: RoomTheme = {
  tall: [TALL.columns, TALL.warBanner, TALL.columns, TALL.weaponRack],
  low: [LOW.fallenColumn, LOW.bones],
  island: [ISLAND.brazier, ISLAND.skullPike],
  hanging: [NONE],
  center: [CENTER.bones],
};
const ROOST: RoomTheme = {
  tall: [TALL.statue, TALL.statue, TALL.columns, TALL.statue],
  low: [LOW.sarcophagus, LOW.fallenColumn],
  island: [ISLAND.rubble, ISLAND.candelabrum],
  hanging: [NONE, HANGING.cage],
  center: [CENTER.debris],
};
const NESTING_GROUND: RoomTheme = {
  tall: [TALL.ribcage, TALL.columns],
  low: [LOW.bones, LOW.fallenColumn],
  island: [ISLAND.nest, ISLAND.bones, ISLAND.nest, ISLAND.campfire],
  hanging: [NONE],
  center: [CENTER.straw],
};
const INFERNO: RoomTheme = {
  tall: [TALL.spires],
  low: [LOW.bones, LOW.anvil],
  island: [ISLAND.brazier, ISLAND.skullPike],
  hanging: [HANGING.cage, NONE],
  center: [CENTER.redCircle, CENTER.fissure],
};
const HOARD: RoomTheme = {
  tall: [TALL.ribcage, TALL.throne, TALL.columns, TALL.throne],
  low: [LOW.gold, LOW.gold, LOW.strongboxes, LOW.gold],
  island: [ISLAND.gold, ISLAND.nest, ISLAND.gold, ISLAND.gold],
  hanging: [NONE],
  center: [CENTER.coins],
};

/** By the kind of entity that a room first held. Other empty rooms take their environment's decor. */
export const ROOM_THEMES: RoomThemes = {
  empty: [DINING_HALL, BARRACKS, CELLAR, TOMB, PRISON],
  entrance: [GATEHOUSE],
  'stairs-up': [STAIRWELL],
  'stairs-down': [STAIRWELL],
  book: [LIBRARY],
  'crystal-orb': [SHRINE, LABORATORY],
  warp: [PORTAL_ROOM],
  vendor: [MARKET],
  gold: [TREASURY],
  treasure: [RELIQUARY],
  chest: [VAULT],
  flares: [FLARE_STORE],
  pool: [SPRING],
  sinkhole: [RUIN],

  /** Also for any monster that has no entry. */
  monster: [DEN],
  kobold: [MINE],
  orc: [WAR_CAMP],
  goblin: [HOVEL],
  ogre: [LARDER],
  troll: [LARDER, DEN],
  minotaur: [ARENA],
  gargoyle: [ROOST],
  chimera: [NESTING_GROUND],
  balrog: [INFERNO],
  dragon: [HOARD],
};
