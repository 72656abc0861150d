import { computed, signal } from '@preact/signals';
import type { Action } from '../../core/engine/rules.ts';

/** The position, pause state and rate of something that is being played back. It knows no game. */
export abstract class Player {
  /** The rates on offer, in ascending order. */
  abstract readonly rates: readonly number[];
  /** Whether `handleCommand` takes `previous-move` and the `seek` commands. */
  abstract readonly canSeek: boolean;
  /** How many moves have been played. */
  readonly position = signal(0);
  readonly length = signal(0);
  /** False while `length` may still grow. */
  readonly isComplete = signal(true);
  readonly isPaused = signal(false);
  /** One of `rates`. */
  readonly rate = signal(1);
  readonly isAtEnd = computed(
    () => this.isComplete.value && this.position.value >= this.length.value,
  );

  /** Returns the next action and advances, unless it is paused or at the end. */
  takeAction(): Action | undefined {
    return this.isPaused.value ? undefined : this.advancePosition();
  }

  /** Runs a command of the `playback` key table, and returns the action to apply, if any. */
  handleCommand(command: string): Action | undefined {
    if (command === 'pause') this.isPaused.value = !this.isPaused.value;
    if (command === 'faster' || command === 'slower') {
      const index = this.rates.indexOf(this.rate.value) + (command === 'faster' ? 1 : -1);
      this.rate.value = this.rates[index] ?? this.rate.value;
    }
    if (command !== 'next-move') return undefined;
    this.isPaused.value = true;
    return this.advancePosition();
  }

  rewind(): void {
    this.position.value = 0;
    this.isPaused.value = false;
  }

  /** Advances by one move and returns its action, unless there is none. */
  protected abstract advancePosition(): Action | undefined;
}
