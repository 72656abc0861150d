import type { Action } from '../engine/rules.ts';
import { compressToBase64 } from './compression.ts';
import { LINK_PREFIX, MAX_LINK_LENGTH } from './link.ts';
import { FORMAT_VERSION } from './validation.ts';

/** The actions of a won run, from its start. */
export interface Replay {
  readonly actions: readonly Action[];
  /** The id of the campaign chapter, which the link then names instead of containing. */
  readonly chapterId?: string;
  /** True if the run set no best result, as after a hint. */
  readonly isAssisted: boolean;
}

export const REPLAY_VERSION = 1;
export const MAX_REPLAY_ACTION_COUNT = 50_000;
/** No packed field can start like this, because a zlib stream starts with `e`. */
export const REPLAY_SEPARATOR = '.run';
/** Precedes the recording of a solver, which src/games/crawl/codec encodes. */
export const RECORDING_SEPARATOR = '.solver';

export const isReplayLink = (fragment: string): boolean => fragment.includes(REPLAY_SEPARATOR);

/**
 * Appends `replay` to `gameFragment`, the link of its game, which a chapter does not need. Returns
 * undefined if the result is too large.
 */
export function encodeReplayLink(
  { actions, chapterId, isAssisted }: Replay,
  gameFragment = `${LINK_PREFIX}${FORMAT_VERSION}`,
): string | undefined {
  if (actions.length > MAX_REPLAY_ACTION_COUNT) return undefined;
  // These field names are frozen.
  const stored = {
    version: REPLAY_VERSION,
    chapter: chapterId,
    assisted: isAssisted || undefined,
    moves: actions.map((action) =>
      typeof action === 'object' ? [action.x, action.y, action.depth] : action,
    ),
  };
  const packed = compressToBase64(new TextEncoder().encode(JSON.stringify(stored)));
  const fragment = `${gameFragment}${REPLAY_SEPARATOR}.${packed}.end`;
  return fragment.length <= MAX_LINK_LENGTH ? fragment : undefined;
}
