// Separate from the encoder, which is in the first download.

import * as v from 'valibot';
import { assertLinkHeader } from './link.ts';
import { decodeLinkSuffix } from './link-suffix.ts';
import {
  MAX_REPLAY_ACTION_COUNT,
  REPLAY_SEPARATOR,
  REPLAY_VERSION,
  type Replay,
} from './replay-link.ts';
import { createIntegerSchema, createStringSchema, parseWithSchema } from './validation.ts';

const MAX_REPLAY_BYTES = 1024 * 1024;
const BYTE_SCHEMA = createIntegerSchema(0, 255);

const STORED_REPLAY_SCHEMA = v.object({
  version: v.literal(REPLAY_VERSION),
  chapter: v.optional(createStringSchema(80)),
  assisted: v.optional(v.boolean(), false),
  moves: v.pipe(
    v.array(
      v.union([
        createStringSchema(40),
        BYTE_SCHEMA,
        v.tuple([BYTE_SCHEMA, BYTE_SCHEMA, BYTE_SCHEMA]),
      ]),
    ),
    v.maxLength(MAX_REPLAY_ACTION_COUNT),
  ),
});

/** Splits `fragment` into its replay and the link of its game. Throws a SaveFormatError. */
export async function decodeReplayLink(
  fragment: string,
): Promise<{ replay: Replay; gameFragment: string }> {
  assertLinkHeader(fragment);
  const json = await decodeLinkSuffix(fragment, REPLAY_SEPARATOR, REPLAY_VERSION, MAX_REPLAY_BYTES);
  const [gameFragment = ''] = fragment.split(REPLAY_SEPARATOR);
  const { chapter, assisted, moves } = parseWithSchema(STORED_REPLAY_SCHEMA, json, 'run');
  const actions = moves.map((move) =>
    Array.isArray(move) ? { x: move[0], y: move[1], depth: move[2] } : move,
  );
  return { replay: { actions, chapterId: chapter, isAssisted: assisted }, gameFragment };
}
