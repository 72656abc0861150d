import { formatCount } from '../../core/text/format-count.ts';

/** How an adventure differs from the map that it was made from. Each entry is a noun phrase. */
export interface ImportReport {
  readonly kept: string[];
  readonly added: string[];
  readonly dropped: string[];
}

const REPORT_HEADINGS = { kept: 'Kept', added: 'Added', dropped: 'Dropped' } as const;

/** Appends "3 keys" and `suffix` to `entries`, unless `count` is 0. */
export function reportCount(entries: string[], count: number, noun: string, suffix = ''): void {
  if (count > 0) entries.push(formatCount(count, noun) + suffix);
}

/** Returns the heading and the entries of each section. An empty one has the entry "nothing". */
export const listReportSections = (
  report: ImportReport,
): { heading: string; entries: readonly string[] }[] =>
  (['kept', 'added', 'dropped'] as const).map((section) => ({
    heading: REPORT_HEADINGS[section],
    entries: report[section].length > 0 ? report[section] : ['nothing'],
  }));
