import type { SaveSummary } from '../../../storage/saves/list-saves.ts';
import type { Chapter } from './chapter.ts';
import { MARKS } from './chapter-record.ts';
import { CHAPTERS, findChapterByTitle } from './chapters.ts';
import { getChapterRecord, isChapterFinished } from './progress-store.ts';

export interface CampaignPosition {
  readonly chapter: Chapter;
  /** The run to resume. Undefined to start a new one. */
  readonly save?: SaveSummary;
}

/** `saves` is newest first. Only a chapter's newest run counts: an older one has been abandoned. */
export function getChapterPosition(
  chapter: Chapter,
  saves: readonly SaveSummary[],
): CampaignPosition {
  const save = saves.find(({ title }) => findChapterByTitle(title) === chapter);
  return { chapter, save: save?.canContinue ? save : undefined };
}

/**
 * Returns the latest chapter run if it is unfinished. Otherwise it returns the next chapter that is
 * unfinished, or else the next that lacks a mark, or else the first.
 */
export function findCampaignPosition(saves: readonly SaveSummary[]): CampaignPosition {
  const latestChapter = saves.map(({ title }) => findChapterByTitle(title)).find(Boolean);
  const latestPosition = latestChapter && getChapterPosition(latestChapter, saves);
  if (latestPosition?.save) return latestPosition;
  const candidates = [...CHAPTERS.slice(latestChapter?.number), ...CHAPTERS];
  const chapter =
    candidates.find((candidate) => !isChapterFinished(candidate)) ??
    candidates.find((candidate) => getChapterRecord(candidate).marks.length < MARKS.length);
  return getChapterPosition(chapter ?? (CHAPTERS[0] as Chapter), saves);
}
