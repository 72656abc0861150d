import { pickRandomItem } from '../../../core/engine/random.ts';
import { DIRECTIONS } from '../../../core/grid/direction.ts';
import { rollDice } from './dice.ts';
import type { CastleEvent } from './events.ts';
import { applyDamage } from './health.ts';
import { collectResource } from './loot.ts';
import { type CastleState, clearCurrentRoom, createRoomEntity } from './state.ts';
import { stepHero } from './travel.ts';
import { endTurn } from './turn.ts';

const CHEST_OUTCOMES = ['gold', 'gold', 'explosion', 'gas'] as const;
const GAS_TURN_COUNT = 20;

const OUTCOME_HANDLERS: Readonly<
  Record<(typeof CHEST_OUTCOMES)[number], (state: CastleState) => CastleEvent[]>
> = {
  gold: (state) => [...collectResource(state, 'gold', 1000), ...endTurn(state)],
  explosion: (state) => [...applyDamage(state.hero, rollDice(state.random, 6)), ...endTurn(state)],
  gas(state) {
    state.turn += GAS_TURN_COUNT;
    return stepHero(state, pickRandomItem(state.random, DIRECTIONS));
  },
};

export function openChest(state: CastleState): CastleEvent[] {
  const content = pickRandomItem(state.random, CHEST_OUTCOMES);
  clearCurrentRoom(state);
  return [
    { type: 'chest-opened', entity: createRoomEntity(state, 'chest'), content },
    ...OUTCOME_HANDLERS[content](state),
  ];
}
