import { describe, expect, test } from 'vitest';
import { createDriver } from '../../../src/core/engine/driver.ts';
import { BRUSH_CELLS, createBlankDraft } from '../../../src/editor/document/draft.ts';
import { MAX_SOLUTION_LENGTH, solveDraft } from '../../../src/editor/solver/solve-draft.ts';
import { createAdventureRules } from '../../../src/games/adventure/rules/adventure-rules.ts';
import { parseDraft } from '../editor-fixture.ts';
import { createPictureDraft } from '../picture-draft.ts';

function expectSolved(draft, seed = 0) {
  const verdict = solveDraft(draft, seed);
  if (verdict.status !== 'solved') throw new Error(`status is ${verdict.status}; expected solved.`);
  return verdict;
}

const formatSegments = ({ segments }) =>
  segments.map(
    ({ depth, squares }) => `${depth}: ${squares.map(({ x, y }) => `${x},${y}`).join(' ')}`,
  );

describe('an adventure', () => {
  test('has a route that stops at a lever, and moves that win', () => {
    const draft = createPictureDraft('l>HX');
    const { length, unit, solution } = expectSolved(draft);
    expect([length, unit]).toEqual([5, 'turn']);
    expect(formatSegments(solution.route)).toEqual(['0: 1,0 0,0 1,0 2,0 3,0']);
    expect(solution.route.stops).toEqual([{ x: 0, y: 0, depth: 0 }]);
    const driver = createDriver(createAdventureRules(draft));
    for (const move of solution.moves) driver.applyAction(move);
    expect(driver.getView().outcome).toBe('won');
  });

  test.each([
    ['stairs', '>.Z | X.Z', ['0: 0,0 1,0 2,0', '1: 2,0 1,0 0,0']],
    ['a drop', '>U. | ..X', ['0: 0,0 1,0', '1: 1,0 2,0']],
    ['a teleporter', '>@#*X', ['0: 0,0 1,0', '0: 3,0 4,0']],
  ])('has a new segment of its route after %s', (_, picture, expectedSegments) => {
    expect(formatSegments(expectSolved(createPictureDraft(picture)).solution.route)).toEqual(
      expectedSegments,
    );
  });

  test.each([
    ['>#X', 'unsolvable'],
    ['>HXl', 'unsolvable'],
    ['>..', 'incomplete'],
    ['..X', 'incomplete'],
  ])('%s is %s', (picture, status) => {
    expect(solveDraft(createPictureDraft(picture), 0)).toEqual({ status });
  });
});

describe('a maze or a key dungeon', () => {
  test('is solved in steps, with a stop at each treasure', () => {
    const { length, unit, solution } = expectSolved(parseDraft(['******', '*$ $ *', '******']));
    expect([length, unit]).toEqual([3, 'step']);
    expect(formatSegments(solution.route)).toEqual(['0: 4,1 3,1 2,1 1,1']);
    expect(solution.route.stops.map(({ x }) => x)).toEqual([3, 1]);
  });

  test('is unsolvable if a treasure is walled off, and incomplete without one', () => {
    expect(solveDraft(parseDraft(['*****', '*$* *', '*****']), 0).status).toBe('unsolvable');
    expect(solveDraft(createBlankDraft(), 0).status).toBe('incomplete');
  });

  test('has a route to the gems that the seed places, and is incomplete if they do not fit', () => {
    const draft = { ...createBlankDraft(), gemCount: 1 };
    const stops = [1, 2, 3].map((seed) =>
      JSON.stringify(expectSolved(draft, seed).solution.route.stops),
    );
    expect(new Set(stops).size).toBeGreaterThan(1);
    expect(solveDraft({ ...draft, gemCount: 1000 }, 0).status).toBe('incomplete');
  });

  test('has a length but no solution if that is too long to show', () => {
    const draft = createBlankDraft();
    const side = Math.ceil(Math.sqrt(MAX_SOLUTION_LENGTH)) + 1;
    const grid = {
      width: side,
      height: side,
      cells: new Uint8Array(side ** 2).fill(BRUSH_CELLS.treasure),
    };
    const { length, solution } = expectSolved({ ...draft, grid });
    expect(length).toBeGreaterThan(MAX_SOLUTION_LENGTH);
    expect(solution).toBeUndefined();
  });
});
