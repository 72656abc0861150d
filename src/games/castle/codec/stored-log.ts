import * as v from 'valibot';
import type { StoredProgress } from '../../../core/serialization/codec.ts';
import { createStringSchema, parseWithSchema } from '../../../core/serialization/validation.ts';
import { type LogLine, MAX_LOG_LINE_COUNT } from '../text/log-line.ts';
import { COUNTER_SCHEMA } from './stored-hero.ts';

/** A `log N` chunk of a save. The field names are frozen. */
interface StoredLogLine {
  readonly id: number;
  readonly text: string;
  readonly round: number;
}

const LOG_LINE_SCHEMA: v.GenericSchema<StoredLogLine> = v.object({
  id: v.pipe(v.number(), v.integer(), v.minValue(0)),
  text: createStringSchema(1000),
  round: COUNTER_SCHEMA,
});

function toStoredLogLine(line: LogLine): StoredLogLine {
  return { id: line.id, text: line.text, round: line.round };
}

function fromStoredLogLine(stored: StoredLogLine): LogLine {
  return { id: stored.id, text: stored.text, round: stored.round };
}

/** The chunks are a ring buffer, so a new line changes only one. */
export function encodeLog(log: readonly LogLine[]): StoredProgress {
  return Object.fromEntries(
    log.map((line) => [`log ${line.id % MAX_LOG_LINE_COUNT}`, toStoredLogLine(line)]),
  );
}

export function decodeLog(progress: StoredProgress): LogLine[] {
  return Array.from({ length: MAX_LOG_LINE_COUNT }, (_, slot) => `log ${slot}`)
    .filter((key) => key in progress)
    .map((key) => fromStoredLogLine(parseWithSchema(LOG_LINE_SCHEMA, progress[key], key)))
    .sort((a, b) => a.id - b.id);
}
