import { promptFlares } from './enter-castle.ts';
import type { CastleEvent } from './events.ts';
import { drinkPotion } from './health.ts';
import type { Hero } from './hero.ts';
import { equipItem } from './inventory.ts';
import type { TopicOption, TopicPrompt } from './prompts.ts';
import { type Seller, SHOP_STOCK, type ShopItem, type ShopListing } from './shop-items.ts';
import type { CastleState } from './state.ts';
import { endTurn, setPrompt } from './turn.ts';

export function filterAffordable(hero: Hero, stock: readonly ShopListing[]): ShopListing[] {
  return stock.filter(
    ({ item, price }) => price <= hero.gold && !(item === 'lamp' && hero.hasLamp),
  );
}

/** Offers `seller`'s stock, starting at `firstItem` if it is given. */
export function openShop(state: CastleState, seller: Seller, firstItem?: ShopItem): CastleEvent[] {
  const stock = SHOP_STOCK[seller];
  if (seller === 'vendor' && filterAffordable(state.hero, stock).length === 0) {
    return [{ type: 'nothing-affordable' }, ...endTurn(state)];
  }
  return promptPurchase(
    state,
    seller,
    stock.slice(firstItem ? stock.findIndex(({ item }) => item === firstItem) : 0),
  );
}

export function buyItem(
  state: CastleState,
  action: TopicOption<'buy'>,
  { seller, category }: TopicPrompt<'buy'>,
): CastleEvent[] {
  if (action === 'leave') return promptPurchase(state, seller, []);
  const stock = SHOP_STOCK[seller];
  const laterListings = stock.slice(
    stock.findLastIndex((listing) => listing.category === category) + 1,
  );
  const selected = stock.find(({ item }) => item === action);
  if (!selected) return promptPurchase(state, seller, laterListings);

  state.hero.gold -= selected.price;
  return [
    { type: 'bought', item: selected.item, price: selected.price },
    ...receiveItem(state, selected),
    // Potions can be bought repeatedly. Every other category allows one purchase.
    ...promptPurchase(
      state,
      seller,
      category === 'potion' ? stock.slice(stock.indexOf(selected)) : laterListings,
    ),
  ];
}

/** Prompts for the first category of `stock` that has an affordable item. */
function promptPurchase(
  state: CastleState,
  seller: Seller,
  stock: readonly ShopListing[],
): CastleEvent[] {
  const affordable = filterAffordable(state.hero, stock);
  const category = affordable[0]?.category;
  if (!category) return seller === 'vendor' ? endTurn(state) : promptFlares(state);

  const listings = affordable.filter((listing) => listing.category === category);
  const options: TopicOption<'buy'>[] = [...listings.map(({ item }) => item), 'nothing'];
  if (seller === 'vendor' && affordable.length > listings.length) options.push('leave');
  return setPrompt(state, { kind: 'choose', topic: 'buy', options, seller, category, listings });
}

function receiveItem(
  { hero, random }: CastleState,
  { category, item }: ShopListing,
): CastleEvent[] {
  if (category === 'potion') return [drinkPotion(hero, item, random)];
  equipItem(hero, item);
  return [];
}
