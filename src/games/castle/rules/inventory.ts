import { RELICS, type Relic } from '../../../core/world/entity-kinds.ts';
import { ARMOURS, type Armour, createArmour, WEAPON_DAMAGE, type Weapon } from './equipment.ts';
import type { Hero } from './hero.ts';
import type { ShopItem } from './shop-items.ts';

/** The equipment that a killed vendor drops. */
export const VENDOR_DROPS: readonly ShopItem[] = ['plate', 'sword', 'lamp'];

const isArmour = (item: ShopItem): item is Armour => item in ARMOURS;
const isWeapon = (item: ShopItem): item is Weapon => item in WEAPON_DAMAGE;

/** Replaces whatever is in `item`'s slot. A potion has no slot, and changes nothing. */
export function equipItem(hero: Hero, item: ShopItem): void {
  if (isArmour(item)) hero.armour = createArmour(item);
  else if (isWeapon(item)) hero.weapon = item;
  else if (item === 'lamp') hero.hasLamp = true;
}

export function unequipItem(hero: Hero, item: ShopItem): void {
  if (isArmour(item)) hero.armour = null;
  else if (isWeapon(item)) hero.weapon = null;
  else if (item === 'lamp') hero.hasLamp = false;
}

export function addRelic(hero: Hero, relic: Relic): void {
  hero.relics = RELICS.filter(
    (candidate) => candidate === relic || hero.relics.includes(candidate),
  );
}

export function removeRelic(hero: Hero, relic: Relic): void {
  hero.relics = hero.relics.filter((candidate) => candidate !== relic);
}
