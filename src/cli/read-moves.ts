import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { Move } from '../core/engine/moves.ts';
import { MapError } from '../core/world/map-error.ts';
import { parseMoves } from '../formats/moves/parse-moves.ts';
import { CommandError } from './command-error.ts';
import { readInputFile } from './load-map.ts';

/** These hold the longest solution that `solve` prints. */
const MAX_MEGABYTES = 128;
const MAX_MOVE_COUNT = 32_000_000;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

/** Reads the moves in a file, or in standard input for `-`. Throws a CommandError for a mistake. */
export async function readMoves<Name extends string>(
  path: string,
  validMoves: readonly (Name | Move)[],
  maxCount = MAX_MOVE_COUNT,
): Promise<(Name | Move)[]> {
  const { name, bytes } = await readInputFile(path, 'moves', MAX_BYTES);
  if (bytes.length > MAX_BYTES)
    throw new CommandError(`${name}: The file is too large: the limit is ${MAX_MEGABYTES} MB.`);
  try {
    return parseMoves(legacyHookDecode(bytes), validMoves, maxCount);
  } catch (error) {
    throw error instanceof MapError ? new CommandError(error.formatMessage(name)) : error;
  }
}
