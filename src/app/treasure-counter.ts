import { batch, computed, signal } from '@preact/signals';
import { createTreasureCounts } from '../core/engine/treasure-counts.ts';

/** Counts the treasure of one CLI launch, across resets, maps, reloads and tabs. */
export class TreasureCounter {
  /** Collected since this page loaded. */
  readonly pageCount = signal(0);
  /** Collected in the active run. */
  readonly runCount = signal(0);
  /** Collected in other tabs, and in this one before a reload. */
  private readonly otherCount = signal(0);
  readonly counts = computed(() =>
    createTreasureCounts(this.otherCount.value + this.pageCount.value, this.runCount.value),
  );

  /** Switches to a run that has already collected `runCount`. The total does not change. */
  beginRun(runCount: number): void {
    this.runCount.value = runCount;
  }

  updateRun(runCount: number): void {
    batch(() => {
      this.pageCount.value += Math.max(0, runCount - this.runCount.value);
      this.runCount.value = runCount;
    });
  }

  /** `total` may not include this page's latest reports, so it never lowers the count. */
  mergeTotal(total: number): void {
    this.otherCount.value = Math.max(this.otherCount.peek(), total - this.pageCount.peek());
  }
}
