import * as v from 'valibot';
import { compressToBase64 } from '../../../core/serialization/compression.ts';
import { decodeLinkSuffix } from '../../../core/serialization/link-suffix.ts';
import { RECORDING_SEPARATOR } from '../../../core/serialization/replay-link.ts';
import {
  createIntegerSchema,
  createStringSchema,
  parseWithSchema,
  SaveFormatError,
} from '../../../core/serialization/validation.ts';
import { RUN_STATUSES } from '../rules/protocol/run-result.ts';
import {
  MAX_NAME_LENGTH,
  MAX_RECORDED_MARK_COUNT,
  MAX_RECORDED_MOVE_COUNT,
  type Recording,
} from '../rules/recording/recording.ts';
import { fromStoredEvent, toStoredEvent } from './stored-events.ts';

const RECORDING_VERSION = 1;
/** Holds the most moves, marks and log that a recording may have. */
const MAX_RECORDING_BYTES = 48 * 1024 * 1024;
/** The log has at most a million characters, so it has fewer lines than this allows for. */
const MAX_EVENT_COUNT = MAX_RECORDED_MOVE_COUNT + MAX_RECORDED_MARK_COUNT + 1_100_000;
const MAX_MESSAGE_LENGTH = 1000;

/** These field names are frozen. */
const STORED_RECORDING_SCHEMA = v.object({
  version: v.literal(RECORDING_VERSION),
  name: createStringSchema(MAX_NAME_LENGTH),
  cell: v.picklist([1, 2]),
  status: v.picklist(RUN_STATUSES),
  message: createStringSchema(MAX_MESSAGE_LENGTH),
  score: v.optional(v.number()),
  shortest: v.optional(createIntegerSchema(0)),
  events: v.array(v.string()),
});

/** Appends all of `recording` to the link of its maze. The result may exceed MAX_LINK_LENGTH. */
export function encodeRecordingLink(
  { name, squaresPerCell, events, result }: Recording,
  mazeFragment: string,
): string {
  const stored: v.InferInput<typeof STORED_RECORDING_SCHEMA> = {
    version: RECORDING_VERSION,
    name: name.slice(0, MAX_NAME_LENGTH),
    cell: squaresPerCell,
    status: result.status,
    message: result.message.slice(0, MAX_MESSAGE_LENGTH),
    score: result.score,
    shortest: result.shortestStepCount,
    events: events.map(toStoredEvent),
  };
  const bytes = new TextEncoder().encode(JSON.stringify(stored));
  return `${mazeFragment}${RECORDING_SEPARATOR}.${compressToBase64(bytes)}.end`;
}

/** The counts come from the events, and not from the link. Throws a SaveFormatError. */
export async function decodeRecordingLink(fragment: string): Promise<Recording> {
  const json = await decodeLinkSuffix(
    fragment,
    RECORDING_SEPARATOR,
    RECORDING_VERSION,
    MAX_RECORDING_BYTES,
  );
  if (Object(json).events?.length > MAX_EVENT_COUNT)
    throw new SaveFormatError('too-large', `it has more than ${MAX_EVENT_COUNT} events`);
  const stored = parseWithSchema(STORED_RECORDING_SCHEMA, json, 'run');
  const events = stored.events.map(fromStoredEvent);
  const countEvents = (type: string): number => events.filter((e) => e.type === type).length;
  const result = {
    status: stored.status,
    message: stored.message,
    score: stored.score,
    shortestStepCount: stored.shortest,
    stepCount: countEvents('step'),
    turnCount: countEvents('turn'),
    collisionCount: countEvents('bump'),
  };
  const moveCount =
    result.stepCount + result.turnCount + result.collisionCount + countEvents('reset');
  if (moveCount > MAX_RECORDED_MOVE_COUNT)
    throw new SaveFormatError('too-large', `it has more than ${MAX_RECORDED_MOVE_COUNT} moves`);
  return { name: stored.name, squaresPerCell: stored.cell, events, result };
}
