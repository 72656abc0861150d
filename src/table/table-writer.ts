import { signal } from '@preact/signals';
import { saveTableChunks, type TableSummary } from '../storage/tables/table-repository.ts';

const RETRY_DELAY_MS = 3000;

/** Writes each change at once. A chunk whose write fails is written again until it succeeds. */
export class TableWriter {
  readonly hasFailed = signal(false);
  private readonly pendingChunks = new Map<string, unknown>();
  private readonly getSummary: () => Omit<TableSummary, 'savedAt'>;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(getSummary: () => Omit<TableSummary, 'savedAt'>) {
    this.getSummary = getSummary;
  }

  async writeChunks(chunks: Iterable<readonly [string, unknown]>): Promise<void> {
    const { pendingChunks } = this;
    for (const [name, value] of chunks) pendingChunks.set(name, value);
    // Each write has every uncommitted chunk, so that a failed one leaves no gap in the state.
    const batch = new Map(pendingChunks);
    clearTimeout(this.retryTimer);
    try {
      await saveTableChunks(this.getSummary(), batch);
      for (const [name, value] of batch)
        if (pendingChunks.get(name) === value) pendingChunks.delete(name);
      this.hasFailed.value = false;
    } catch {
      this.hasFailed.value = true;
      clearTimeout(this.retryTimer);
      this.retryTimer = setTimeout(() => this.writeChunks([]), RETRY_DELAY_MS);
    }
  }

  cancelRetry(): void {
    clearTimeout(this.retryTimer);
  }
}
