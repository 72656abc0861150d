import type { GameSetup } from '../engine/run.ts';
import type { Codec } from './codec.ts';
import { compressToBase64 } from './compression.ts';
import { hashBytes } from './hash-bytes.ts';
import { assertValid } from './validation.ts';

/** A setup in the form that saves and links store. */
interface PackedSetup {
  readonly setup: unknown;
  readonly map: string;
}

export interface HashedSetup extends PackedSetup {
  /** A hash of the uncompressed map. */
  readonly mapId: string;
}

const packedSetupCache = new WeakMap<GameSetup, HashedSetup>();

/** Encodes and compresses `setup`. Memoized per `setup` object. */
export function packSetup(codec: Codec, setup: GameSetup): HashedSetup {
  const cached = packedSetupCache.get(setup);
  if (cached) return cached;
  const { setupFields, map } = codec.encodeSetup(setup);
  return cachePackedSetup(setup, {
    setup: setupFields,
    map: compressToBase64(map),
    mapId: hashBytes(map),
  });
}

/** Also stores the result of a worker's `packSetup`, so that the main thread does not repeat it. */
export function cachePackedSetup(setup: GameSetup, packed: HashedSetup): HashedSetup {
  packedSetupCache.set(setup, packed);
  return packed;
}

/** Returns the codec for a stored setup's `game` field, or throws a SaveFormatError. */
export function findCodec(codecs: readonly Codec[], game: unknown): Codec {
  const codec = codecs.find(({ storedGameIds }) => storedGameIds.includes(game as string));
  assertValid(codec, 'setup.game is missing or wrong');
  return codec;
}
