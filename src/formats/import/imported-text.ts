// Text from a file may hold anything, and is later shown in a page, a terminal and a printout.

import type { ImportReport } from './import-report.ts';

/** A terminal would interpret these, and the bidirectional ones could reorder what follows. */
const UNSAFE_CHARACTERS = /[\p{Cc}\p{Bidi_Control}\ufffd-\uffff]/gu;
const TRUNCATION_ENTRY = 'the end of text that is longer than an adventure allows';

/** Returns `value` as one line of printable text. Anything but a string or a number is empty. */
export function readText(value: unknown): string {
  if (typeof value !== 'string' && typeof value !== 'number') return '';
  return String(value)
    .toWellFormed()
    .normalize()
    .replace(UNSAFE_CHARACTERS, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Returns undefined for empty `text`. If it is longer than `maxLength`, `report` says so. */
export function limitText(
  text: string,
  maxLength: number,
  { dropped }: ImportReport,
): string | undefined {
  if (text.length <= maxLength) return text || undefined;
  if (!dropped.includes(TRUNCATION_ENTRY)) dropped.push(TRUNCATION_ENTRY);
  return `${text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Appends a full stop, unless `text` is empty or already ends a sentence. */
export const toSentence = (text: string): string =>
  text === '' || /[.!?…]["”]?$/.test(text) ? text : `${text}.`;

export const joinLines = (lines: readonly string[]): string => lines.filter(Boolean).join('\n');

export const joinSentences = (texts: readonly string[]): string =>
  texts.filter(Boolean).map(toSentence).join(' ');
