import type { SceneryPiece } from './scenery.ts';

/** Ordered from weakest to strongest. Seeds and saves depend on the order, so append new ones. */
export const MONSTERS = [
  'kobold',
  'orc',
  'wolf',
  'goblin',
  'ogre',
  'troll',
  'bear',
  'minotaur',
  'gargoyle',
  'chimera',
  'balrog',
  'dragon',
] as const;
export type Monster = (typeof MONSTERS)[number];

export const isMonster = (kind: string): kind is Monster => MONSTERS.includes(kind as Monster);

/** Unique treasures. Saves depend on the order. */
export const RELICS = [
  'ruby-red',
  'norn-stone',
  'pale-pearl',
  'opal-eye',
  'green-gem',
  'blue-flame',
  'palantir',
  'silmaril',
] as const;
export type Relic = (typeof RELICS)[number];

export const KEY_SHAPES = ['round', 'square', 'triangle'] as const;
export type KeyShape = (typeof KEY_SHAPES)[number];

/** An adventure's lasting items. */
export const TOOLS = ['sword', 'shield', 'hook', 'runestaff'] as const;

/** Everything that an adventure's belt can hold. */
export const ITEM_KINDS = [
  'stone',
  'potion',
  'fire-flask',
  'web-scroll',
  'round-key',
  'square-key',
  'triangle-key',
  ...TOOLS,
] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** The parts of an adventure's rooms. */
type MechanismKind =
  | 'door'
  | 'gate'
  | 'lever'
  | 'button'
  | 'plate'
  | 'block'
  | 'pit'
  | 'trapdoor'
  | 'teleporter'
  | 'spikes'
  | 'launcher'
  | 'brazier'
  | 'cracked-wall'
  | 'note'
  | 'exit'
  | 'fire';

export const isSwitchKind = (kind: string): boolean => kind === 'lever' || kind === 'button';

/** The kinds of entity in the crawl and the castle. The theme gives each one its appearance. */
export const ENTITY_KINDS = [
  // Items. `treasure` also represents an unidentified relic.
  'treasure',
  'gem',
  'key',
  'gold',
  'flares',
  'runestaff',
  'orb-of-zot',
  ...RELICS,
  // Features.
  'entrance',
  'stairs-up',
  'stairs-down',
  'pool',
  'crystal-orb',
  'chest',
  'book',
  'sinkhole',
  'warp',
  'goal',
  // Creatures. `monster` represents an unidentified monster.
  'vendor',
  'monster',
  ...MONSTERS,
] as const;
export type RoomEntityKind = (typeof ENTITY_KINDS)[number];

export type EntityKind = RoomEntityKind | ItemKind | MechanismKind | SceneryPiece;
