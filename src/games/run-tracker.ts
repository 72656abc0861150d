import { type Signal, signal } from '@preact/signals';
import { INITIAL_RUN_STATS, type Run, updateRunStats } from '../core/engine/run.ts';
import { createStopwatch } from '../platform/stopwatch.ts';

/** Keeps a controller's run and its statistics up to date. Autosave observes `run`. */
export class RunTracker<R extends Run> {
  readonly run: Signal<R>;
  private readonly takeLapMs = createStopwatch();

  constructor(initialRun: R) {
    this.run = signal(initialRun);
  }

  /** Call after each action. `changes` holds the game-specific run fields that it changed. */
  recordAction(events: Parameters<typeof updateRunStats>[1], changes?: Partial<R>): void {
    const run = this.run.value;
    const stats = updateRunStats(run.stats, events, this.takeLapMs());
    this.run.value = { ...run, ...changes, stats };
  }

  /** Starts a new run, which gets its own save. `changes.state` must be a new object. */
  resetRun(changes: Pick<R, 'state'> & Partial<R>): void {
    this.run.value = { ...this.run.value, ...changes, stats: INITIAL_RUN_STATS };
  }
}
