import type { VNode } from 'preact';
import type { LevelView } from '../../../core/world/level-view.ts';

/** A map or a variant that the menu can start. */
export interface MenuEntry {
  readonly title: string;
  readonly description: string;
  readonly thumbnail: LevelView;
  /** The best result, if it has been cleared. */
  readonly clearedText?: string;
  startGame(): void;
}

/** The large card of one game. */
export interface FeaturedEntry {
  readonly title: string;
  readonly description: string;
  readonly pictureUrl: string;
  /** What `startGame` opens. */
  readonly nextTitle: string;
  /** True if `startGame` continues earlier play. */
  readonly isStarted?: boolean;
  readonly progressText?: string;
  startGame(): void;
}

export interface MenuTab {
  readonly label: string;
  readonly content: VNode;
}

/** One game's part of the menu. */
export interface GameMenu {
  readonly featured: FeaturedEntry;
  readonly entries: readonly MenuEntry[];
  readonly tab?: MenuTab;
}

export interface MenuContent {
  readonly featuredEntries: readonly FeaturedEntry[];
  readonly entries: readonly MenuEntry[];
  readonly tabs: readonly MenuTab[];
  /** True if the active game's map is a bundled one, whose legend is known to be right. */
  readonly isBundledMap: boolean;
}
