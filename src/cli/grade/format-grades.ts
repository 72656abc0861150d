import { stringify } from 'csv-stringify/sync';
import { escapeControlCharacters } from '../terminal.ts';
import type { GradeRow } from './grade-solvers.ts';

const COLUMNS = [
  'solver',
  'map',
  'status',
  'steps',
  'turns',
  'collisions',
  'shortest',
  'par',
  'score',
  'message',
] satisfies (keyof GradeRow)[];

/** Formats an array with one object on each line. */
export function formatGradesAsJson(rows: readonly GradeRow[]): string {
  const lines = rows.map((row) => escapeControlCharacters(JSON.stringify(row)));
  return `[\n${lines.join(',\n')}\n]\n`;
}

/** Text that a spreadsheet would evaluate as a formula gets a leading apostrophe. */
export function formatGradesAsCsv(rows: GradeRow[]): string {
  const text = stringify(rows, {
    header: true,
    columns: COLUMNS,
    escape_formulas: true,
    // A spreadsheet may split at semicolons too, which would start a cell inside a name.
    quoted_match: ';',
    cast: { string: escapeControlCharacters },
  });
  // Excel reads UTF-8 only after a byte-order mark, which ASCII does not need.
  return /[^\p{ASCII}]/u.test(text) ? `\ufeff${text}` : text;
}
