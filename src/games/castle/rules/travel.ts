import type { TravelMethod } from '../../../core/engine/events.ts';
import { type Direction, getQuarterTurns } from '../../../core/grid/direction.ts';
import { PLAYER } from '../../../core/world/entity.ts';
import { isMonster } from '../../../core/world/entity-kinds.ts';
import type { CastleEvent } from './events.ts';
import { beginFight } from './fight.ts';
import { collectResource, takeArtefact, takeRelic } from './loot.ts';
import {
  getAdjacentRoom,
  getRoomBelow,
  isRelic,
  pickRandomRoom,
  RoomKnowledge,
  toRoomPosition,
} from './rooms.ts';
import { type CastleState, clearCurrentRoom, getRoomContent } from './state.ts';
import { endTurn } from './turn.ts';
import { meetVendor } from './vendor.ts';

const PILE_DIE_SIDES = { gold: 10, flares: 5 } as const;

export function faceDirection(state: CastleState, direction: Direction): CastleEvent[] {
  const quarterTurns = getQuarterTurns(state.facing, direction);
  state.facing = direction;
  return quarterTurns === 0 ? [] : [{ type: 'turned', entity: PLAYER, quarterTurns }];
}

export function stepHero(state: CastleState, heading: Direction): CastleEvent[] {
  state.heading = heading;
  return [
    { type: 'stepped', entity: PLAYER, from: toRoomPosition(state.roomIndex), heading },
    ...enterRoom(state, getAdjacentRoom(state.roomIndex, heading), 'stepped'),
  ];
}

export function relocateHero(
  state: CastleState,
  method: TravelMethod,
  roomIndex: number,
): CastleEvent[] {
  return [
    { type: 'travelled', entity: PLAYER, method, destination: toRoomPosition(roomIndex) },
    ...enterRoom(state, roomIndex, method),
  ];
}

function enterRoom(
  state: CastleState,
  roomIndex: number,
  method: TravelMethod | 'stepped',
): CastleEvent[] {
  state.roomIndex = roomIndex;
  state.knowledge[roomIndex] = RoomKnowledge.Exact;
  return [
    {
      type: 'entered',
      position: toRoomPosition(roomIndex),
      content: getRoomContent(state, roomIndex),
    },
    ...triggerRoom(state, method),
  ];
}

/** Applies the current room's content. Recurses for forced moves until the hero stops. */
function triggerRoom(state: CastleState, method: TravelMethod | 'stepped'): CastleEvent[] {
  const content = getRoomContent(state, state.roomIndex);
  if (isMonster(content)) return beginFight(state, content);
  if (isRelic(content)) return finishPickup(state, [takeRelic(state, content)]);
  switch (content) {
    case 'gold':
    case 'flares':
      return finishPickup(state, collectResource(state, content, PILE_DIE_SIDES[content]));
    case 'vendor':
      return meetVendor(state);
    case 'sinkhole':
      return relocateHero(state, 'fell', getRoomBelow(state.roomIndex));
    case 'warp':
      if (state.roomIndex !== state.secrets.orb)
        return relocateHero(state, 'warped', pickRandomRoom(state.random));
      if (method === 'teleported') return finishPickup(state, [takeArtefact(state, 'orb-of-zot')]);
      return stepHero(state, state.heading);
    default:
      return endTurn(state);
  }
}

function finishPickup(state: CastleState, pickupEvents: CastleEvent[]): CastleEvent[] {
  clearCurrentRoom(state);
  return [...pickupEvents, ...endTurn(state)];
}
