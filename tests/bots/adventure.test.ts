import { expect, test } from 'vitest';
import { getRunCount } from '../support/sweep.ts';
import { createDenseAdventure } from './adventure-dense-floors.ts';
import { generateBotAdventure } from './adventure-generated-floors.ts';
import { playRandomly } from './adventure-play.ts';

test('a random bot violates no invariant on dense floors', () => {
  const eventTypes = new Set<string>();
  for (let seed = 0; seed < getRunCount(14, 40); seed++)
    for (const type of playRandomly(createDenseAdventure(seed), seed, 60)) eventTypes.add(type);
  expect([...eventTypes]).toEqual(
    expect.arrayContaining([
      'announced',
      'destroyed',
      'exploded',
      'launched',
      'switched',
      'travelled',
      'undone',
    ]),
  );
});

test('a random bot violates no invariant in generated adventures', () => {
  const eventTypes = Array.from({ length: getRunCount(6, 12) }, (_, seed) => [
    ...playRandomly(generateBotAdventure(seed, seed === 0), seed, 40),
  ]);
  expect(eventTypes.flat()).toEqual(expect.arrayContaining(['damaged', 'stepped', 'switched']));
});
