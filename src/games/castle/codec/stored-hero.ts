import * as v from 'valibot';
import {
  createCounterSchema,
  createIntegerSchema,
} from '../../../core/serialization/validation.ts';
import { RELICS, type Relic } from '../../../core/world/entity-kinds.ts';
import type { Armour, Weapon } from '../rules/equipment.ts';
import {
  AILMENTS,
  type Ailment,
  CURSES,
  type Curse,
  type Hero,
  MAX_STAT,
  SEXES,
  type Sex,
  SPECIES,
  type Species,
} from '../rules/hero.ts';

/** The `hero` chunk of a save. The field names are frozen. */
export interface StoredHero {
  readonly species: Species;
  readonly sex: Sex;
  readonly stats: {
    readonly strength: number;
    readonly intelligence: number;
    readonly dexterity: number;
  };
  readonly armour: { readonly kind: Armour; readonly durability: number } | null;
  readonly weapon: Weapon | null;
  readonly hasLamp: boolean;
  readonly flares: number;
  readonly gold: number;
  readonly relics: readonly Relic[];
  readonly artefact: 'runestaff' | 'orb-of-zot' | null;
  readonly curses: readonly Curse[];
  readonly ailments: readonly Ailment[];
}

export const COUNTER_SCHEMA = createCounterSchema(1e12);
const STAT_VALUE_SCHEMA = createIntegerSchema(0, MAX_STAT);

const createSubsetSchema = <T extends string>(names: readonly T[]): v.GenericSchema<T[]> =>
  v.pipe(
    v.array(v.picklist(names)),
    v.check((subset) => new Set(subset).size === subset.length),
  );

export const HERO_SCHEMA: v.GenericSchema<StoredHero> = v.object({
  species: v.picklist(SPECIES),
  sex: v.picklist(SEXES),
  stats: v.object({
    strength: STAT_VALUE_SCHEMA,
    intelligence: STAT_VALUE_SCHEMA,
    dexterity: STAT_VALUE_SCHEMA,
  }),
  armour: v.nullable(
    v.object({ kind: v.picklist(['leather', 'chainmail', 'plate']), durability: COUNTER_SCHEMA }),
  ),
  weapon: v.nullable(v.picklist(['dagger', 'mace', 'sword'])),
  hasLamp: v.boolean(),
  flares: COUNTER_SCHEMA,
  gold: COUNTER_SCHEMA,
  relics: createSubsetSchema(RELICS),
  artefact: v.nullable(v.picklist(['runestaff', 'orb-of-zot'])),
  curses: createSubsetSchema(CURSES),
  ailments: createSubsetSchema(AILMENTS),
});

export function toStoredHero(hero: Hero): StoredHero {
  const { strength, intelligence, dexterity } = hero.stats;
  return {
    species: hero.species,
    sex: hero.sex,
    stats: { strength, intelligence, dexterity },
    armour: hero.armour && { kind: hero.armour.kind, durability: hero.armour.durability },
    weapon: hero.weapon,
    hasLamp: hero.hasLamp,
    flares: hero.flares,
    gold: hero.gold,
    relics: hero.relics,
    artefact: hero.artefact,
    curses: hero.curses,
    ailments: hero.ailments,
  };
}

export function fromStoredHero(stored: StoredHero): Hero {
  const { strength, intelligence, dexterity } = stored.stats;
  return {
    species: stored.species,
    sex: stored.sex,
    stats: { strength, intelligence, dexterity },
    armour: stored.armour && { kind: stored.armour.kind, durability: stored.armour.durability },
    weapon: stored.weapon,
    hasLamp: stored.hasLamp,
    flares: stored.flares,
    gold: stored.gold,
    relics: stored.relics,
    artefact: stored.artefact,
    curses: stored.curses,
    ailments: stored.ailments,
  };
}
