import type { CastleEvent } from './events.ts';
import { FLARE_PRICE } from './shop-items.ts';
import type { CastleState } from './state.ts';
import { endTurn, setPrompt } from './turn.ts';

/** The last prompt of hero creation. Skipped if the hero cannot afford a flare. */
export function promptFlares(state: CastleState): CastleEvent[] {
  const max = Math.floor(state.hero.gold / FLARE_PRICE);
  if (max === 0) return enterCastle(state);
  return setPrompt(state, { kind: 'number', topic: 'flares', min: 0, max, price: FLARE_PRICE });
}

export function buyFlares(state: CastleState, flareCount: number): CastleEvent[] {
  state.hero.flares += flareCount;
  state.hero.gold -= flareCount * FLARE_PRICE;
  return enterCastle(state);
}

export function enterCastle(state: CastleState): CastleEvent[] {
  return [{ type: 'creation-ended', hero: { ...state.hero } }, ...endTurn(state)];
}
