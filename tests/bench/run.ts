// Runs every suite of the benchmark, or those named: `npm run bench -- frames opening`.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import type { BenchmarkMetric } from './metric.ts';

const SUFFIX = '.bench.ts';
const suites = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const requestedSuites = process.argv.slice(2);
const unknownSuite = requestedSuites.find((name) => !suites.includes(name));
if (unknownSuite)
  throw new Error(
    `Unknown benchmark suite "${unknownSuite}"; expected one of ${suites.join(', ')}.`,
  );

function formatRow({ name, value, unit, limit, detail = '' }: BenchmarkMetric) {
  const isMissed = limit !== undefined && !(value <= limit);
  if (isMissed) process.exitCode = 1;
  const target = limit === undefined ? '' : `${limit}${isMissed ? ': **missed**' : ''}`;
  const amount = `${Number(value.toPrecision(3))}${unit.startsWith('×') ? '' : ' '}${unit}`;
  return `| ${name} | ${amount} | ${target} | ${detail} |`;
}

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}\n`);
console.log('| Metric | Result | At most | Measured |\n|---|---|---|---|');
for (const name of requestedSuites.length > 0 ? requestedSuites : suites) {
  const { default: runSuite } = await import(`./${name}${SUFFIX}`);
  for (const metric of await runSuite()) console.log(formatRow(metric));
}
