import { DIRECTIONS } from '../../src/core/grid/direction.ts';
import type { CastleEvent } from '../../src/games/castle/rules/events.ts';
import {
  getAdjacentRoom,
  getRoomAbove,
  getRoomBelow,
  ROOM_COUNT,
  type RoomContent,
  toRoomIndex,
} from '../../src/games/castle/rules/rooms.ts';

/** The bot's knowledge of the castle, derived only from events. */
export interface CastleMemory {
  rooms: (RoomContent | undefined)[];
  /** Warps that have relocated the hero, and therefore do not hide the Orb. */
  ordinaryWarps: Set<number>;
  orb?: number;
}

export interface RouteEdge {
  from: number;
  move: string;
  to: number;
}

export const createCastleMemory = (): CastleMemory => ({
  rooms: new Array(ROOM_COUNT).fill(undefined),
  ordinaryWarps: new Set(),
});

export function recordEvents(memory: CastleMemory, events: CastleEvent[]) {
  events.forEach((event, index) => {
    if (event.type !== 'entered' && event.type !== 'lamp-shone') return;
    const roomIndex = toRoomIndex(event.position);
    memory.rooms[roomIndex] = event.content;
    if (event.type !== 'entered' || event.content !== 'warp') return;
    if (events[index + 1].type === 'travelled') memory.ordinaryWarps.add(roomIndex);
    else memory.orb = roomIndex;
  });
}

const WALK_EDGES = Array.from({ length: ROOM_COUNT }, (_, from) =>
  DIRECTIONS.map((move): RouteEdge => ({ from, move, to: getAdjacentRoom(from, move) })),
);

function listEdges({ rooms }: CastleMemory, from: number): RouteEdge[] {
  if (rooms[from] === 'entrance') return WALK_EDGES[from].filter(({ move }) => move !== 'north');
  if (rooms[from] === 'stairs-up')
    return [...WALK_EDGES[from], { from, move: 'up', to: getRoomAbove(from) }];
  if (rooms[from] !== 'stairs-down') return WALK_EDGES[from];
  return [...WALK_EDGES[from], { from, move: 'down', to: getRoomBelow(from) }];
}

/**
 * Breadth-first search through `isSafe` rooms to the nearest `isGoal` room. Returns the edges in
 * reverse order.
 */
export function findCastleRoute(
  memory: CastleMemory,
  start: number,
  isGoal: (content: RoomContent | undefined) => boolean,
  isSafe: (content: RoomContent) => boolean,
) {
  const reachedBy = new Array<RouteEdge | undefined>(ROOM_COUNT);
  const queue = [start];
  for (const roomIndex of queue) {
    for (const edge of listEdges(memory, roomIndex)) {
      let destination = edge.to;
      while (memory.rooms[destination] === 'sinkhole') destination = getRoomBelow(destination);
      if (reachedBy[destination]) continue;
      reachedBy[destination] = edge;
      const content = memory.rooms[destination];
      if (isGoal(content)) {
        const route = [edge];
        for (let current = roomIndex; current !== start; current = route[route.length - 1].from) {
          route.push(reachedBy[current] as RouteEdge);
        }
        return route;
      }
      if (content && isSafe(content)) queue.push(destination);
    }
  }
  return undefined;
}
