import { expect, test } from 'vitest';
import { createModel } from '../../../../src/games/adventure/rules/create-model.ts';
import { solveAdventure } from '../../../../src/games/adventure/rules/solver/solve-adventure.ts';
import { getRunCount } from '../../../support/sweep.ts';
import { createRandomFloor } from './random-floor.ts';
import { playMoves, searchExhaustively } from './solver-fixture.ts';

test('agrees with a plain exhaustive search on small random floors', () => {
  const counts = { solved: 0, unsolvable: 0 };
  const seedCount = getRunCount(40, 100);
  for (let seed = 0; seed < seedCount; seed++) {
    const model = createModel(createRandomFloor(seed));
    const expected = searchExhaustively(model, 600);
    if (!expected) continue;
    const { status, moves, turnCount } = solveAdventure(model, { maxStates: 20_000 });
    expect(status, `seed ${seed}`).toBe(expected);
    counts[expected]++;
    if (status === 'solved')
      expect(playMoves(model, moves).view, `seed ${seed}`).toMatchObject({
        outcome: 'won',
        turnCount,
      });
  }
  expect(counts.solved).toBeGreaterThan(seedCount / 5);
  expect(counts.unsolvable).toBeGreaterThan(seedCount / 5);
});
