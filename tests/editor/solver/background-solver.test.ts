import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createBlankDraft } from '../../../src/editor/document/draft.ts';
import {
  BackgroundSolver,
  SOLVE_DEBOUNCE_MS,
} from '../../../src/editor/solver/background-solver.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const advancePastDebounce = () => vi.advanceTimersByTimeAsync(SOLVE_DEBOUNCE_MS);

function createSolverFixture() {
  const inputs = { draft: signal(createBlankDraft()), seed: signal(0), isEnabled: signal(true) };
  const searches = [];
  const solver = new BackgroundSolver(
    inputs,
    (draft, seed, abortSignal) =>
      new Promise((resolve, reject) =>
        searches.push({ draft, seed, abortSignal, resolve, reject }),
      ),
  );
  return {
    ...inputs,
    searches,
    getStatus: () => solver.verdict.value?.status,
    editDraft() {
      inputs.draft.value = { ...inputs.draft.value };
    },
    async resolveSearch(index: number, status: string) {
      searches[index].resolve({ status });
      await vi.advanceTimersByTimeAsync(0);
    },
  };
}

test('starts one search, on the latest draft, when the edits pause', async () => {
  const { draft, searches, editDraft } = createSolverFixture();
  for (let count = 0; count < 5; count++) {
    await vi.advanceTimersByTimeAsync(SOLVE_DEBOUNCE_MS - 1);
    editDraft();
  }
  expect(searches).toHaveLength(0);
  await advancePastDebounce();
  expect(searches).toHaveLength(1);
  expect(searches[0].draft).toBe(draft.value);
});

test('an edit aborts the search, and its late result is ignored', async () => {
  const { searches, editDraft, resolveSearch, getStatus } = createSolverFixture();
  await advancePastDebounce();
  editDraft();
  expect(searches[0].abortSignal.aborted).toBe(true);
  await advancePastDebounce();
  await resolveSearch(1, 'unsolvable');
  await resolveSearch(0, 'incomplete');
  expect(getStatus()).toBe('unsolvable');
});

test('an edit or a new seed clears the verdict immediately', async () => {
  const { seed, editDraft, resolveSearch, getStatus } = createSolverFixture();
  for (const [index, changeInput] of [editDraft, () => seed.value++].entries()) {
    await advancePastDebounce();
    await resolveSearch(index, 'unsolvable');
    changeInput();
    expect(getStatus()).toBeUndefined();
  }
});

test('disabling aborts a search, and keeps a verdict', async () => {
  const { isEnabled, searches, resolveSearch, getStatus } = createSolverFixture();
  const disableTemporarily = async () => {
    isEnabled.value = false;
    await advancePastDebounce();
    isEnabled.value = true;
    await advancePastDebounce();
  };
  await advancePastDebounce();
  await disableTemporarily();
  expect(searches.map(({ abortSignal }) => abortSignal.aborted)).toEqual([true, false]);
  await resolveSearch(1, 'unsolvable');
  await disableTemporarily();
  expect([searches.length, getStatus()]).toEqual([2, 'unsolvable']);
});

test('a failed worker leaves the draft undecided', async () => {
  const { searches, getStatus } = createSolverFixture();
  await advancePastDebounce();
  searches[0].reject(new Error('Out of memory'));
  await advancePastDebounce();
  expect(getStatus()).toBe('undecided');
});
