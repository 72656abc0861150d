/** One row of the benchmark's table. */
export interface BenchmarkMetric {
  readonly name: string;
  readonly value: number;
  /** Such as `× floor`, `ms` or `kB`. */
  readonly unit: string;
  /** The maximum allowed `value`, if the metric has a target. */
  readonly limit?: number;
  /** The raw measurements behind the value. */
  readonly detail?: string;
}

export const getMean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export function getMedian(values: readonly number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The nearest-rank percentile, for `percent` above 0 and up to 100. */
export const getPercentile = (values: readonly number[], percent: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];

export function createRatioMetric(
  name: string,
  ms: number,
  baselineMs: number,
  unit: string,
  limit: number,
): BenchmarkMetric {
  const detail = `${Math.round(ms)} ms against ${Math.round(baselineMs)} ms`;
  return { name, value: ms / baselineMs, unit, limit, detail };
}
