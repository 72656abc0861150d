import type { Chapter } from './chapter.ts';
import { MARKS } from './chapter-record.ts';
import { CHAPTERS } from './chapters.ts';
import { getChapterRecord, isChapterFinished } from './progress-store.ts';

export interface Tally {
  readonly count: number;
  readonly total: number;
}

export const formatTally = ({ count, total }: Tally): string => `${count} of ${total}`;

/** An edit may have removed a secret that the player had found. */
export const countSecrets = (chapter: Chapter): Tally => ({
  count: Math.min(getChapterRecord(chapter).secretCount, chapter.secretCount),
  total: chapter.secretCount,
});

function sumTallies(getTally: (chapter: Chapter) => Tally): Tally {
  return CHAPTERS.map(getTally).reduce((sum, { count, total }) => ({
    count: sum.count + count,
    total: sum.total + total,
  }));
}

export const getProgressTotals = (): Record<'chapters' | 'marks' | 'secrets', Tally> => ({
  chapters: sumTallies((chapter) => ({ count: Number(isChapterFinished(chapter)), total: 1 })),
  marks: sumTallies((chapter) => ({
    count: getChapterRecord(chapter).marks.length,
    total: MARKS.length,
  })),
  secrets: sumTallies(countSecrets),
});
