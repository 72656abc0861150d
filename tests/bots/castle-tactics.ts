import {
  canBreakWeapons,
  type Enemy,
  getDamage,
  getHitPoints,
} from '../../src/games/castle/rules/bestiary.ts';
import { ARMOURS, WEAPON_DAMAGE } from '../../src/games/castle/rules/equipment.ts';
import type { Hero } from '../../src/games/castle/rules/hero.ts';
import type { ShopItem } from '../../src/games/castle/rules/shop-items.ts';

const getAbsorption = ({ armour }: Hero) => (armour ? ARMOURS[armour.kind].absorption : 0);

/**
 * Whether the expected damage from `enemy` is low. Enemies hit a dexterity of 18 about 1 time in
 * 34.
 */
export function canBeat(hero: Hero, enemy: Enemy) {
  if (!hero.weapon || (canBreakWeapons(enemy) && hero.gold < 4000)) return false;
  const { strength, dexterity } = hero.stats;
  const roundCount = (Math.ceil(getHitPoints(enemy) / WEAPON_DAMAGE[hero.weapon]) * 20) / dexterity;
  const netDamage = getDamage(enemy) - getAbsorption(hero);
  return strength > netDamage * (1 + roundCount * 0.03 * (19 - dexterity) * 3);
}

export const canRiskChest = (hero: Hero) => hero.stats.strength > 9 - getAbsorption(hero);

/** Returns the items to buy from a vendor, given the hero's gold. */
export function listDesiredItems({ weapon, stats, gold, armour }: Hero): ShopItem[] {
  if (!weapon) return gold >= 2000 ? ['sword'] : gold >= 1250 ? ['dagger'] : [];
  const candidates: [ShopItem, boolean][] = [
    ['dexterity', stats.dexterity < 18 && gold >= 1000],
    ['strength', stats.strength < 16 && gold >= (stats.dexterity < 18 ? 2000 : 1000)],
    ['sword', weapon !== 'sword' && gold >= 4000],
    ['plate', armour?.kind !== 'plate' && gold >= 6000],
  ];
  return candidates.filter(([, isDesired]) => isDesired).map(([item]) => item);
}
