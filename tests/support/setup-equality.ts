// Lets `toEqual` accept what Node finds strictly equal, which is many times faster for a grid or a
// game state. Any other pair is compared as usual.
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';

// This runs for each test file, and the testers last as long as the worker.
if (!globalThis.hasStrictEqualityTester) {
  globalThis.hasStrictEqualityTester = true;
  expect.addEqualityTesters([
    (actual, expected) => isDeepStrictEqual(actual, expected) || undefined,
  ]);
}
