import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { ProtocolMaze } from '../../games/crawl/rules/protocol/protocol-maze.ts';
import type { RunResult } from '../../games/crawl/rules/protocol/run-result.ts';
import { createRunReport, type ReferenceSteps, type RunReport } from '../program/run-report.ts';
import type { GradeJob } from './grade-worker.ts';

export interface GradedMap {
  readonly path: string;
  readonly maze: ProtocolMaze;
  readonly referenceSteps: ReferenceSteps;
}

export interface GradedSolver {
  readonly path: string;
  readonly command: readonly string[];
}

export interface GradeRow extends RunReport {
  readonly solver: string;
  readonly map: string;
}

type GradeOptions = GradeJob['options'] & {
  /** The number of programs that run at once. */
  readonly jobCount: number;
  readonly signal: AbortSignal;
  /** Called in order of completion. */
  readonly onRow: (row: GradeRow) => void;
};

/** The build emits the worker beside this module's chunk. */
const WORKER_URL = new URL('grade-worker.js', import.meta.url);

/** Returns a row for each pair, by solver and then by map. An abort omits the unfinished pairs. */
export async function gradeSolvers(
  solvers: readonly GradedSolver[],
  maps: readonly GradedMap[],
  { jobCount, signal, onRow, ...options }: GradeOptions,
): Promise<GradeRow[]> {
  const pairs = solvers.flatMap((solver) => maps.map((map) => ({ solver, map })));
  const rows: (GradeRow | undefined)[] = pairs.map(() => undefined);
  // Every worker takes its next pair from this one iterator.
  const queue = pairs.entries();

  async function gradeWithWorker(worker: Worker): Promise<void> {
    for (const [index, { solver, map }] of queue) {
      if (signal.aborted) break;
      worker.postMessage({ maze: map.maze, command: solver.command, options } satisfies GradeJob);
      const [result] = (await once(worker, 'message')) as [RunResult | null];
      if (!result) break;
      const report = createRunReport(result, map.referenceSteps);
      rows[index] = { solver: solver.path, map: map.path, ...report };
      onRow(rows[index]);
    }
    await worker.terminate();
  }

  const workers = pairs.slice(0, jobCount).map(() => new Worker(WORKER_URL));
  signal.addEventListener('abort', () => {
    for (const worker of workers) worker.postMessage('abort');
  });
  await Promise.all(workers.map(gradeWithWorker));
  return rows.filter((row) => row !== undefined);
}
