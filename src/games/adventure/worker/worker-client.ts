import type { Remote } from 'comlink';
import { callWorker } from '../../../platform/call-worker.ts';
import { loadModule } from '../../../platform/retry.ts';
import type { SolverWorkerJobs } from './worker.ts';

/** Runs `callJob` in a new worker. Rejects with the job's error, or when `signal` aborts. */
export async function runInWorker<Result>(
  callJob: (jobs: Remote<SolverWorkerJobs>) => Promise<Result>,
  signal = new AbortController().signal,
): Promise<Result> {
  const createWorker = (): Worker =>
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  // The job's promise is settled first, so that only a failed download is retried.
  const [outcome] = await loadModule(
    'the solver',
    () =>
      callWorker(
        createWorker(),
        (jobs: Remote<SolverWorkerJobs>) => Promise.allSettled([callJob(jobs)]),
        signal,
      ),
    signal,
  );
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}
