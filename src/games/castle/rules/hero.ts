import type { Relic } from '../../../core/world/entity-kinds.ts';
import type { Weapon, WornArmour } from './equipment.ts';

export const STATS = ['strength', 'intelligence', 'dexterity'] as const;
export type Stat = (typeof STATS)[number];
export type HeroStats = Readonly<Record<Stat, number>>;
export const MAX_STAT = 18;

export const SPECIES = ['hobbit', 'elf', 'human', 'dwarf'] as const;
export type Species = (typeof SPECIES)[number];

export const SPECIES_ATTRIBUTES: Readonly<Record<Species, { stats: HeroStats; points: number }>> = {
  hobbit: { stats: { strength: 4, intelligence: 8, dexterity: 12 }, points: 4 },
  elf: { stats: { strength: 6, intelligence: 8, dexterity: 10 }, points: 8 },
  human: { stats: { strength: 8, intelligence: 8, dexterity: 8 }, points: 8 },
  dwarf: { stats: { strength: 10, intelligence: 8, dexterity: 6 }, points: 8 },
};

export const SEXES = ['female', 'male'] as const;
export type Sex = (typeof SEXES)[number];

export const CURSES = ['lethargy', 'leech', 'forgetfulness'] as const;
export type Curse = (typeof CURSES)[number];

const WARDING_RELICS: Readonly<Record<Curse, Relic>> = {
  lethargy: 'ruby-red',
  leech: 'pale-pearl',
  forgetfulness: 'green-gem',
};

export const AILMENTS = ['blindness', 'stuck-book'] as const;
export type Ailment = (typeof AILMENTS)[number];

export const CURING_RELICS: Readonly<Record<Ailment, Relic>> = {
  blindness: 'opal-eye',
  'stuck-book': 'blue-flame',
};

/** Fields are replaced, never mutated, so a shallow copy is a snapshot. */
export interface Hero {
  species: Species;
  sex: Sex;
  stats: HeroStats;
  armour: WornArmour | null;
  weapon: Weapon | null;
  hasLamp: boolean;
  flares: number;
  gold: number;
  /** The treasures held, in the order of `RELICS`. */
  relics: readonly Relic[];
  /** Taking the Orb destroys the Runestaff, so the hero never holds both. */
  artefact: 'runestaff' | 'orb-of-zot' | null;
  /** Every curse received, including those that a relic wards off. */
  curses: readonly Curse[];
  ailments: readonly Ailment[];
}

export const INITIAL_HERO: Readonly<Hero> = {
  species: 'human',
  sex: 'female',
  stats: SPECIES_ATTRIBUTES.human.stats,
  armour: null,
  weapon: null,
  hasLamp: false,
  flares: 0,
  gold: 60,
  relics: [],
  artefact: null,
  curses: [],
  ailments: [],
};

export const isBlind = (hero: Hero): boolean => hero.ailments.includes('blindness');

export const isCurseActive = (hero: Hero, curse: Curse): boolean =>
  hero.curses.includes(curse) && !hero.relics.includes(WARDING_RELICS[curse]);

/** Returns a stat that has reached 0, which means that the hero is dead. */
export const findDepletedStat = (hero: Hero): Stat | undefined =>
  STATS.find((stat) => hero.stats[stat] < 1);

export type Hindrance = 'unarmed' | 'stuck-book';

/** Returns the reason why the hero's attacks have no effect, or null. */
export function getHindrance(hero: Hero): Hindrance | null {
  if (!hero.weapon) return 'unarmed';
  return hero.ailments.includes('stuck-book') ? 'stuck-book' : null;
}
