import { batch, type ReadonlySignal } from '@preact/signals';
import { createDriver, type GameDriver } from '../../core/engine/driver.ts';
import type { Move } from '../../core/engine/moves.ts';
import type { Prompt } from '../../core/engine/rules.ts';
import { RunTracker } from '../run-tracker.ts';
import type { AdventureRun } from './codec/adventure-run.ts';
import { findStopReason } from './interruptions.ts';
import {
  type AdventureAction,
  type AdventureRules,
  createAdventureRules,
} from './rules/adventure-rules.ts';
import type { AdventureState, AdventureView } from './rules/adventure-state.ts';
import type { AdventureEvent } from './rules/events.ts';

/** Applies actions to a run, and keeps its moves, treasure and statistics in step with its state. */
export class RunDriver {
  readonly run: ReadonlySignal<AdventureRun>;
  /** The rules' view of the run's state. */
  view: AdventureView;
  readonly rules: AdventureRules;
  private readonly driver: GameDriver<AdventureView, AdventureEvent, Prompt, AdventureState>;
  private readonly tracker: RunTracker<AdventureRun>;

  constructor(initialRun: AdventureRun) {
    this.rules = createAdventureRules(initialRun.setup.definition);
    this.driver = createDriver(this.rules, initialRun.state);
    this.tracker = new RunTracker(initialRun);
    this.run = this.tracker.run;
    this.view = this.driver.getView();
  }

  /** Applies `action` `repeatCount` times as one move, and returns the events of the last. */
  applyAction(action: AdventureAction, repeatCount = 1): AdventureEvent[] {
    const run = this.run.value;
    const { state, moves, stats } = run;
    let events: AdventureEvent[] = [];
    for (let index = 0; index < repeatCount; index++) {
      events = this.driver.applyAction(action);
      if (state.history.length > moves.length) moves.push(action);
      else moves.length = state.history.length;
    }
    this.view = this.driver.getView();
    const peakTreasureCount = Math.max(run.peakTreasureCount, this.view.collectedCount);
    batch(() => {
      // Undoing a win resumes the run.
      if (stats.isFinished && this.view.outcome !== 'won')
        this.tracker.run.value = { ...run, stats: { ...stats, isFinished: false } };
      this.tracker.recordAction(events, { peakTreasureCount });
    });
    return events;
  }

  recordHint(): void {
    const run = this.run.value;
    if (!run.isHinted) this.tracker.run.value = { ...run, isHinted: true };
  }

  reset(): void {
    this.driver.reset();
    this.view = this.driver.getView();
    this.tracker.resetRun({
      state: this.driver.getState(),
      moves: [],
      peakTreasureCount: 0,
      isHinted: false,
    });
  }

  findStopReason(move: Move): ReturnType<typeof findStopReason> {
    return findStopReason(this.rules.getSimulation(this.driver.getState()), move);
  }
}
