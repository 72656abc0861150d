// Every download after the first frame goes through here, so that a failure is retried and shown.
import memoize from 'p-memoize';
import retry from 'p-retry';

const MIN_DELAY_MS = 500;
const MAX_DELAY_MS = 16_000;
/** Covers 3.5 s. A later success would change the screen when the player no longer expects it. */
const ON_DEMAND_RETRIES = 3;

interface FailedLoad {
  readonly label: string;
  readonly signal: AbortSignal | undefined;
  attempt(): Promise<unknown>;
}

interface RetryOptions {
  readonly retries: number;
  readonly signal?: AbortSignal;
  onFailure?(): void;
}

const failedLoads = new Set<FailedLoad>();
const listeners = new Set<(labels: readonly string[]) => void>();

/**
 * Loads what the player has just asked for: `loadModule('the editor', () => import('./editing.tsx'))`.
 * `label` completes "Could not load…", and `load` may be any download, such as a worker's start-up.
 * After a few automatic retries the promise stays pending until Retry succeeds. It rejects only
 * when `signal` aborts.
 */
export function loadModule<T>(
  label: string,
  load: () => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  // A repeated request replaces the one that failed, unless that has a signal to cancel it.
  for (const failed of failedLoads) {
    if (failed.label === label && !failed.signal) removeFailedLoad(failed);
  }
  return loadWithRetry(label, load, { retries: ON_DEMAND_RETRIES, signal });
}

/** Retries `load` with exponential backoff until it succeeds. Resolves after the first attempt. */
export function loadInBackground(label: string, load: () => unknown): Promise<void> {
  return new Promise((resolve) => {
    const options = { retries: Number.POSITIVE_INFINITY, onFailure: resolve };
    loadWithRetry(label, load, options).then(() => resolve());
  });
}

/** Returns a `loadInBackground` that runs once for each key, and so can be called in every frame. */
export function createLazyLoader<Key>(
  label: string,
  load: (key: Key) => unknown,
): (key: Key) => Promise<void> {
  return memoize((key: Key) => loadInBackground(label, () => load(key)));
}

/** Calls `listener` with the distinct labels of the failed loads, now and on every change. */
export function watchFailedLoads(listener: (labels: readonly string[]) => void): void {
  listeners.add(listener);
  notifyListeners();
}

/** Attempts every failed load at once. Resolves to whether all of them succeeded. */
export async function retryFailedLoads(): Promise<boolean> {
  const results = await Promise.allSettled([...failedLoads].map(({ attempt }) => attempt()));
  return results.every(({ status }) => status === 'fulfilled');
}

function loadWithRetry<T>(
  label: string,
  load: () => T | Promise<T>,
  { retries, signal, onFailure }: RetryOptions,
): Promise<T> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    let failureCount = 0;
    // Memoized, so that Retry and the backoff timer share an attempt and never repeat a success.
    const attempt = memoize(async () => {
      try {
        resolve(await load());
        removeFailedLoad(entry);
      } catch (cause) {
        // p-retry would give up on the TypeError of a failed import().
        const error = new Error(`Could not load ${label}`, { cause });
        // One failure is not shown, since the first retry usually hides it.
        if (++failureCount === 2 && !signal?.aborted) {
          console.error(error);
          failedLoads.add(entry);
          notifyListeners();
        }
        onFailure?.();
        throw error;
      }
    });
    const entry: FailedLoad = { label, signal, attempt };
    signal?.addEventListener('abort', () => {
      removeFailedLoad(entry);
      reject(signal.reason);
    });
    retry(() => attempt(), {
      retries,
      signal,
      minTimeout: MIN_DELAY_MS,
      maxTimeout: MAX_DELAY_MS,
    }).catch(() => {
      // The entry stays in failedLoads, for Retry.
    });
  });
}

function removeFailedLoad(entry: FailedLoad): void {
  if (failedLoads.delete(entry)) notifyListeners();
}

function notifyListeners(): void {
  const labels = [...new Set([...failedLoads].map(({ label }) => label))];
  for (const listener of listeners) listener(labels);
}
