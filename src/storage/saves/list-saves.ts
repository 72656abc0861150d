import { FORMAT_VERSION } from '../../core/serialization/validation.ts';
import { deleteSave, readAllMetadata } from './save-database.ts';
import type { SaveMetadata } from './save-records.ts';
import { replayLog } from './write-ahead-log.ts';

/** A saved run, as the menu lists it. */
export interface SaveSummary {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly savedAt: number;
  readonly isFinished: boolean;
  /** False if it is finished or stuck, or cannot be opened. */
  readonly canContinue: boolean;
  /** False if it has had only a few moves, and collected nothing. */
  readonly hasProgress: boolean;
}

/** An unstarted run's tab may still be open, which cannot be detected, so the newest are kept. */
const MAX_UNSTARTED_RUN_COUNT = 10;

/** Lists the saves that have at least one move, newest first. */
export async function listSaves(): Promise<SaveSummary[]> {
  return (await listMetadata()).filter(({ isStarted }) => isStarted).map(toSaveSummary);
}

/** The newest continuable save that has progress, or else the newest continuable save. */
export function findRunToContinue(saves: readonly SaveSummary[]): SaveSummary | undefined {
  const candidates = saves.filter(({ canContinue }) => canContinue);
  return candidates.find(({ hasProgress }) => hasProgress) ?? candidates[0];
}

export async function pruneUnstartedRuns(): Promise<void> {
  // Blocked storage has nothing to prune, and the save writer reports the error.
  const metadataList = await listMetadata().catch(() => []);
  const expired = metadataList.filter(({ isStarted }) => !isStarted).slice(MAX_UNSTARTED_RUN_COUNT);
  await Promise.allSettled(expired.map(({ saveId }) => deleteSave(saveId)));
}

async function listMetadata(): Promise<SaveMetadata[]> {
  await replayLog();
  return (await readAllMetadata()).sort((a, b) => b.savedAt - a.savedAt);
}

function toSaveSummary(metadata: SaveMetadata): SaveSummary {
  const { saveId, title, savedAt, version, hasProgress } = metadata;
  const isSupported = version === FORMAT_VERSION;
  const problem = version > FORMAT_VERSION ? 'From a newer version' : 'Damaged';
  return {
    id: saveId,
    title,
    summary: isSupported ? metadata.summary : problem,
    savedAt,
    isFinished: metadata.isFinished,
    canContinue: isSupported && !metadata.isFinished && !metadata.isStuck,
    hasProgress,
  };
}
