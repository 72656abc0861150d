import type { Random } from '../../../core/engine/random.ts';
import { clamp } from '../../../core/math/clamp.ts';
import { rollDice } from './dice.ts';
import { ARMOURS } from './equipment.ts';
import type { CastleEvent } from './events.ts';
import { type Hero, MAX_STAT, type Stat } from './hero.ts';

function adjustStat(hero: Hero, stat: Stat, delta: number): number {
  const oldValue = hero.stats[stat];
  const newValue = clamp(oldValue + delta, 0, MAX_STAT);
  hero.stats = { ...hero.stats, [stat]: newValue };
  return newValue - oldValue;
}

/** Changes `stat` by `delta`, ignoring armour. */
export function changeStat(hero: Hero, stat: Stat, delta: number): CastleEvent {
  const appliedDelta = adjustStat(hero, stat, delta);
  return { type: 'stat-changed', stat, delta: appliedDelta, value: hero.stats[stat] };
}

/**
 * Reduces strength by `damage`, less what armour absorbs. Armour also absorbs the hit that breaks
 * it.
 */
export function applyDamage(hero: Hero, damage: number): CastleEvent[] {
  const { armour } = hero;
  const absorbed = armour ? Math.min(damage, ARMOURS[armour.kind].absorption) : 0;
  adjustStat(hero, 'strength', absorbed - damage);
  const woundEvent: CastleEvent = { type: 'wounded', damage: damage - absorbed, absorbed };
  if (!armour) return [woundEvent];

  const durability = armour.durability - absorbed;
  hero.armour = durability < 0 ? null : { kind: armour.kind, durability };
  return hero.armour ? [woundEvent] : [woundEvent, { type: 'armour-broke', armour: armour.kind }];
}

export function drinkPotion(hero: Hero, stat: Stat, random: Random): CastleEvent {
  return changeStat(hero, stat, rollDice(random, 6));
}
