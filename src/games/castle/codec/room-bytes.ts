import { MONSTERS, type Monster } from '../../../core/world/entity-kinds.ts';
import type { RoomContent } from '../rules/rooms.ts';

/** Frozen: saves and links store these values. A new content takes the next unused value. */
const FIXED_BYTES = {
  empty: 0,
  entrance: 1,
  'stairs-up': 2,
  'stairs-down': 3,
  pool: 4,
  chest: 5,
  gold: 6,
  flares: 7,
  warp: 8,
  sinkhole: 9,
  'crystal-orb': 10,
  book: 11,
  vendor: 12,
  kobold: 13,
  orc: 14,
  wolf: 15,
  goblin: 16,
  ogre: 17,
  troll: 18,
  bear: 19,
  minotaur: 20,
  gargoyle: 21,
  chimera: 22,
  balrog: 23,
  dragon: 24,
  'ruby-red': 25,
  'norn-stone': 26,
  'pale-pearl': 27,
  'opal-eye': 28,
  'green-gem': 29,
  'blue-flame': 30,
  palantir: 31,
  silmaril: 32,
};

/** A monster without a fixed byte is stored as this plus its index in `MONSTERS`. */
const NEW_MONSTER_BASE = 128;

export const ROOM_BYTES: Readonly<Record<RoomContent, number>> = {
  ...(Object.fromEntries(MONSTERS.map((name, index) => [name, NEW_MONSTER_BASE + index])) as Record<
    Monster,
    number
  >),
  ...FIXED_BYTES,
};

const CONTENT_BY_BYTE = new Map(
  Object.entries(ROOM_BYTES).map(([name, byte]) => [byte, name as RoomContent]),
);

export const decodeRoomByte = (byte: number): RoomContent | undefined => CONTENT_BY_BYTE.get(byte);
