import { pickRandomItem } from '../../../core/engine/random.ts';
import { listEnemyKinds } from './bestiary.ts';
import type { Omen } from './events.ts';
import { isBlind } from './hero.ts';
import type { CastleState } from './state.ts';

const OMEN_KINDS = ['glimpse', 'noise', 'reflex', 'underfoot', 'smell', 'unease', 'joke'] as const;
const NOISES = ['scream', 'footsteps', 'chains', 'thunder'] as const;

/** Picks an ambient message. Omens have no effect on the game. */
export function pickOmen({ cosmeticRandom, hero, monsterCount }: CastleState): Omen {
  const kind = pickRandomItem(cosmeticRandom, OMEN_KINDS);
  if (kind === 'noise') return { kind, noise: pickRandomItem(cosmeticRandom, NOISES) };
  if (kind === 'smell')
    return { kind, creature: pickRandomItem(cosmeticRandom, listEnemyKinds(monsterCount)) };
  return { kind: kind === 'glimpse' && isBlind(hero) ? 'underfoot' : kind };
}
