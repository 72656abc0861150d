import { writeAdventure } from '../../formats/adventure/write-adventure.ts';
import { createAdventureRun, type LoadedAdventure } from './create-run.ts';
import type { SolverWorkerJobs } from './worker/worker.ts';
import { runInWorker } from './worker/worker-client.ts';

export async function generateAdventureRun(
  options: Parameters<SolverWorkerJobs['generateAdventure']>[0],
  title: string,
  signal?: AbortSignal,
): Promise<LoadedAdventure> {
  const definition = await runInWorker((jobs) => jobs.generateAdventure(options), signal);
  const { run } = createAdventureRun(writeAdventure(definition), { title, seed: options.seed });
  return { run, notes: [] };
}
