import type { ReadonlySignal, Signal } from '@preact/signals';
import type { WorldPosition } from '../../../core/world/world-position.ts';
import type { CastlePrompt } from '../rules/prompts.ts';
import type { CastleView } from '../rules/view.ts';
import type { LogLine } from '../text/log-line.ts';

/** UI state only. The game's state is `CastleState`. */
export interface CastleUiState {
  /** The game as animated so far. */
  readonly view: ReadonlySignal<CastleView>;
  /** The game after every event, which is what `prompt` refers to. */
  readonly rulesView: ReadonlySignal<CastleView>;
  readonly isTravelPending: ReadonlySignal<boolean>;
  readonly prompt: Signal<CastlePrompt>;
  readonly log: ReadonlySignal<readonly LogLine[]>;
  /**
   * Whether the prompt is hidden until pending animations end, so that a stray key cannot answer
   * it.
   */
  readonly isWaiting: Signal<boolean>;
  /** Whether the panel is asking the player to confirm an attack on a vendor. */
  readonly isConfirming: Signal<boolean>;
  /** The value being entered at a number prompt whose range exceeds one digit. */
  readonly amount: Signal<number>;
  /** Whether the next digit is appended to `amount` instead of replacing it. */
  readonly isTyping: Signal<boolean>;
  /** The level that the map shows and, at the teleport prompt, the target room. */
  readonly cursor: Signal<WorldPosition>;
  startNewGame(): void;
}
