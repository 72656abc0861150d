// Answers one program at a time. One thread for all of them would use at most one core, and a
// program that floods it would slow the others towards their timeouts.

import { parentPort } from 'node:worker_threads';
import type { ProtocolMaze } from '../../games/crawl/rules/protocol/protocol-maze.ts';
import { type RunOptions, runProgram } from '../program/run-program.ts';

export interface GradeJob {
  readonly maze: ProtocolMaze;
  readonly command: readonly string[];
  readonly options: Omit<RunOptions, 'signal' | 'onEvent' | 'onLog'>;
}

const controller = new AbortController();

// Replies to a job with its result, or with null if it was aborted and its program has been killed.
parentPort?.on('message', async (job: GradeJob | 'abort') => {
  if (job === 'abort') return controller.abort();
  const { signal } = controller;
  try {
    parentPort?.postMessage(await runProgram(job.maze, job.command, { ...job.options, signal }));
  } catch (error) {
    if (!signal.aborted) throw error;
    parentPort?.postMessage(null);
  }
});
