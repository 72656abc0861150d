import type { GameSetup } from '../engine/run.ts';
import type { Codec } from './codec.ts';
import { compressToBase64, decompressJson } from './compression.ts';
import { findCodec, packSetup } from './packed-setup.ts';
import type { SaveFile } from './save-file.ts';
import { assertValid, assertVersion, FORMAT_VERSION, SaveFormatError } from './validation.ts';

/** In characters. Browsers accept more, but mail and chat programs do not. */
export const MAX_LINK_LENGTH = 16_000;
const MAX_SETUP_BYTES = 256 * 1024;

export const LINK_PREFIX = '#play=';

/** Also true if `fragment` is truncated within LINK_PREFIX. */
export const isLink = (fragment: string): boolean =>
  fragment.length > 1 && LINK_PREFIX.startsWith(fragment.slice(0, LINK_PREFIX.length));

/** Returns the URL fragment that opens `setup`, or undefined if it exceeds MAX_LINK_LENGTH. */
export function encodeLink(codec: Codec, setup: GameSetup): string | undefined {
  const packed = packSetup(codec, setup);
  const setupFields = Object(packed.setup);
  const values = codec.linkFields.map((field) => setupFields[field]);
  while (values.length > 0 && values.at(-1) === undefined) values.pop();
  const setupBytes = new TextEncoder().encode(JSON.stringify(values));
  if (setupBytes.length > MAX_SETUP_BYTES) return undefined;
  // Chat programs exclude a trailing `-` or `_` from a link.
  const suffix = /[-_]$/.test(packed.map) ? '.end' : '';
  const fragment = `${LINK_PREFIX}${FORMAT_VERSION}.${compressToBase64(setupBytes)}.${packed.map}${suffix}`;
  return fragment.length <= MAX_LINK_LENGTH ? fragment : undefined;
}

/** Throws a SaveFormatError unless `fragment` has this version and an allowed length. */
export function assertLinkHeader(fragment: string): void {
  assertVersion(Number(fragment.slice(LINK_PREFIX.length).split('.', 1)[0]));
  if (fragment.length > MAX_LINK_LENGTH) {
    throw new SaveFormatError('too-large', `it has more than ${MAX_LINK_LENGTH} characters`);
  }
}

/** Converts `fragment` to a save without progress, for `decodeSave` to validate. */
export async function decodeLink(codecs: readonly Codec[], fragment: string): Promise<SaveFile> {
  assertLinkHeader(fragment);
  const [, setupText, map] = fragment.split('.', 3);
  assertValid(setupText && map, 'its end is missing');
  const values = await decompressJson(setupText, MAX_SETUP_BYTES);
  assertValid(Array.isArray(values), 'it has no set-up');
  const codec = findCodec(codecs, values[0]);
  const fields = codec.linkFields.map((field, index) => [field, values[index] ?? undefined]);
  return { torchstep: 'save', version: FORMAT_VERSION, setup: Object.fromEntries(fields), map };
}
