import { type Signal, signal } from '@preact/signals';
import type { GameHost } from '../../game-host.ts';
import type { AdventureRun } from '../codec/adventure-run.ts';
import type { Chapter } from './chapter.ts';
import { CHAPTERS, findChapterByTitle } from './chapters.ts';
import { openChapter } from './open-chapter.ts';
import { findCurrentChapter } from './run-summary.ts';

/** What follows a run of a chapter. */
export interface ChapterFlow {
  /** Undefined in the last chapter. */
  readonly nextChapter: Chapter | undefined;
  readonly isEndingOpen: Signal<boolean>;
  /** Leads on from the summary: to the next chapter, or else to the ending. */
  advance(): void;
  /** Call after a reset. If the run is on an earlier version of the chapter, starts the current one. */
  handleReset(): void;
}

/** Returns undefined unless `run` is a chapter's. */
export function createChapterFlow(run: AdventureRun, host: GameHost): ChapterFlow | undefined {
  const currentChapter = findChapterByTitle(run.setup.title);
  if (!currentChapter) return undefined;
  const nextChapter = CHAPTERS[currentChapter.number];
  const isEndingOpen = signal(false);
  const startChapter = (chapter: Chapter): void =>
    host.startGame((abortSignal) => openChapter(host, { chapter }, abortSignal));
  return {
    nextChapter,
    isEndingOpen,
    advance() {
      if (nextChapter) startChapter(nextChapter);
      else isEndingOpen.value = true;
    },
    handleReset() {
      // A link or an imported save keeps its own version.
      if (!run.isExternal && !findCurrentChapter(run)) startChapter(currentChapter);
    },
  };
}
