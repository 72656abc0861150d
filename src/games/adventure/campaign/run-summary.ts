import { isSamePoint } from '../../../core/grid/direction.ts';
import type { AdventureRun } from '../codec/adventure-run.ts';
import { createAdventureRules } from '../rules/adventure-rules.ts';
import type { Chapter } from './chapter.ts';
import { MARKS, type Mark } from './chapter-record.ts';
import { findChapterByTitle } from './chapters.ts';
import { hashSource } from './hash-source.ts';
import { addProgress } from './progress-store.ts';
import type { Tally } from './progress-totals.ts';

/** The results of a won run. */
export interface RunSummary {
  readonly chapter: Chapter | undefined;
  readonly turnCount: number;
  /** Undefined unless the run is on the current version of a chapter. */
  readonly par: number | undefined;
  readonly treasure: Tally;
  readonly secrets: Tally;
  /** What the run earns, if it is a chapter's. */
  readonly marks: readonly Mark[];
  /** The notes on the square where the run ended. */
  readonly closingTexts: readonly string[];
}

/** Returns the chapter whose current file is the source of `run`. */
export function findCurrentChapter({ setup }: AdventureRun): Chapter | undefined {
  const chapter = findChapterByTitle(setup.title);
  return chapter && chapter.sourceHash === hashSource(setup.source) ? chapter : undefined;
}

export function summarizeRun(run: AdventureRun): RunSummary {
  const { setup, state, stats, isHinted } = run;
  const rules = createAdventureRules(setup.definition);
  const { turnCount, collectedCount, totalCount, pose, depth } = rules.getView(state);
  const simulation = rules.getSimulation(state);
  const secrets = rules.model.entities.filter(({ kind }) => kind === 'secret-passage');
  const par = findCurrentChapter(run)?.par;
  const isEarned: Record<Mark, boolean> = {
    finished: true,
    treasure: collectedCount === totalCount,
    par: par !== undefined && turnCount <= par && !isHinted,
  };
  return {
    chapter: findChapterByTitle(setup.title),
    turnCount,
    par,
    treasure: { count: collectedCount, total: totalCount },
    secrets: {
      count: secrets.filter((secret) => simulation.isActive(secret)).length,
      total: secrets.length,
    },
    // An unranked run has been taken over from a playback.
    marks: stats.isRanked ? MARKS.filter((mark) => isEarned[mark]) : [],
    closingTexts: (setup.definition.levels[depth]?.entities ?? []).flatMap((entity) =>
      entity.kind === 'note' && isSamePoint(entity, pose) ? entity.text : [],
    ),
  };
}

/** Adds `run` to the campaign's progress, if it is a ranked win of a chapter. */
export function recordChapterWin(run: AdventureRun): void {
  const chapter = findChapterByTitle(run.setup.title);
  if (!chapter || !run.stats.isFinished || !run.stats.isRanked) return;
  const { marks, secrets, turnCount } = summarizeRun(run);
  const bestTurnCounts = run.isHinted ? {} : { [hashSource(run.setup.source)]: turnCount };
  addProgress(new Map([[chapter.id, { marks, secretCount: secrets.count, bestTurnCounts }]]));
}
