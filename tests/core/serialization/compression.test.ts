import { inflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compressToBase64 } from '../../../src/core/serialization/compression.ts';
import { getRunCount } from '../../support/sweep.ts';

test('bytes of any length become a zlib stream in base64url without padding', async () => {
  await fc.assert(
    fc.property(fc.nat(200_000), fc.integer({ min: 1, max: 256 }), (length, valueCount) => {
      const bytes = Buffer.alloc(length).map(
        (_, index) => (Math.imul(index, index ^ 0x9e3779b1) >>> 9) % valueCount,
      );
      const text = compressToBase64(bytes);
      expect(text).toMatch(/^[\w-]+$/);
      expect(inflateSync(Buffer.from(text, 'base64url')).equals(bytes)).toBe(true);
    }),
    { seed: 1, numRuns: getRunCount(10, 40) },
  );
});
