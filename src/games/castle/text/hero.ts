import { formatList } from '../../../core/text/format-list.ts';
import type { Relic } from '../../../core/world/entity-kinds.ts';
import { type Hero, type HeroStats, isCurseActive, STATS } from '../rules/hero.ts';
import { AFFLICTION_NAMES, ARTEFACT_NAMES, getContentName } from './names.ts';
import { ITEM_NAMES } from './shop-items.ts';

export const RELIC_POWERS: Readonly<Record<Relic, string>> = {
  'ruby-red': 'wards off lethargy',
  'norn-stone': 'has no power, but sells',
  'pale-pearl': 'wards off the leech',
  'opal-eye': 'cures blindness',
  'green-gem': 'wards off forgetfulness',
  'blue-flame': 'burns away a stuck book',
  palantir: 'has no power, but sells well',
  silmaril: 'has no power, but sells best of all',
};

export const describeStats = (stats: HeroStats): string =>
  STATS.map((stat) => `${stat} ${stats[stat]}`).join(', ');

export function describeEquipment({ weapon, armour, hasLamp }: Hero): string {
  return formatList([
    weapon ? ITEM_NAMES[weapon] : 'no weapon',
    armour ? ITEM_NAMES[armour.kind] : 'no armour',
    hasLamp ? ITEM_NAMES.lamp : 'no lamp',
  ]);
}

/** Returns the names of the hero's relics and artefact. */
export function listTreasureNames({ relics, artefact }: Hero): string[] {
  return [...relics.map(getContentName), ...(artefact ? [`the ${ARTEFACT_NAMES[artefact]}`] : [])];
}

export function listAfflictionNames(hero: Hero): string[] {
  return [
    ...hero.ailments.map((ailment) => AFFLICTION_NAMES[ailment]),
    ...hero.curses.map(
      (curse) => `${AFFLICTION_NAMES[curse]}${isCurseActive(hero, curse) ? '' : ' (warded)'}`,
    ),
  ];
}
