import { getRandomInt, type Random } from '../../../core/engine/random.ts';

/** Returns the sum of `dieCount` dice: `rollDice(random, 7, 3)` is 3d7. */
export function rollDice(random: Random, sideCount: number, dieCount = 1): number {
  let sum = dieCount;
  for (let die = 0; die < dieCount; die++) sum += getRandomInt(random, sideCount);
  return sum;
}

export function rollChance(random: Random, numerator: number, denominator: number): boolean {
  return getRandomInt(random, denominator) < numerator;
}
