import memoize from 'p-memoize';
import { cachePackedSetup } from '../../core/serialization/packed-setup.ts';
import { parseNativeMap } from '../../formats/parse-native-map.ts';
import { loadAdventure } from '../../games/adventure/index.ts';
import type { RunWithNotes } from '../../games/crawl/create-run.ts';
import { callWorker } from '../../platform/call-worker.ts';
import { loadModule } from '../../platform/retry.ts';
import { sleep } from '../../platform/sleep.ts';
import { deserializeError, type JobResponse } from './job-response.ts';
import { createJobs } from './jobs.ts';
import type { RequestHandler, WorkerJobs } from './worker.ts';

export interface LoadContext {
  readonly signal?: AbortSignal;
  /** Called at the start of each step that runs in the worker. */
  onProgress?(step: string): void;
}

export type JobResult<Name extends keyof WorkerJobs> = Promise<
  Awaited<ReturnType<WorkerJobs[Name]>>
>;

export const TEXT_PARSER_LABEL = 'the map parser';
export const importTextParser = (): Promise<typeof import('../../formats/parse-text-map.ts')> =>
  import('../../formats/parse-text-map.ts');

/** Memoized, because `loadModule` abandons a failed request when another has its label. */
const loadTextParser = memoize(() => loadModule(TEXT_PARSER_LABEL, importTextParser));

/** The first download has only the native formats. Pictures are parsed only in the worker. */
const JOBS = createJobs(
  async (bytes, options) =>
    parseNativeMap(bytes, options) ?? (await loadTextParser()).parseTextMap(bytes, options),
  loadAdventure,
);

/** In bytes parsed, or equivalent work. A cheaper job takes less time than starting a worker. */
const MAX_INLINE_COST = 1_200_000;

const PROGRESS_MESSAGES: Record<keyof WorkerJobs, string> = {
  parseInput: 'Reading the file…',
  previewMap: 'Reading the file…',
  hashBytes: 'Reading the file…',
  generate: 'Digging the passages…',
  createRun: 'Hiding the treasure…',
  restoreCrawlRun: 'Unpacking the map…',
  applyMapEdit: 'Applying the changes…',
  createAdventureRun: 'Reading the file…',
  restoreAdventureRun: 'Unpacking the map…',
  applyAdventureEdit: 'Applying the changes…',
};

/**
 * Runs a job on the main thread if `cost` is at most MAX_INLINE_COST, and otherwise in a worker.
 */
export async function runJob<Name extends keyof typeof JOBS>(
  name: Name,
  args: Parameters<WorkerJobs[Name]>,
  cost: number,
  context: LoadContext,
): JobResult<Name> {
  if (cost > MAX_INLINE_COST) return runInWorker(name, args, context);
  return Reflect.apply(JOBS[name], undefined, args);
}

export async function runInWorker<Name extends keyof WorkerJobs>(
  name: Name,
  args: Parameters<WorkerJobs[Name]>,
  { signal = new AbortController().signal, onProgress }: LoadContext,
): JobResult<Name> {
  signal.throwIfAborted();
  onProgress?.(PROGRESS_MESSAGES[name]);
  // Yields, so that cloning a large input does not extend the task that received it.
  await sleep(0);
  const response = await loadModule(
    'the map loader',
    () => sendRequest(name, args, signal),
    signal,
  );
  // Likewise for a large result, and the task that starts its game.
  await sleep(0);
  if ('error' in response) throw deserializeError(response.error);
  const { result, packedSetup } = response;
  if (packedSetup) cachePackedSetup((result as RunWithNotes).run.setup, packedSetup);
  return result as JobResult<Name>;
}

function sendRequest(
  name: keyof WorkerJobs,
  args: unknown[],
  signal: AbortSignal,
): Promise<JobResponse> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return callWorker<RequestHandler, JobResponse>(worker, (handle) => handle(name, args), signal);
}
