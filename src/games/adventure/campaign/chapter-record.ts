export const MARKS = ['finished', 'treasure', 'par'] as const;
export type Mark = (typeof MARKS)[number];

/** The best that the player has achieved in one chapter, over all runs. */
export interface ChapterRecord {
  readonly marks: readonly Mark[];
  readonly secretCount: number;
  /** The fewest turns by `Chapter.sourceHash`, since versions of a chapter are not comparable. */
  readonly bestTurnCounts: Readonly<Record<string, number>>;
}

/** By chapter id. It may hold chapters that this release does not have. */
export type CampaignProgress = ReadonlyMap<string, ChapterRecord>;

export const EMPTY_RECORD: ChapterRecord = { marks: [], secretCount: 0, bestTurnCounts: {} };

function mergeRecords(first: ChapterRecord, second: ChapterRecord): ChapterRecord {
  const turnCounts = [first, second].flatMap((record) => Object.entries(record.bestTurnCounts));
  return {
    marks: MARKS.filter((mark) => first.marks.includes(mark) || second.marks.includes(mark)),
    secretCount: Math.max(first.secretCount, second.secretCount),
    // Descending, because the last entry of a key wins.
    bestTurnCounts: Object.fromEntries(turnCounts.sort(([, a], [, b]) => b - a)),
  };
}

/** Combines the records of each chapter id. The result does not depend on their order. */
export function mergeProgress(
  entries: Iterable<readonly [id: string, record: ChapterRecord]>,
): CampaignProgress {
  const progress = new Map<string, ChapterRecord>();
  for (const [id, record] of entries)
    progress.set(id, mergeRecords(progress.get(id) ?? EMPTY_RECORD, record));
  return progress;
}
