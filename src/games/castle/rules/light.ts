import type { Direction } from '../../../core/grid/direction.ts';
import type { CastleEvent } from './events.ts';
import { getAdjacentRoom, RoomKnowledge, toRoomIndex, toRoomPosition } from './rooms.ts';
import { type CastleState, getRoomContent } from './state.ts';
import { faceDirection } from './travel.ts';
import { endTurn } from './turn.ts';

const FLARE_OFFSETS = [-1, 0, 1];

export function lightFlare(state: CastleState): CastleEvent[] {
  const { x, y, depth } = toRoomPosition(state.roomIndex);
  state.hero.flares--;
  for (const dx of FLARE_OFFSETS) {
    for (const dy of FLARE_OFFSETS) {
      state.knowledge[toRoomIndex({ x: x + dx, y: y + dy, depth })] ||= RoomKnowledge.Category;
    }
  }
  return [{ type: 'flare-lit' }, ...endTurn(state)];
}

export function shineLamp(state: CastleState, heading: Direction): CastleEvent[] {
  const roomIndex = getAdjacentRoom(state.roomIndex, heading);
  state.knowledge[roomIndex] = RoomKnowledge.Exact;
  return [
    ...faceDirection(state, heading),
    {
      type: 'lamp-shone',
      heading,
      position: toRoomPosition(roomIndex),
      content: getRoomContent(state, roomIndex),
    },
    ...endTurn(state),
  ];
}
