import { pickRandomItem } from '../../../core/engine/random.ts';
import { listEnemyKinds } from './bestiary.ts';
import { rollChance, rollDice } from './dice.ts';
import type { CastleEvent, Vision } from './events.ts';
import { changeStat } from './health.ts';
import { pickRandomRoom, RoomKnowledge, toRoomPosition } from './rooms.ts';
import { type CastleState, createRoomEntity, getRoomContent } from './state.ts';
import { endTurn } from './turn.ts';

const VISION_KINDS = ['death', 'change', 'stare', 'room', 'orb', 'comedy'] as const;

export function gazeIntoOrb(state: CastleState): CastleEvent[] {
  const { hero, random } = state;
  const vision = createVision(state, pickRandomItem(random, VISION_KINDS));
  return [
    { type: 'gazed', entity: createRoomEntity(state, 'crystal-orb'), vision },
    ...(vision.kind === 'death' ? [changeStat(hero, 'strength', -rollDice(random, 2))] : []),
    ...endTurn(state),
  ];
}

function createVision(state: CastleState, kind: Vision['kind']): Vision {
  const { random } = state;
  switch (kind) {
    case 'change':
    case 'stare':
      return {
        kind,
        creature: pickRandomItem(state.cosmeticRandom, listEnemyKinds(state.monsterCount)),
      };
    case 'room': {
      const roomIndex = pickRandomRoom(random);
      state.knowledge[roomIndex] = RoomKnowledge.Exact;
      return {
        kind,
        position: toRoomPosition(roomIndex),
        content: getRoomContent(state, roomIndex),
      };
    }
    case 'orb': {
      const isAccurate = state.hero.artefact !== 'orb-of-zot' && rollChance(random, 3, 8);
      return {
        kind,
        position: toRoomPosition(isAccurate ? state.secrets.orb : pickRandomRoom(random)),
      };
    }
    default:
      return { kind };
  }
}
