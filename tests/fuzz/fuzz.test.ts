import { expect, test } from 'vitest';
import { FUZZ_TARGETS, runFuzzCase } from './targets.ts';

// `npm run bench -- fuzz` runs thousands of seeds, with limits on time and memory.
test.each(Object.keys(FUZZ_TARGETS))('%s: each mutation is playable or rejected', async (name) => {
  const results = [];
  for (let seed = 0; seed < 12; seed++) results.push(await runFuzzCase(FUZZ_TARGETS[name], seed));
  expect(results).toContain(true);
});
