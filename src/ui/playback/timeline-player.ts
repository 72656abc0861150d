import type { Action } from '../../core/engine/rules.ts';
import { clamp } from '../../core/math/clamp.ts';
import { Player } from './player.ts';

/** Above this rate, frames are too few to animate every move. */
const MAX_ANIMATED_RATE = 4;
/** At a rate of 1. */
const MOVE_DURATION_MS = 250;
/** A longer interval is a pause, a dialog or a hidden tab, and is not caught up. */
const MAX_INTERVAL_MS = 200;

/** Plays a recording that can show any position. Each action is the position to show. */
export class TimelinePlayer extends Player {
  readonly rates = [0.5, 1, 4, 16, 100];
  readonly canSeek = true;
  private lastActionTimeMs = 0;

  override takeAction(): Action | undefined {
    const rate = this.rate.value;
    if (this.isPaused.value || rate <= MAX_ANIMATED_RATE) return super.takeAction();
    const now = performance.now();
    const intervalMs = Math.min(now - this.lastActionTimeMs, MAX_INTERVAL_MS);
    this.lastActionTimeMs = now;
    const moveCount = Math.max(Math.round((intervalMs * rate) / MOVE_DURATION_MS), 1);
    return this.moveTo(this.position.value + moveCount);
  }

  /** Also takes `seek:N`, where N is a position. */
  override handleCommand(command: string): Action | undefined {
    const target = command.startsWith('seek:')
      ? Number(command.slice('seek:'.length))
      : { 'previous-move': this.position.value - 1, 'seek-start': 0, 'seek-end': Infinity }[
          command
        ];
    if (target === undefined) return super.handleCommand(command);
    this.isPaused.value = true;
    return this.moveTo(target);
  }

  protected advancePosition(): Action | undefined {
    return this.moveTo(this.position.value + 1);
  }

  private moveTo(target: number): Action | undefined {
    const position = clamp(target, 0, this.length.value);
    if (position === this.position.value) return undefined;
    this.position.value = position;
    return position;
  }
}
