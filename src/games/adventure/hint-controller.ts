import { signal } from '@preact/signals';
import type { AdventureEvent } from './rules/events.ts';
import type { PlayAction } from './rules/play-action.ts';
import type { Hint } from './rules/solver/hint.ts';
import type { HintDisplay, WinnableHint } from './text/hint-text.ts';

export type HintSearch = (previous: WinnableHint | undefined, signal: AbortSignal) => Promise<Hint>;

/** Steps through a hint: where to look, what to do, and then the moves. Or it offers a rewind. */
export class HintController {
  readonly display = signal<HintDisplay>();
  private readonly searchHint: HintSearch;
  private pendingSearch: AbortController | undefined;
  private latestWinnable: WinnableHint | undefined;
  /** True if the player has acted since `display` was computed. */
  private isStale = false;
  private scriptedMoves: PlayAction[] = [];
  private isScriptedMove = false;

  constructor(searchHint: HintSearch) {
    this.searchHint = searchHint;
  }

  /** Handles the hint command. Returns the number of moves to undo, if it accepts a rewind. */
  advanceHint(): number | undefined {
    const display = this.display.value;
    if (display?.step === 'searching') return undefined;
    if (display?.step === 'rewind' && display.hint.rewind) return display.hint.rewind.undoCount;
    if (display?.step === 'playing') this.closeHint();
    else if (display && 'hint' in display && display.step !== 'rewind' && !this.isStale)
      this.showHint(display.hint, display);
    else this.startSearch(display);
    return undefined;
  }

  /** Also cancels a search, whose answer would be for an earlier state, and a demonstration. */
  closeHint(): void {
    this.pendingSearch?.abort();
    this.scriptedMoves = [];
    this.display.value = undefined;
  }

  /** Call after each action. A hint stays on screen while the player only walks. */
  handleAction(events: readonly AdventureEvent[]): void {
    const step = this.display.value?.step;
    const isDemonstrating = this.isScriptedMove && this.scriptedMoves.length > 0;
    const isWalk = events.every(
      (event) =>
        event.type === 'turned' ||
        event.type === 'bumped' ||
        event.type === 'read' ||
        event.type === 'spikes-struck' ||
        (event.type === 'stepped' && event.entity.kind !== 'block'),
    );
    this.isStale = true;
    this.isScriptedMove = false;
    if (!isDemonstrating && !(isWalk && (step === 'where' || step === 'what'))) this.closeHint();
  }

  takeScriptedMove(): PlayAction | undefined {
    this.isScriptedMove = this.scriptedMoves.length > 0;
    return this.scriptedMoves.shift();
  }

  private async startSearch(previous: HintDisplay | undefined): Promise<void> {
    this.pendingSearch = new AbortController();
    const { signal: abortSignal } = this.pendingSearch;
    this.display.value = { step: 'searching' };
    try {
      const hint = await this.searchHint(this.latestWinnable, abortSignal);
      if (!abortSignal.aborted) this.showHint(hint, previous);
    } catch (error) {
      if (!abortSignal.aborted)
        this.display.value = { step: 'failed', message: (error as Error).message };
    }
  }

  /** Shows the step after `previous` if that was about the same thing, and otherwise the first. */
  private showHint(hint: Hint, previous: HintDisplay | undefined): void {
    this.isStale = false;
    if (hint.status !== 'winnable') {
      this.display.value = hint.status === 'won' ? undefined : { step: 'rewind', hint };
      return;
    }
    this.latestWinnable = hint;
    const isContinued =
      (previous?.step === 'where' || previous?.step === 'what') &&
      previous.hint.focus.kind === hint.focus.kind &&
      previous.hint.verb === hint.verb;
    const step = !isContinued ? 'where' : previous.step === 'where' ? 'what' : 'playing';
    if (step === 'playing') this.scriptedMoves = [...hint.moves];
    this.display.value = { step, hint };
  }
}
