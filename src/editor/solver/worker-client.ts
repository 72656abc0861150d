import type { Remote } from 'comlink';
import { callWorker } from '../../platform/call-worker.ts';
import type { SolveFunction } from './background-solver.ts';
import type { SolverJobs } from './worker.ts';
// Inlined, so that the worker still starts when the server is unreachable.
import SolverWorker from './worker.ts?worker&inline';

/** Each search has its own worker, because only termination can interrupt one. */
export const solveInWorker: SolveFunction = (draft, seed, abortSignal) =>
  callWorker(
    new SolverWorker(),
    async (jobs: Remote<SolverJobs>) => jobs.solveDraft(draft, seed),
    abortSignal,
  );
