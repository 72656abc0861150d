import type { ReadonlySignal, Signal } from '@preact/signals';
import type { HudModel } from '../../../ui/hud-model.ts';
import type { ChapterFlow } from '../campaign/chapter-flow.ts';
import type { HintController } from '../hint-controller.ts';
import type { HudView } from '../hud-view.ts';
import type { Tip } from '../text/tips.ts';
import type { BeltSlot } from './belt-slots.ts';

/** What the controller shares with the adventure's components. */
export interface AdventureUiState {
  readonly title: string;
  /** The view as the player has seen it so far. */
  readonly view: ReadonlySignal<HudView>;
  /** The view after every action, for input. */
  readonly rulesView: ReadonlySignal<HudView>;
  readonly isHinted: ReadonlySignal<boolean>;
  readonly tip: Signal<Tip | undefined>;
  /** Why a held key or a route has just stopped. */
  readonly stopText: Signal<string | undefined>;
  /** The slot that the gamepad has selected. */
  readonly selectedSlot: Signal<BeltSlot | undefined>;
  /** While true, a step in the overhead view keeps the player's facing. */
  readonly isFacingLocked: Signal<boolean>;
  readonly isJournalOpen: Signal<boolean>;
  /** True once the animation of a win has ended. */
  readonly isSummaryOpen: Signal<boolean>;
  readonly hints: HintController;
  /** Undefined unless this is a chapter of the campaign. */
  readonly chapterFlow: ChapterFlow | undefined;
}

export interface AdventureHudProps {
  readonly model: HudModel;
  readonly uiState: AdventureUiState;
}
