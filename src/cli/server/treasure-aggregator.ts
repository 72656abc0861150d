import {
  createTreasureCounts,
  formatTreasureCounts,
  type TreasureCounts,
} from '../../core/engine/treasure-counts.ts';
import type { TreasureReport } from '../../core/serialization/launch-protocol.ts';

/** Sums the treasure counts of one launch across tabs and reloads. */
export interface TreasureAggregator {
  addReport(report: TreasureReport): void;
  getCounts(): TreasureCounts;
}

export function createTreasureAggregator(): TreasureAggregator {
  const pages = new Map<number, { sequence: number; pageCount: number }>();
  let counts = createTreasureCounts(0, 0);
  return {
    addReport({ page, sequence, pageCount, runCount }) {
      const previous = pages.get(page) ?? { sequence: -1, pageCount: 0 };
      if (sequence <= previous.sequence) return;
      const increase = Math.max(0, pageCount - previous.pageCount);
      pages.set(page, { sequence, pageCount: previous.pageCount + increase });
      counts = createTreasureCounts(counts.sinceStart + increase, runCount);
    },
    getCounts: () => counts,
  };
}

export function printTreasureCounts(aggregator: TreasureAggregator): void {
  console.log(formatTreasureCounts(aggregator.getCounts()).join('\n'));
}
