import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  enqueueLoad,
  MAX_CONCURRENT_LOADS,
  SLOT_TIMEOUT_MS,
} from '../../src/platform/load-queue.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Fills every slot with a load that resolves to `'done'` after `durationMs`. */
const occupySlots = (durationMs: number) =>
  Array.from({ length: MAX_CONCURRENT_LOADS }, () =>
    enqueueLoad(
      'prefetch',
      () => new Promise((resolve) => setTimeout(resolve, durationMs, 'done')),
    ),
  );

test('waiting loads start by priority, and in request order within a priority', async () => {
  occupySlots(100);
  const started: string[] = [];
  const priorities = ['prefetch', 'ambience', 'visible', 'interface', 'visible'] as const;
  for (const [index, priority] of priorities.entries())
    enqueueLoad(priority, () => started.push(`${priority} ${index}`));
  await vi.advanceTimersByTimeAsync(99);
  expect(started).toEqual([]);
  await vi.runAllTimersAsync();
  expect(started).toEqual(['visible 2', 'visible 4', 'interface 3', 'ambience 1', 'prefetch 0']);
});

test('a slow load releases its slot, and still delivers its result', async () => {
  const slowLoads = occupySlots(10 * SLOT_TIMEOUT_MS);
  const load = vi.fn();
  enqueueLoad('prefetch', load);
  await vi.advanceTimersByTimeAsync(SLOT_TIMEOUT_MS);
  expect(load).toHaveBeenCalledOnce();
  await vi.runAllTimersAsync();
  expect(await slowLoads[0]).toBe('done');
});

test('a load that throws rejects its own promise only', async () => {
  const failed = enqueueLoad('visible', () => {
    throw new Error('status 503');
  });
  await expect(failed).rejects.toThrow('status 503');
  expect(await enqueueLoad('visible', () => 'done')).toBe('done');
});
