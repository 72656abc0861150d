import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Seeds are integers in [0, MAX_SEED]. */
export const MAX_SEED = 2 ** 32 - 1;

export function assertSeed(seed: number): void {
  if (Number.isInteger(seed) && seed >= 0 && seed <= MAX_SEED) return;
  const seedText = typeof seed === 'string' ? `"${seed}"` : seed;
  throw new RangeError(`seed is ${seedText}; expected an integer from 0 to ${MAX_SEED}.`);
}

/** PRNG state as plain data, so that it is saved with the game state. */
export interface Random {
  state: readonly number[];
}

export function createRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without the jump, the first outputs correlate with `seed`.
  generator.jump();
  return { state: generator.getState() };
}

/** Returns a uniform integer in [0, `limit`). */
export function getRandomInt(random: Random, limit: number): number {
  const generator = xoroshiro128plusFromState(random.state);
  const value = uniformInt(generator, 0, limit - 1);
  random.state = generator.getState();
  return value;
}

export function pickRandomItem<T>(random: Random, items: readonly T[]): T {
  return items[getRandomInt(random, items.length)] as T;
}
