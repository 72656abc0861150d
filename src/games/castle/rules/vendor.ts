import { RELICS } from '../../../core/world/entity-kinds.ts';
import { rollDice } from './dice.ts';
import type { CastleEvent } from './events.ts';
import { beginFight } from './fight.ts';
import { removeRelic } from './inventory.ts';
import type { RelicOffer, TopicOption } from './prompts.ts';
import { filterAffordable, openShop } from './shop.ts';
import { SHOP_STOCK } from './shop-items.ts';
import type { CastleState } from './state.ts';
import { endTurn, setPrompt } from './turn.ts';

/** The maximum offer for a relic is this times its 1-based index in `RELICS`. */
const BASE_MAX_PRICE = 1500;

export function meetVendor(state: CastleState): CastleEvent[] {
  if (state.areVendorsHostile) return beginFight(state, 'vendor');
  const { hero } = state;
  const canTrade = hero.relics.length > 0 || filterAffordable(hero, SHOP_STOCK.vendor).length > 0;
  const options: TopicOption<'vendor'>[] = ['attack', 'ignore'];
  if (canTrade) options.unshift('trade');
  return setPrompt(state, { kind: 'choose', topic: 'vendor', options });
}

export function applyVendorAction(
  state: CastleState,
  action: TopicOption<'vendor'>,
): CastleEvent[] {
  switch (action) {
    case 'trade':
      return promptSale(state, rollOffers(state));
    case 'attack':
      state.areVendorsHostile = true;
      return [{ type: 'vendors-angered' }, ...beginFight(state, 'vendor')];
    case 'ignore':
      return endTurn(state);
  }
}

export function sellRelic(
  state: CastleState,
  action: TopicOption<'sell'>,
  offers: readonly RelicOffer[],
): CastleEvent[] {
  const accepted = offers.find(({ relic }) => relic === action);
  if (!accepted) return openShop(state, 'vendor');
  removeRelic(state.hero, accepted.relic);
  state.hero.gold += accepted.price;
  const remainingOffers = offers.filter((offer) => offer !== accepted);
  return [{ type: 'sold', ...accepted }, ...promptSale(state, remainingOffers)];
}

function rollOffers({ hero, random }: CastleState): RelicOffer[] {
  return hero.relics.map((relic) => ({
    relic,
    price: rollDice(random, BASE_MAX_PRICE * (RELICS.indexOf(relic) + 1)),
  }));
}

export function promptSale(state: CastleState, offers: readonly RelicOffer[]): CastleEvent[] {
  if (offers.length === 0) return openShop(state, 'vendor');
  const options: TopicOption<'sell'>[] = [...offers.map(({ relic }) => relic), 'nothing'];
  return setPrompt(state, { kind: 'choose', topic: 'sell', options, offers });
}
