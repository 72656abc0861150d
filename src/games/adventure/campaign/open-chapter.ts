import { SaveFormatError } from '../../../core/serialization/validation.ts';
import { listSaves } from '../../../storage/saves/list-saves.ts';
import type { GameController } from '../../../ui/hud-model.ts';
import type { GameHost } from '../../game-host.ts';
import type { AdventureRun } from '../codec/adventure-run.ts';
import { createAdventureRun, type LoadedAdventure } from '../create-run.ts';
import { type CampaignPosition, findCampaignPosition } from './campaign-position.ts';
import type { Chapter } from './chapter.ts';
import { CHAPTERS, getChapterTitle, loadChapterSource } from './chapters.ts';
import { addProgress } from './progress-store.ts';
import { formatTally, getProgressTotals } from './progress-totals.ts';
import { decodeProgressFile } from './stored-progress.ts';

async function createChapterRun(chapter: Chapter, signal?: AbortSignal): Promise<AdventureRun> {
  const source = await loadChapterSource(chapter, signal);
  return createAdventureRun(source, { title: getChapterTitle(chapter), seed: 0 }).run;
}

/** Starts a new run if the position has no save, or its save cannot be opened. */
export async function openChapter(
  host: GameHost,
  { chapter, save }: CampaignPosition,
  signal?: AbortSignal,
): Promise<GameController> {
  const notes: string[] = [];
  const savedRun =
    save &&
    (await host.loadSavedRun(save.id, signal).catch(({ message }: Error) => {
      signal?.throwIfAborted();
      notes.push(message);
    }));
  const run = savedRun ?? (await createChapterRun(chapter, signal));
  return { ...(await host.createController({ run, notes })), hidesContinue: true };
}

/** Starts a new run of chapter `number`. Without `number`, continues the campaign. */
export async function openCampaign(host: GameHost, number?: number): Promise<GameController> {
  if (number === undefined)
    return openChapter(host, findCampaignPosition(await listSaves().catch(() => [])));
  const chapter = CHAPTERS[number - 1];
  if (!chapter)
    throw new Error(
      `In the address, chapter must be from 1 to ${CHAPTERS.length}, not “${number}”.`,
    );
  return host.createController({ run: await createChapterRun(chapter), notes: [] });
}

/** Returns a new run of the chapter that a link names. Throws a SaveFormatError if there is none. */
export function createLinkedChapterRun(id: string, signal?: AbortSignal): Promise<AdventureRun> {
  const chapter = CHAPTERS.find((candidate) => candidate.id === id);
  if (!chapter) throw new SaveFormatError('newer', `chapter ${id}`);
  return createChapterRun(chapter, signal);
}

/**
 * Merges an exported progress file, and returns a new run of the first unfinished chapter. Throws a
 * SaveFormatError, and merges nothing, if `json` is invalid.
 */
export async function importProgress(
  json: unknown,
  signal?: AbortSignal,
): Promise<LoadedAdventure> {
  addProgress(decodeProgressFile(json));
  const { chapters, marks } = getProgressTotals();
  return {
    run: await createChapterRun(findCampaignPosition([]).chapter, signal),
    notes: [
      `Progress imported. You have finished ${formatTally(chapters)} chapters, with ${formatTally(marks)} marks.`,
    ],
  };
}
