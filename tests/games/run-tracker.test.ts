import { expect, onTestFinished, test, vi } from 'vitest';
import { INITIAL_RUN_STATS } from '../../src/core/engine/run.ts';
import { RunTracker } from '../../src/games/run-tracker.ts';

test('actions update the statistics from the first move, and a reset clears them', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const initialRun = {
    setup: { game: 'toy', seed: 1 },
    state: {},
    stats: INITIAL_RUN_STATS,
    log: [],
  };
  const tracker = new RunTracker(initialRun);
  for (const log of [['a'], ['a', 'b']]) {
    vi.advanceTimersByTime(500);
    tracker.recordAction([], { log });
  }
  expect(tracker.run.value).toMatchObject({
    log: ['a', 'b'],
    stats: { moveCount: 2, elapsedMs: 500 },
  });
  expect(tracker.run.value.state).toBe(initialRun.state);

  tracker.resetRun({ state: { isNew: true }, log: [] });
  expect(tracker.run.value).toEqual({ ...initialRun, state: { isNew: true } });
});
