import { enterCastle } from './enter-castle.ts';
import { createArmour } from './equipment.ts';
import type { CastleEvent } from './events.ts';
import {
  type Hero,
  INITIAL_HERO,
  SEXES,
  type Sex,
  SPECIES,
  SPECIES_ATTRIBUTES,
  type Species,
  STATS,
} from './hero.ts';
import type { TopicOption, TopicPrompt } from './prompts.ts';
import { openShop } from './shop.ts';
import type { CastleState } from './state.ts';
import { setPrompt } from './turn.ts';

/** Equal to a hero that custom creation can produce. High dexterity keeps a beginner alive. */
const PRESET_HERO: Readonly<Hero> = {
  ...INITIAL_HERO,
  stats: { strength: 8, intelligence: 8, dexterity: 16 },
  armour: createArmour('leather'),
  weapon: 'sword',
  hasLamp: true,
  gold: 0,
};

export const INITIAL_PROMPT: TopicPrompt<'hero'> = {
  kind: 'choose',
  topic: 'hero',
  options: ['ready-made', 'custom'],
  presetHero: PRESET_HERO,
};

export function chooseHero(state: CastleState, action: TopicOption<'hero'>): CastleEvent[] {
  if (action === 'custom')
    return setPrompt(state, { kind: 'choose', topic: 'species', options: SPECIES });
  state.hero = { ...PRESET_HERO };
  return enterCastle(state);
}

export function chooseSpecies(state: CastleState, species: Species): CastleEvent[] {
  state.hero.species = species;
  state.hero.stats = SPECIES_ATTRIBUTES[species].stats;
  return setPrompt(state, { kind: 'choose', topic: 'sex', options: SEXES });
}

export function chooseSex(state: CastleState, sex: Sex): CastleEvent[] {
  state.hero.sex = sex;
  return promptPoints(state, 0, SPECIES_ATTRIBUTES[state.hero.species].points);
}

export function spendPoints(
  state: CastleState,
  points: number,
  { stat, max }: TopicPrompt<'points'>,
): CastleEvent[] {
  const { hero } = state;
  hero.stats = { ...hero.stats, [stat]: hero.stats[stat] + points };
  return promptPoints(state, STATS.indexOf(stat) + 1, max - points);
}

/** No species has enough points to exceed `MAX_STAT`, so all of `remainingPoints` may be spent. */
export function promptPoints(
  state: CastleState,
  statIndex: number,
  remainingPoints: number,
): CastleEvent[] {
  const stat = STATS[statIndex];
  if (!stat || remainingPoints === 0) return openShop(state, 'outfitter');
  return setPrompt(state, { kind: 'number', topic: 'points', min: 0, max: remainingPoints, stat });
}
