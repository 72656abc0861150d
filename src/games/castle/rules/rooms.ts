import { getRandomInt, type Random } from '../../../core/engine/random.ts';
import { type Direction, getNeighbor } from '../../../core/grid/direction.ts';
import { wrapIndex } from '../../../core/math/wrap-index.ts';
import { RELICS, type Relic, type RoomEntityKind } from '../../../core/world/entity-kinds.ts';
import type { WorldPosition } from '../../../core/world/world-position.ts';

/** The castle is a cube with this many rooms along each edge. */
export const CASTLE_SIZE = 8;
export const ROOMS_PER_LEVEL = CASTLE_SIZE * CASTLE_SIZE;
export const ROOM_COUNT = CASTLE_SIZE * ROOMS_PER_LEVEL;

export const ENTRANCE: WorldPosition = { x: 3, y: CASTLE_SIZE - 1, depth: 0 };

/** The Runestaff is hidden in a monster's room and the Orb in a warp's, so neither is a content. */
export type RoomContent =
  | 'empty'
  | Exclude<
      RoomEntityKind,
      'treasure' | 'monster' | 'gem' | 'key' | 'goal' | 'runestaff' | 'orb-of-zot'
    >;

/** What the player knows of a room. A flare reveals the category (a monster) but not the kind. */
export const RoomKnowledge = { None: 0, Category: 1, Exact: 2 } as const;
export type RoomKnowledge = (typeof RoomKnowledge)[keyof typeof RoomKnowledge];

export const isRelic = (kind: string): kind is Relic => RELICS.includes(kind as Relic);

/** Returns the index into `CastleState.rooms`. Every axis wraps. */
export function toRoomIndex({ x, y, depth }: WorldPosition): number {
  return (
    wrapIndex(depth, CASTLE_SIZE) * ROOMS_PER_LEVEL +
    wrapIndex(y, CASTLE_SIZE) * CASTLE_SIZE +
    wrapIndex(x, CASTLE_SIZE)
  );
}

export function toRoomPosition(roomIndex: number): WorldPosition {
  return {
    x: roomIndex % CASTLE_SIZE,
    y: Math.floor(roomIndex / CASTLE_SIZE) % CASTLE_SIZE,
    depth: Math.floor(roomIndex / ROOMS_PER_LEVEL),
  };
}

export function getAdjacentRoom(roomIndex: number, heading: Direction): number {
  const position = toRoomPosition(roomIndex);
  const { x, y } = getNeighbor(position, heading);
  return toRoomIndex({ x, y, depth: position.depth });
}

export const getRoomBelow = (roomIndex: number): number =>
  wrapIndex(roomIndex + ROOMS_PER_LEVEL, ROOM_COUNT);
export const getRoomAbove = (roomIndex: number): number =>
  wrapIndex(roomIndex - ROOMS_PER_LEVEL, ROOM_COUNT);

export const pickRandomRoom = (random: Random): number => getRandomInt(random, ROOM_COUNT);
