import { signal } from '@preact/signals';
import { listStorageKeys, tryOrUndefined } from '../../../storage/web-storage.ts';
import type { Chapter } from './chapter.ts';
import {
  type CampaignProgress,
  type ChapterRecord,
  EMPTY_RECORD,
  mergeProgress,
} from './chapter-record.ts';
import { fromStoredRecord, PROGRESS_VERSION, toStoredRecord } from './stored-progress.ts';

/** Each chapter has its own entry, so a damaged one affects no other. */
const KEY_PREFIX = `torchstep:campaign:${PROGRESS_VERSION}:`;
const WON_KEY_PREFIX = 'torchstep:campaign:1:';

/** Skips an entry for which `parseValue` throws or returns undefined. */
function readRecords(
  prefix: string,
  parseValue: (value: string) => ChapterRecord | undefined,
): [string, ChapterRecord][] {
  return listStorageKeys(prefix).flatMap((key) => {
    const record = tryOrUndefined(() => parseValue(localStorage.getItem(key) ?? ''));
    return record ? [[key.slice(prefix.length), record]] : [];
  });
}

const readAllRecords = (): [string, ChapterRecord][] => [
  ...readRecords(KEY_PREFIX, (value) => fromStoredRecord(JSON.parse(value))),
  ...readRecords(WON_KEY_PREFIX, (value) =>
    value === 'won' ? { ...EMPTY_RECORD, marks: ['finished'] } : undefined,
  ),
];

export const campaignProgress = signal(mergeProgress(readAllRecords()));

/** False after a failed write: progress then lasts only until the page is closed. */
export const isProgressPersisted = signal(true);

export const getChapterRecord = ({ id }: Chapter): ChapterRecord =>
  campaignProgress.value.get(id) ?? EMPTY_RECORD;

export const isChapterFinished = (chapter: Chapter): boolean =>
  getChapterRecord(chapter).marks.includes('finished');

/** Storage is read again, because another tab may have written to it. */
function refreshProgress(additions: CampaignProgress = new Map()): void {
  campaignProgress.value = mergeProgress([
    ...campaignProgress.peek(),
    ...readAllRecords(),
    ...additions,
  ]);
}

/** Merges `additions` into the stored progress. Nothing is ever removed or lowered. */
export function addProgress(additions: CampaignProgress): void {
  refreshProgress(additions);
  try {
    for (const [id, record] of campaignProgress.peek())
      localStorage.setItem(KEY_PREFIX + id, JSON.stringify(toStoredRecord(record)));
    isProgressPersisted.value = true;
  } catch {
    isProgressPersisted.value = false;
  }
}

addEventListener('storage', ({ key }) => key?.startsWith(KEY_PREFIX) && refreshProgress());
