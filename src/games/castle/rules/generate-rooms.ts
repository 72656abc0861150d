import { getRandomInt, pickRandomItem, type Random } from '../../../core/engine/random.ts';
import { type Monster, RELICS } from '../../../core/world/entity-kinds.ts';
import {
  CASTLE_SIZE,
  ENTRANCE,
  getRoomBelow,
  pickRandomRoom,
  ROOM_COUNT,
  ROOMS_PER_LEVEL,
  type RoomContent,
  toRoomIndex,
} from './rooms.ts';
import type { CastleState } from './state.ts';

type CastleRooms = Pick<CastleState, 'rooms' | 'secrets'>;

const STAIRS_PER_LEVEL = 2;
const COMMON_CONTENTS: readonly RoomContent[] = [
  'pool',
  'chest',
  'gold',
  'flares',
  'warp',
  'sinkhole',
  'crystal-orb',
  'book',
  'vendor',
];
const CONTENTS_PER_LEVEL = [...COMMON_CONTENTS, ...COMMON_CONTENTS, ...COMMON_CONTENTS];

export function generateRooms(random: Random, monsters: readonly Monster[]): CastleRooms {
  const layout = populateRooms(random, monsters);
  return hasSinkholeCycle(layout.rooms) ? generateRooms(random, monsters) : layout;
}

/** Whether one position has a sinkhole on every level, which would cause an infinite fall. */
export function hasSinkholeCycle(rooms: readonly RoomContent[]): boolean {
  const sinkholeCounts = new Array<number>(ROOMS_PER_LEVEL).fill(0);
  rooms.forEach((content, roomIndex) => {
    if (content === 'sinkhole') (sinkholeCounts[roomIndex % ROOMS_PER_LEVEL] as number)++;
  });
  return sinkholeCounts.includes(CASTLE_SIZE);
}

function populateRooms(random: Random, monsters: readonly Monster[]): CastleRooms {
  const rooms = new Array<RoomContent>(ROOM_COUNT).fill('empty');
  const cursedRooms = new Set<number>();

  const findFreeRoom = (pickRoom: () => number): number => {
    const roomIndex = pickRoom();
    return rooms[roomIndex] === 'empty' && !cursedRooms.has(roomIndex)
      ? roomIndex
      : findFreeRoom(pickRoom);
  };
  const placeContent = (
    content: RoomContent,
    depth = getRandomInt(random, CASTLE_SIZE),
  ): number => {
    const roomIndex = findFreeRoom(
      () => depth * ROOMS_PER_LEVEL + getRandomInt(random, ROOMS_PER_LEVEL),
    );
    rooms[roomIndex] = content;
    return roomIndex;
  };
  const placeCurse = (): number => {
    const roomIndex = findFreeRoom(() => pickRandomRoom(random));
    cursedRooms.add(roomIndex);
    return roomIndex;
  };

  rooms[toRoomIndex(ENTRANCE)] = 'entrance';
  for (let depth = 0; depth < CASTLE_SIZE - 1; depth++) {
    for (let pair = 0; pair < STAIRS_PER_LEVEL; pair++) {
      rooms[getRoomBelow(placeContent('stairs-down', depth))] = 'stairs-up';
    }
  }
  for (let depth = 0; depth < CASTLE_SIZE; depth++) {
    for (const content of [...monsters, ...CONTENTS_PER_LEVEL]) placeContent(content, depth);
  }
  for (const relic of RELICS) placeContent(relic);
  const runestaff = placeContent(pickRandomItem(random, monsters));
  const orb = placeContent('warp');
  const curses = { lethargy: placeCurse(), leech: placeCurse(), forgetfulness: placeCurse() };
  return { rooms, secrets: { runestaff, orb, curses } };
}
