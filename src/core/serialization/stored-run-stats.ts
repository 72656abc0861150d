import * as v from 'valibot';
import type { RunStats } from '../engine/run.ts';
import { createCounterSchema, parseWithSchema } from './validation.ts';

/** The `score` chunk of a save. Its field names are part of the format. */
interface StoredRunStats {
  readonly moves: number;
  readonly steps: number;
  readonly milliseconds: number;
  readonly isFinished: boolean;
  readonly isRanked: boolean;
}

const STORED_STATS_SCHEMA: v.GenericSchema<StoredRunStats> = v.object({
  moves: createCounterSchema(1e12),
  steps: createCounterSchema(1e12),
  milliseconds: createCounterSchema(1e15),
  isFinished: v.boolean(),
  isRanked: v.boolean(),
});

/** Clamps each counter to the format's maximum. */
export function toStoredRunStats(stats: RunStats): StoredRunStats {
  const stored: StoredRunStats = {
    moves: stats.moveCount,
    steps: stats.stepCount,
    milliseconds: stats.elapsedMs,
    isFinished: stats.isFinished,
    isRanked: stats.isRanked,
  };
  return v.parse(STORED_STATS_SCHEMA, stored);
}

export function fromStoredRunStats(json: unknown): RunStats {
  const stored = parseWithSchema(STORED_STATS_SCHEMA, json, 'score');
  return {
    moveCount: stored.moves,
    stepCount: stored.steps,
    elapsedMs: stored.milliseconds,
    isFinished: stored.isFinished,
    isRanked: stored.isRanked,
  };
}
