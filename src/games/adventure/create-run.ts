import { createDriver } from '../../core/engine/driver.ts';
import { isSamePoint } from '../../core/grid/direction.ts';
import { packSetup } from '../../core/serialization/packed-setup.ts';
import { formatCount } from '../../core/text/format-count.ts';
import { parseAdventure } from '../../formats/adventure/parse-adventure.ts';
import type { RunResult } from '../../storage/saves/best-results.ts';
import { adventureCodec } from './codec/adventure-codec.ts';
import { type AdventureRun, type AdventureSetup, createInitialRun } from './codec/adventure-run.ts';
import { createAdventureRules } from './rules/adventure-rules.ts';
import type { AdventureView } from './rules/adventure-state.ts';
import { findAdventureProblems } from './rules/find-problems.ts';
import { Field } from './rules/simulation.ts';

export interface LoadedAdventure {
  readonly run: AdventureRun;
  readonly notes: readonly string[];
  /** After an edit: true if `run` keeps every move of the previous run, whose save can be dropped. */
  readonly isReplacement?: boolean;
}

/** Throws an error that names `title`, the line and the column if `source` is invalid. */
export function createAdventureRun(
  source: string,
  { title, seed }: Pick<AdventureSetup, 'title' | 'seed'>,
): LoadedAdventure {
  const result = parseAdventure(source);
  if (!result.ok) throw new Error(result.error.formatMessage(title));
  const { definition, notes } = result;
  return {
    run: createInitialRun({ game: 'adventure', seed, title, source, definition }),
    notes: [...notes, ...findAdventureProblems(definition)],
  };
}

/**
 * Continues `run` on an edited `source` by replaying its moves, up to the first one that no longer
 * leads to the same square or that now kills the player. Returns undefined if nothing has changed.
 */
export function applyAdventureEdit(run: AdventureRun, source: string): LoadedAdventure | undefined {
  if (source === run.setup.source) return undefined;
  const { run: edited, notes } = createAdventureRun(source, run.setup);
  const previousDriver = createDriver(createAdventureRules(run.setup.definition));
  const driver = createDriver(createAdventureRules(edited.setup.definition), edited.state);
  let replayedCount = 0;
  for (const move of run.moves) {
    const historyLength = edited.state.history.length;
    previousDriver.applyAction(move);
    driver.applyAction(move);
    const isRecorded = edited.state.history.length > historyLength;
    if (!isSameResult(previousDriver.getView(), driver.getView())) {
      if (isRecorded) driver.applyAction('undo');
      break;
    }
    if (isRecorded) edited.moves.push(move);
    replayedCount++;
  }
  const lostCount = run.moves.length - replayedCount;
  const { outcome, collectedCount } = driver.getView();
  // Turns taken in a different adventure must not set a best result in this one.
  const stats = { ...run.stats, isFinished: outcome === 'won', isRanked: replayedCount === 0 };
  const editNote =
    lostCount > 0
      ? `The file has changed, so you are back by ${formatCount(lostCount, 'move')}. The earlier run is under Saved games.`
      : 'The file has changed. Your moves have been replayed on it.';
  return {
    run: {
      ...edited,
      stats,
      isHinted: run.isHinted,
      peakTreasureCount: Math.max(run.peakTreasureCount, collectedCount),
    },
    notes: [run.moves.length === 0 ? 'The file has changed.' : editNote, ...notes],
    isReplacement: lostCount === 0,
  };
}

const isSameResult = (previous: AdventureView, view: AdventureView): boolean =>
  isSamePoint(previous.pose, view.pose) &&
  previous.depth === view.depth &&
  (view.outcome !== 'dead' || previous.outcome === 'dead');

export function getAdventureResult({ setup, state, stats, isHinted }: AdventureRun): RunResult {
  return {
    leaderboardId: `adventure ${packSetup(adventureCodec, setup).mapId}`,
    // The player is the first entity, so its fields are also slots.
    metrics: stats.isFinished ? { turns: state.values[Field.Target] } : {},
    isRanked: stats.isRanked && !isHinted,
  };
}
