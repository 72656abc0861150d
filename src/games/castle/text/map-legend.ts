import { isMonster, type Monster, type Relic } from '../../../core/world/entity-kinds.ts';
import type { LevelView } from '../../../core/world/level-view.ts';
import { isRelic } from '../rules/rooms.ts';
import type { VisibleContent } from './names.ts';

export type RoomKind = Exclude<VisibleContent, Monster | Relic> | 'unknown';

interface RoomLegendEntry {
  readonly symbol: string;
  readonly name: string;
  readonly description: string;
}

const createLegendEntry = (symbol: string, name: string, description: string): RoomLegendEntry => ({
  symbol,
  name,
  description,
});

export const MAP_LEGEND: Readonly<Record<RoomKind, RoomLegendEntry>> = {
  unknown: createLegendEntry('.', 'Unknown', 'Walk in, or use a lamp or a flare first.'),
  empty: createLegendEntry('-', 'Empty', 'Probably harmless. Three of them are cursed.'),
  entrance: createLegendEntry('E', 'Entrance', 'Going north from here ends the game.'),
  'stairs-up': createLegendEntry('U', 'Stairs up', 'Lead to stairs going down.'),
  'stairs-down': createLegendEntry('D', 'Stairs down', 'Lead to stairs going up.'),
  pool: createLegendEntry(
    'P',
    'Pool',
    'A drink may raise a stat, lower one, or change who you are.',
  ),
  'crystal-orb': createLegendEntry(
    'O',
    'Crystal orb',
    'Shows visions. Some help, some lie and some hurt.',
  ),
  chest: createLegendEntry('C', 'Chest', 'Half hold gold. The others explode or gas you.'),
  book: createLegendEntry('B', 'Book', 'May perfect a stat, blind you, or stick to your hands.'),
  gold: createLegendEntry('G', 'Gold', 'Up to 10 coins, yours for walking in.'),
  flares: createLegendEntry('F', 'Flares', 'Up to 5, yours for walking in.'),
  treasure: createLegendEntry('T', 'Treasure', 'One of the eight.'),
  sinkhole: createLegendEntry(
    'S',
    'Sinkhole',
    'Drops you a level, unhurt. From level 8 you land on level 1.',
  ),
  warp: createLegendEntry(
    'W',
    'Warp',
    'Throws you anywhere in the castle. One hides the Orb of Zot.',
  ),
  monster: createLegendEntry('M', 'Monster', 'Fights you. One carries the Runestaff.'),
  vendor: createLegendEntry('V', 'Vendor', 'Buys treasures and sells gear and potions.'),
};

/** Returns the `MAP_LEGEND` key for the room at (`x`, `y`). */
export function getRoomKind(level: LevelView, x: number, y: number): RoomKind {
  if (!level.isKnown(x, y)) return 'unknown';
  const content = (level.getEntity(x, y)?.kind ?? 'empty') as VisibleContent;
  if (isMonster(content)) return 'monster';
  return isRelic(content) ? 'treasure' : content;
}
