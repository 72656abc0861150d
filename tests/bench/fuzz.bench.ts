// FUZZ_SEED is the first seed, FUZZ_COUNT the number of inputs for each parser, and FUZZ_TARGET a
// pattern that selects parsers by name.

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { FUZZ_TARGETS } from '../fuzz/targets.ts';
import type { BenchmarkMetric } from './metric.ts';

const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 0);
const INPUT_COUNT = Number(process.env.FUZZ_COUNT ?? 3000);
const TARGET_PATTERN = new RegExp(process.env.FUZZ_TARGET ?? '');

/** In the worker's CPU time, so that a busy machine causes no finding. */
const TIMEOUT_MS = 5000;
/** In real time, for a promise that never settles. */
const IDLE_TIMEOUT_MS = 120_000;
const MAX_HEAP_MEGABYTES = 512;
/** For the process, because `resourceLimits` does not cover typed arrays. */
const MAX_RESIDENT_MEGABYTES = 1500;
const POLL_INTERVAL_MS = 250;

async function startWorker(targetName: string) {
  const worker = new Worker(new URL('../fuzz/worker.ts', import.meta.url), {
    workerData: targetName,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MEGABYTES },
  });
  await once(worker, 'message');
  return worker;
}

/** Rejects if the input of `seed` exceeds a limit. The worker is then unusable. */
async function runInWorker(worker: Worker, seed: number) {
  const controller = new AbortController();
  let startUsage: NodeJS.CpuUsage | undefined;
  async function checkLimits() {
    startUsage ??= await worker.cpuUsage();
    const { user, system } = await worker.cpuUsage(startUsage);
    if (user + system > TIMEOUT_MS * 1000) controller.abort(`Exceeded ${TIMEOUT_MS} ms`);
    if (process.memoryUsage.rss() > MAX_RESIDENT_MEGABYTES * 1e6)
      controller.abort(`Exceeded ${MAX_RESIDENT_MEGABYTES} MB`);
  }
  // `cpuUsage` rejects once the worker has exceeded its heap, which `once` reports.
  const timer = setInterval(() => checkLimits().catch(() => {}), POLL_INTERVAL_MS);
  const signal = AbortSignal.any([controller.signal, AbortSignal.timeout(IDLE_TIMEOUT_MS)]);
  worker.postMessage(seed);
  const [outcome] = await once(worker, 'message', { signal }).finally(() => clearInterval(timer));
  return outcome;
}

async function fuzzTarget(name: string): Promise<BenchmarkMetric> {
  let worker = await startWorker(name);
  let [acceptedCount, failureCount] = [0, 0];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + INPUT_COUNT; seed++) {
    const { isAccepted, failure } = await runInWorker(worker, seed).catch(async (error) => {
      await worker.terminate();
      worker = await startWorker(name);
      return { failure: String(error.cause ?? error) };
    });
    if (isAccepted) acceptedCount++;
    if (!failure) continue;
    failureCount++;
    console.error(`FUZZ_TARGET='${name}' FUZZ_SEED=${seed} FUZZ_COUNT=1: ${failure}`);
  }
  await worker.terminate();
  const detail = `${INPUT_COUNT} inputs, of which ${acceptedCount} were valid`;
  return { name: `Fuzzing ${name}`, value: failureCount, unit: 'failures', limit: 0, detail };
}

export default async function fuzzParsers(): Promise<BenchmarkMetric[]> {
  const metrics = [];
  for (const name of Object.keys(FUZZ_TARGETS))
    if (TARGET_PATTERN.test(name)) metrics.push(await fuzzTarget(name));
  return metrics;
}
