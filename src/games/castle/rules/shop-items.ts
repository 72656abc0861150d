import type { Armour, Weapon } from './equipment.ts';
import type { Stat } from './hero.ts';

/** A `Stat` denotes the potion that raises it. */
export type ShopItem = Armour | Weapon | Stat | 'lamp';
export type ShopCategory = 'armour' | 'weapon' | 'potion' | 'lamp';

/** The outfitter is the seller during hero creation. */
export type Seller = 'outfitter' | 'vendor';

export type ShopListing = Readonly<
  { price: number } & (
    | { category: 'armour'; item: Armour }
    | { category: 'weapon'; item: Weapon }
    | { category: 'potion'; item: Stat }
    | { category: 'lamp'; item: 'lamp' }
  )
>;

export const FLARE_PRICE = 1;

/** In the order in which the items are offered. */
export const SHOP_STOCK: Readonly<Record<Seller, readonly ShopListing[]>> = {
  outfitter: [
    { category: 'armour', item: 'leather', price: 10 },
    { category: 'armour', item: 'chainmail', price: 20 },
    { category: 'armour', item: 'plate', price: 30 },
    { category: 'weapon', item: 'dagger', price: 10 },
    { category: 'weapon', item: 'mace', price: 20 },
    { category: 'weapon', item: 'sword', price: 30 },
    { category: 'lamp', item: 'lamp', price: 20 },
  ],
  vendor: [
    { category: 'armour', item: 'leather', price: 1250 },
    { category: 'armour', item: 'chainmail', price: 1500 },
    { category: 'armour', item: 'plate', price: 2000 },
    { category: 'weapon', item: 'dagger', price: 1250 },
    { category: 'weapon', item: 'mace', price: 1500 },
    { category: 'weapon', item: 'sword', price: 2000 },
    { category: 'potion', item: 'strength', price: 1000 },
    { category: 'potion', item: 'intelligence', price: 1000 },
    { category: 'potion', item: 'dexterity', price: 1000 },
    { category: 'lamp', item: 'lamp', price: 1000 },
  ],
};

export const MIN_VENDOR_PRICE = Math.min(...SHOP_STOCK.vendor.map(({ price }) => price));
