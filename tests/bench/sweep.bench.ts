import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../support/files.ts';
import type { BenchmarkMetric } from './metric.ts';

/** A failed test throws, and fails the benchmark. */
export default async function measureSweep(): Promise<BenchmarkMetric[]> {
  const start = performance.now();
  execFileSync(
    process.execPath,
    [join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', '--project', 'unit'],
    { cwd: ROOT, env: { ...process.env, TORCHSTEP_SWEEP: '1' }, encoding: 'utf8' },
  );
  return [
    {
      name: 'The unit tests, with the long run of each property test',
      value: (performance.now() - start) / 1000,
      unit: 's',
    },
  ];
}
