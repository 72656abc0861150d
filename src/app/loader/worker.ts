import { expose, transfer } from 'comlink';
import type { GameSetup } from '../../core/engine/run.ts';
import { type HashedSetup, packSetup } from '../../core/serialization/packed-setup.ts';
import { parseMap } from '../../formats/parse-map.ts';
import { crawlCodec } from '../../games/crawl/codec/crawl-codec.ts';
import { generateMap } from '../../generators/generate-map.ts';
import { type JobResponse, serializeError } from './job-response.ts';
import { createJobs } from './jobs.ts';

const importAdventure = () => import('../../games/adventure/loader-jobs.ts');

/** Only the worker imports the generators and the PNG decoder, to keep the first download small. */
const WORKER_JOBS = { ...createJobs(parseMap, importAdventure), generate: generateMap };
export type WorkerJobs = typeof WORKER_JOBS;

function collectBuffers(value: unknown, buffers = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) buffers.add(value.buffer as ArrayBuffer);
  else if (value instanceof Object) {
    for (const field of Object.values(value)) collectBuffers(field, buffers);
  }
  return buffers;
}

async function packRunSetup(setup: GameSetup): Promise<HashedSetup> {
  const codec = setup.game === 'adventure' ? (await importAdventure()).adventureCodec : crawlCodec;
  return packSetup(codec, setup);
}

async function handleRequest(name: keyof WorkerJobs, args: unknown[]): Promise<JobResponse> {
  try {
    const result = await Reflect.apply(WORKER_JOBS[name], undefined, args);
    const packedSetup = result?.run && (await packRunSetup(result.run.setup));
    return transfer({ result, packedSetup }, [...collectBuffers(result)]);
  } catch (error) {
    return { error: serializeError(error as Error) };
  }
}

export type RequestHandler = typeof handleRequest;
expose(handleRequest);
