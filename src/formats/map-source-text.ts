import { MAX_SIDE } from '../core/grid/grid.ts';
import { formatCodePoint } from '../core/text/format-code-point.ts';
import { MapError } from '../core/world/map-error.ts';

/** A non-blank line. `text` excludes trailing whitespace. */
export interface SourceLine {
  readonly text: string;
  /** 1-based, counting blank lines. */
  readonly number: number;
  readonly trailingSpace?: string;
  /** The index in the file's text of the line's first character. */
  readonly offset?: number;
}

export interface MapSourceText {
  readonly text: string;
  /** At most MAX_LINE_COUNT + 1 entries, which bounds the cost of a file with millions of lines. */
  readonly lines: readonly SourceLine[];
}

/** Enough for the tallest map and a title. */
export const MAX_LINE_COUNT = 2 * MAX_SIDE;

/** A spreadsheet's empty row and the end of a Markdown fence count as blank. */
export const CONTENT_PATTERN = /[^\s,;"`][^\r\n]*/g;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

function isLineEnd(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  return code === LINE_FEED || (code === CARRIAGE_RETURN && text[offset + 1] !== '\n');
}

export function createSourceText(text: string): MapSourceText {
  const lines: SourceLine[] = [];
  let number = 1;
  let lineStart = 0;
  let offset = 0;
  for (const { 0: content, index } of text.matchAll(CONTENT_PATTERN)) {
    for (; offset < index; offset++) {
      if (isLineEnd(text, offset)) {
        number++;
        lineStart = offset + 1;
      }
    }
    offset += content.length;
    const trimmed = text.slice(lineStart, offset).trimEnd();
    const line = {
      text: trimmed,
      number,
      trailingSpace: text.slice(lineStart + trimmed.length, offset),
      offset: lineStart,
    };
    if (lines.push(line) > MAX_LINE_COUNT) break;
  }
  return { text, lines };
}

/** Characters examined per line to classify it, which bounds the cost of a long line. */
export const SAMPLE_LENGTH = 120;
const SAMPLE_LINE_COUNT = 60;

/** Returns at most SAMPLE_LINE_COUNT of `lines`, evenly spaced. */
export function sampleLines(lines: readonly SourceLine[]): readonly SourceLine[] {
  // An odd stride includes both kinds of row of a maze that alternates walls and corridors.
  const stride = Math.ceil(lines.length / SAMPLE_LINE_COUNT) | 1;
  return lines.filter((_, index) => index % stride === 0);
}

/** Also true for the first line. */
export const isAfterBlankLine = (lines: readonly SourceLine[], index: number): boolean =>
  lines[index - 1]?.number !== (lines[index] as SourceLine).number - 1;

/** Creates an error at character `index` of `line`, or of line 1 if `line` is undefined. */
export function createLineError(
  line: SourceLine | undefined,
  index: number,
  message: string,
): MapError {
  return new MapError(message, { line: line?.number ?? 1, column: index + 1 });
}

/** `offset` is an index in the whole `text`, which may have millions of lines. */
export function locateOffset(text: string, offset: number): { line: number; column: number } {
  let [line, lineStart] = [1, 0];
  for (let index = 0; index < offset; index++) {
    if (!isLineEnd(text, index)) continue;
    line++;
    lineStart = index + 1;
  }
  return { line, column: Math.max(offset - lineStart, 0) + 1 };
}

export const createOffsetError = (text: string, offset: number, message: string): MapError =>
  new MapError(message, locateOffset(text, offset));

/**
 * Describes a character for an error message. All but printable ASCII is given as a code point, so
 * that it cannot control a terminal.
 */
export function describeCharacter({ text }: SourceLine, index: number): string {
  const code = text.codePointAt(index) ?? 0;
  if (text[index] === '\t') return 'a tab';
  if (code >= 0x20 && code < 0x7f) return `'${text[index]}'`;
  return `the character ${formatCodePoint(code)}`;
}
