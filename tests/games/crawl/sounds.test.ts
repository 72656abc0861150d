import { expect, test } from 'vitest';
import { getCrawlSound } from '../../../src/games/crawl/sounds.ts';

test.each([
  [{ type: 'turned' }, 'turn'],
  [{ type: 'stepped' }, 'step'],
  [{ type: 'bumped', obstacle: 'wall' }, 'thud'],
  [{ type: 'bumped', obstacle: 'door' }, 'rattle'],
  [{ type: 'unlocked' }, 'unlock'],
  [{ type: 'revealed' }, 'secret'],
  [{ type: 'collected', entity: { kind: 'treasure' } }, 'treasure'],
  [{ type: 'collected', entity: { kind: 'gold' } }, 'treasure'],
  [{ type: 'collected', entity: { kind: 'gem' } }, 'gem'],
  [{ type: 'collected', entity: { kind: 'key' } }, 'key'],
  [{ type: 'cleared' }, 'fanfare'],
  [{ type: 'stuck' }, 'stuck'],
  [{ type: 'travelled', method: 'climbed' }, 'stairs'],
  [{ type: 'travelled', method: 'descended' }, 'stairs'],
  [{ type: 'travelled', method: 'fell' }, 'fall'],
  [{ type: 'travelled', method: 'warped' }, 'warp'],
  [{ type: 'travelled', method: 'teleported' }, 'warp'],
])('%j plays the sound %s', (event, sound) => {
  expect(getCrawlSound(event)).toBe(sound);
});
