import { MAX_SIDE } from '../../../core/grid/grid.ts';
import { createLineError, type SourceLine } from '../../map-source-text.ts';
import { SIZE_LIMIT_TEXT } from '../../text/rows.ts';
import { SPACE_ID, TokenTable } from '../token-grid.ts';
import type { CellSyntax } from './cell-syntax.ts';

const TEXT_ENCODER = new TextEncoder();
const MAX_FIELD_LENGTH = 32;
const VARIATION_SELECTOR = 0xfe0f;
/** Around a field, or a row of source code. */
const WRAPPER_CHARACTERS = ' \u00a0\t"\'[]{}()';
const IS_WRAPPER = new Uint8Array(0x10000);
for (const character of WRAPPER_CHARACTERS) IS_WRAPPER[character.charCodeAt(0)] = 1;

/** Converts rows of text to token ids. */
export class RowTokenizer {
  readonly table = new TokenTable();
  readonly syntax: CellSyntax;
  /** Caches the id of each single-character token. 0 means not yet seen. */
  private readonly idByCharCode = new Uint8Array(0x10000);
  /** Caches the id of each two-character token, such as -1, by its character codes. */
  private readonly idByCodePair = new Map<number, number>();
  private readonly buffer = new Uint8Array(MAX_SIDE);
  /** The start of the current row if that is ASCII, since bytes are faster to read than a string. */
  private readonly asciiCodes = new Uint8Array(4 * MAX_SIDE);
  /** Where the last call of `readCells` stopped. */
  private endIndex = 0;

  constructor(syntax: CellSyntax) {
    this.syntax = syntax;
  }

  /** Includes trailing spaces. Throws a MapError if the row has more than MAX_SIDE other cells. */
  tokenizeRow(line: SourceLine): Uint8Array {
    const { text, trailingSpace = '' } = line;
    const isPadded = this.syntax.kind === 'delimited' || !trailingSpace.includes('\t');
    const paddedText = isPadded ? text + trailingSpace.slice(0, 4 * MAX_SIDE) : text;
    const cellCount = this.readCells(paddedText, MAX_SIDE);
    if (cellCount === MAX_SIDE && /[^\s,;"'\]})]/.test(text.slice(this.endIndex)))
      throw createLineError(line, this.endIndex, `This row is too long: ${SIZE_LIMIT_TEXT}.`);
    return this.buffer.slice(0, cellCount);
  }

  /** Returns the index in `line.text` of the cell at `cellIndex`. */
  findCellOffset(line: SourceLine, cellIndex: number): number {
    this.readCells(line.text, cellIndex);
    return Math.min(this.endIndex, line.text.length);
  }

  private readCells(text: string, maxCount: number): number {
    const { syntax } = this;
    if (syntax.kind === 'delimited') return this.readFields(text, syntax.delimiter, maxCount);
    if (syntax.kind === 'repeated') return this.readRepeatedCells(text, syntax, maxCount);
    const { buffer, idByCharCode, asciiCodes } = this;
    // `encodeInto` copies all of its input, however little of it fits.
    const { read, written } = TEXT_ENCODER.encodeInto(text.slice(0, asciiCodes.length), asciiCodes);
    const asciiLength = read === written ? written : 0;
    const { stride } = syntax;
    let index = syntax.indent;
    let cellCount = 0;
    for (const { length } = text; index < length && cellCount < maxCount; index += stride) {
      const code = index < asciiLength ? (asciiCodes[index] as number) : text.charCodeAt(index);
      const cachedId = idByCharCode[code] as number;
      if (cachedId !== 0) buffer[cellCount++] = cachedId;
      else if (code !== VARIATION_SELECTOR) {
        const unitCount = (text.codePointAt(index) as number) > 0xffff ? 2 : 1;
        buffer[cellCount++] = this.getId(text, index, index + unitCount);
        index += unitCount - 1;
      }
    }
    this.endIndex = index;
    return cellCount;
  }

  /** A marker may share its cell with floor, so a cell's token is its least common character. */
  private readRepeatedCells(
    text: string,
    { indent, stride }: { indent: number; stride: number },
    maxCount: number,
  ): number {
    let index = indent;
    let cellCount = 0;
    for (; index < text.length && cellCount < maxCount; index += stride) {
      let tokenIndex = index;
      for (let other = index + 1; other < Math.min(index + stride, text.length); other++)
        if (text[other] !== text[tokenIndex] && /[ .]/.test(text[tokenIndex] as string))
          tokenIndex = other;
      this.buffer[cellCount++] = this.getId(text, tokenIndex, tokenIndex + 1);
    }
    this.endIndex = index;
    return cellCount;
  }

  private readFields(text: string, delimiter: string, maxCount: number): number {
    const delimiterCode = delimiter.charCodeAt(0);
    const isWhitespace = delimiter === ' ';
    const isPadding = (index: number): boolean =>
      IS_WRAPPER[text.charCodeAt(index)] === 1 &&
      (isWhitespace || text.charCodeAt(index) !== delimiterCode);
    let index = 0;
    let cellCount = 0;
    while (true) {
      while (isPadding(index)) index++;
      const isEnd =
        index > text.length || (isWhitespace && /^,?$/.test(text.slice(index, index + 2)));
      if (isEnd || cellCount === maxCount) break;
      const startIndex = index;
      for (let code = text.charCodeAt(index); code !== delimiterCode && IS_WRAPPER[code] === 0;)
        code = text.charCodeAt(++index);
      this.buffer[cellCount++] = this.getId(text, startIndex, index);
      if (isWhitespace) continue;
      while (isPadding(index)) index++;
      if (index >= text.length || text.charCodeAt(index) === delimiterCode) index++;
    }
    this.endIndex = index;
    return cellCount;
  }

  private getId(text: string, startIndex: number, endIndex: number): number {
    const length = endIndex - startIndex;
    if (length === 0) return SPACE_ID;
    const code = text.charCodeAt(startIndex);
    if (length === 1) {
      this.idByCharCode[code] ||= this.table.getId(text[startIndex] as string);
      return this.idByCharCode[code];
    }
    if (length > 2) {
      const field = text.slice(startIndex, Math.min(endIndex, startIndex + MAX_FIELD_LENGTH));
      // Numeric libraries write 1 as 1.0 or as 1.000e+00.
      return this.table.getId(field.includes('.') ? String(Number(field)) : field);
    }
    const key = (code << 16) | text.charCodeAt(startIndex + 1);
    const id = this.idByCodePair.get(key) ?? this.table.getId(text.slice(startIndex, endIndex));
    this.idByCodePair.set(key, id);
    return id;
  }
}
