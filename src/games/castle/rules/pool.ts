import { pickRandomItem, type Random } from '../../../core/engine/random.ts';
import { rollDice } from './dice.ts';
import type { CastleEvent } from './events.ts';
import { changeStat } from './health.ts';
import { type Hero, SPECIES, STATS } from './hero.ts';
import { type CastleState, createRoomEntity } from './state.ts';
import { endTurn } from './turn.ts';

type PoolEffect = (hero: Hero, random: Random) => CastleEvent;

/** All equally likely. */
const POOL_EFFECTS: readonly PoolEffect[] = [
  ...STATS.flatMap((stat): PoolEffect[] => [
    (hero, random) => changeStat(hero, stat, rollDice(random, 3)),
    (hero, random) => changeStat(hero, stat, -rollDice(random, 3)),
  ]),
  (hero, random) => {
    const otherSpecies = SPECIES.filter((species) => species !== hero.species);
    hero.species = pickRandomItem(random, otherSpecies);
    return { type: 'species-changed', species: hero.species };
  },
  (hero) => {
    hero.sex = hero.sex === 'female' ? 'male' : 'female';
    return { type: 'sex-changed', sex: hero.sex };
  },
];

export function drinkFromPool(state: CastleState): CastleEvent[] {
  const { hero, random } = state;
  return [
    { type: 'drank', entity: createRoomEntity(state, 'pool') },
    pickRandomItem(random, POOL_EFFECTS)(hero, random),
    ...endTurn(state),
  ];
}
