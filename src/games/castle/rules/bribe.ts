import { pickRandomItem } from '../../../core/engine/random.ts';
import type { Relic } from '../../../core/world/entity-kinds.ts';
import type { CastleEvent } from './events.ts';
import { endRound } from './fight.ts';
import { removeRelic } from './inventory.ts';
import { YES_OR_NO } from './prompts.ts';
import { type CastleState, createRoomEntity, type Fight } from './state.ts';
import { endTurn, setPrompt } from './turn.ts';

export function offerBribe(state: CastleState, fight: Fight): CastleEvent[] {
  const { relics } = state.hero;
  if (relics.length === 0) return failBribe(state, fight, 'no-treasure');
  return promptBribe(state, fight, pickRandomItem(state.random, relics));
}

export function promptBribe(state: CastleState, { enemy }: Fight, relic: Relic): CastleEvent[] {
  return setPrompt(state, { kind: 'choose', topic: 'bribe', options: YES_OR_NO, enemy, relic });
}

/** The enemy stays in the room, and fights again when the hero next enters. */
export function payBribe(state: CastleState, { enemy }: Fight, relic: Relic): CastleEvent[] {
  const events: CastleEvent[] = [{ type: 'bribed', entity: createRoomEntity(state, enemy), relic }];
  removeRelic(state.hero, relic);
  state.fight = null;
  if (enemy === 'vendor') {
    state.areVendorsHostile = false;
    events.push({ type: 'vendors-calmed' });
  }
  return [...events, ...endTurn(state)];
}

export function failBribe(
  state: CastleState,
  fight: Fight,
  reason: 'refused' | 'no-treasure',
): CastleEvent[] {
  return [
    { type: 'bribe-failed', entity: createRoomEntity(state, fight.enemy), reason },
    ...endRound(state, fight),
  ];
}
