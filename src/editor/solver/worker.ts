import { expose } from 'comlink';
import { solveDraft } from './solve-draft.ts';

const SOLVER_JOBS = { solveDraft };

export type SolverJobs = typeof SOLVER_JOBS;
expose(SOLVER_JOBS);
