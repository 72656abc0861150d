import * as v from 'valibot';
import type { GameSetup, Run } from '../engine/run.ts';
import type { Codec, ProgressScope, StoredProgress } from './codec.ts';
import { findCodec, packSetup } from './packed-setup.ts';
import { fromStoredRunStats, toStoredRunStats } from './stored-run-stats.ts';
import { assertVersion, FORMAT_VERSION, parseWithSchema } from './validation.ts';

/** A save file's JSON. Its field names are part of the format. */
export interface SaveFile {
  readonly torchstep: 'save';
  readonly version: unknown;
  readonly setup: unknown;
  readonly map: string;
  /** Absent if the game has not started. */
  readonly progress?: StoredProgress;
}

const HEADER_SCHEMA = v.object({ torchstep: v.literal('save'), version: v.unknown() });
const BODY_SCHEMA = v.object({
  setup: v.unknown(),
  map: v.string(),
  progress: v.optional(v.record(v.string(), v.unknown())),
});

export function encodeRunProgress(codec: Codec, run: Run, scope: ProgressScope): StoredProgress {
  return { score: toStoredRunStats(run.stats), ...codec.encodeProgress(run, scope) };
}

export function encodeSave(codec: Codec, runSetup: GameSetup, progress?: StoredProgress): SaveFile {
  const { setup, map } = packSetup(codec, runSetup);
  return { torchstep: 'save', version: FORMAT_VERSION, setup, map, progress };
}

/** Throws a SaveFormatError unless the rules can continue from the decoded state. */
export async function decodeSave(codecs: readonly Codec[], json: unknown): Promise<Run> {
  assertVersion(parseWithSchema(HEADER_SCHEMA, json, 'save').version);
  const { setup: setupFields, map, progress } = parseWithSchema(BODY_SCHEMA, json, 'save');
  const codec = findCodec(codecs, Object(setupFields).game);
  const setup = await codec.decodeSetup(setupFields, map);
  if (!progress) return codec.createInitialRun(setup);
  const stats = fromStoredRunStats(progress.score);
  return { setup, stats, ...(await codec.decodeProgress(setup, progress)) };
}
