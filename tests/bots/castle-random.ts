import { createRandom, getRandomInt, pickRandomItem } from '../../src/core/engine/random.ts';
import type { CastleBot } from './castle-play.ts';

/**
 * Picks a random allowed action. Confirms leaving 1 time in 100, or most games would end at the
 * entrance.
 */
export function createRandomBot(seed: number): CastleBot {
  const random = createRandom(seed + 2 ** 31);
  return (prompt) => {
    if (prompt.kind === 'over') throw new Error('The game is over');
    if (prompt.kind === 'number')
      return prompt.min + getRandomInt(random, prompt.max - prompt.min + 1);
    if (prompt.kind === 'position' && getRandomInt(random, 4) > 0) {
      const [x, y, depth] = [prompt.width, prompt.height, prompt.levelCount].map((size) =>
        getRandomInt(random, size),
      );
      return { x, y, depth };
    }
    const isExitPrompt = prompt.topic === 'leave' || prompt.topic === 'abandon';
    return isExitPrompt && getRandomInt(random, 100) > 0
      ? 'no'
      : pickRandomItem(random, prompt.options);
  };
}
