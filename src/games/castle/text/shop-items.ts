import { ARMOURS, WEAPON_DAMAGE } from '../rules/equipment.ts';
import type { ShopItem, ShopListing } from '../rules/shop-items.ts';

export const ITEM_NAMES: Readonly<Record<ShopItem, string>> = {
  leather: 'leather armour',
  chainmail: 'chainmail',
  plate: 'plate armour',
  dagger: 'a dagger',
  mace: 'a mace',
  sword: 'a sword',
  strength: 'a potion of strength',
  intelligence: 'a potion of intelligence',
  dexterity: 'a potion of dexterity',
  lamp: 'a lamp',
};

export function describeItem({ category, item }: ShopListing): string {
  switch (category) {
    case 'armour':
      return `stops ${ARMOURS[item].absorption} of each blow`;
    case 'weapon':
      return `deals ${WEAPON_DAMAGE[item]} damage`;
    case 'potion':
      return 'adds 1 to 6';
    case 'lamp':
      return 'shows what is in the next room';
  }
}
