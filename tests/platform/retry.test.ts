import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let subject: typeof import('../../src/platform/retry.ts');
let failedLabels: readonly string[];

beforeEach(async () => {
  vi.resetModules();
  subject = await import('../../src/platform/retry.ts');
  subject.watchFailedLoads((labels) => {
    failedLabels = labels;
  });
  vi.useFakeTimers();
  vi.spyOn(console, 'error').mockImplementation(() => {});
});

afterEach(() => void vi.useRealTimers());

/** Rejects as a failed import() does. */
const createFailingLoad = () =>
  vi.fn().mockRejectedValue(new TypeError('Importing a module script failed.'));

test('a single failure is retried without being listed', async () => {
  const load = vi.fn().mockRejectedValueOnce(new TypeError('503')).mockResolvedValue('module');
  const result = subject.loadModule('the editor', load);
  await vi.advanceTimersByTimeAsync(100);
  expect(failedLabels).toEqual([]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(await result).toBe('module');
});

test('a background load blocks nothing, and is listed until a retry succeeds', async () => {
  const load = createFailingLoad();
  await Promise.all([1, 2].map(() => subject.loadInBackground('models', load)));
  await vi.advanceTimersByTimeAsync(600_000);
  expect(failedLabels).toEqual(['models']);
  load.mockResolvedValue(undefined);
  await vi.advanceTimersByTimeAsync(16_000);
  expect(failedLabels).toEqual([]);
});

test('Retry skips the backoff delay, and a success is never repeated', async () => {
  const load = createFailingLoad();
  subject.loadInBackground('sound', load);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await subject.retryFailedLoads()).toBe(false);
  load.mockClear().mockResolvedValue(undefined);
  subject.retryFailedLoads();
  expect(await subject.retryFailedLoads()).toBe(true);
  expect(failedLabels).toEqual([]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(load).toHaveBeenCalledOnce();
});

test('an on-demand load that keeps failing resolves only on Retry', async () => {
  const load = createFailingLoad();
  const onLoad = vi.fn();
  subject.loadModule('the castle', load).then(onLoad);
  await vi.advanceTimersByTimeAsync(5000);
  load.mockResolvedValue('module');
  await vi.advanceTimersByTimeAsync(600_000);
  expect(onLoad).not.toHaveBeenCalled();
  expect(failedLabels).toEqual(['the castle']);
  await subject.retryFailedLoads();
  expect(onLoad).toHaveBeenCalledWith('module');
});

test('a failed on-demand load is unlisted when it is aborted or repeated', async () => {
  const controller = new AbortController();
  const aborted = subject.loadModule('the castle', createFailingLoad(), controller.signal);
  subject.loadModule('the editor', createFailingLoad());
  await vi.advanceTimersByTimeAsync(5000);
  controller.abort();
  await expect(aborted).rejects.toThrow('aborted');
  expect(failedLabels).toEqual(['the editor']);
  await subject.loadModule('the editor', async () => 'module');
  expect(failedLabels).toEqual([]);
});

test('a lazy loader loads each key once', async () => {
  const load = vi.fn();
  const loadOnce = subject.createLazyLoader('models', load);
  for (const key of ['a', 'b', 'a']) await loadOnce(key);
  expect(load.mock.calls).toEqual([['a'], ['b']]);
});
