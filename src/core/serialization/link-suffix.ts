// A replay or a recording follows the link of its game, as `SEPARATOR.PACKED_JSON.end`.

import { decompressJson } from './compression.ts';
import { assertLinkHeader } from './link.ts';
import { assertValid, SaveFormatError } from './validation.ts';

/** Returns the JSON after `separator`. Throws a SaveFormatError if it is newer than `maxVersion`. */
export async function decodeLinkSuffix(
  fragment: string,
  separator: string,
  maxVersion: number,
  maxBytes: number,
): Promise<unknown> {
  const [gameFragment = '', suffix] = fragment.split(separator);
  assertLinkHeader(gameFragment);
  const packed = suffix?.split('.')[1];
  assertValid(packed, 'its moves are missing');
  const json = await decompressJson(packed, maxBytes);
  const { version } = Object(json);
  if (version > maxVersion)
    throw new SaveFormatError('newer', `${separator.slice(1)} format ${version}`);
  return json;
}
