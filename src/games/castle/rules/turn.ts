import { listRoamOptions } from './commands.ts';
import type { CastleEnding, CastleEvent } from './events.ts';
import { findDepletedStat } from './hero.ts';
import type { CastlePrompt } from './prompts.ts';
import { type CastleState, getRoomContent } from './state.ts';
import { applyTurnEffects } from './turn-effects.ts';

// Every action ends in one of these functions, so `state.prompt` is always current.

/** Returns an empty event list, so that a rule can spread the call after its own events. */
export function setPrompt(state: CastleState, prompt: CastlePrompt): CastleEvent[] {
  state.prompt = prompt;
  return [];
}

/** Prompts for the next command without spending a turn. */
export function promptRoam(state: CastleState): CastleEvent[] {
  const options = listRoamOptions(state.hero, getRoomContent(state, state.roomIndex));
  return setPrompt(state, { kind: 'choose', topic: 'roam', options });
}

/** Ends the game if a stat is depleted. Otherwise applies the end-of-turn effects. */
export function endTurn(state: CastleState): CastleEvent[] {
  const stat = findDepletedStat(state.hero);
  if (stat) return endGame(state, { outcome: 'died', stat });
  return [...applyTurnEffects(state), ...promptRoam(state)];
}

export function endGame(state: CastleState, ending: CastleEnding): CastleEvent[] {
  state.fight = null;
  return [{ type: 'ended', ending }, ...setPrompt(state, { kind: 'over', topic: 'over', ending })];
}
