// Parses YAML to plain data, and maps a path in that data back to a line and column.

import {
  Composer,
  CST,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  type Pair,
  Parser,
  visit,
  type YAMLError,
} from 'yaml';
import { quoteText } from '../../core/text/suggest-word.ts';
import { MapError, type SourceLocation } from '../../core/world/map-error.ts';
import { createOffsetError } from '../map-source-text.ts';
import { findAdventureHeader } from './is-adventure-text.ts';
import {
  ENTITY_LIMIT_MESSAGE,
  FLOOR_LIMIT_MESSAGE,
  MAX_ENTITY_COUNT,
  MAX_FLOOR_COUNT,
} from './limits.ts';

export type Path = readonly (string | number)[];

/** What the checks of entities need of their source. The editor supplies one that has no text. */
export type ErrorLocator = Pick<YamlSource, 'createError' | 'locatePath'>;

/** The token budget grows with each entity, by enough for one with every field in indented JSON. */
const BASE_TOKEN_COUNT = 200_000;
const TOKENS_PER_ENTITY = 100;
/** Enough for the tallest floors and every entity, one field to a line. */
const MAX_LINE_COUNT = 600_000;
const MAX_BRACKET_DEPTH = 20;
/** The library parses nested values recursively. */
const MAX_NESTING_DEPTH = 100;
/** The library resolves each alias by a search of all anchors and aliases. */
const MAX_ALIAS_COUNT = 1000;

/** The lexer inserts these, so they take no space in the text. */
const MARKER_TOKENS = new Set<string>([CST.DOCUMENT, CST.FLOW_END, CST.SCALAR]);

export const QUOTING_HINT = 'Put text that contains a colon, a comma or a bracket in quotes.';
const SYNTAX_HINTS: Partial<Record<YAMLError['code'], string>> = {
  BLOCK_AS_IMPLICIT_KEY: `Check the indentation. ${QUOTING_HINT}`,
  BLOCK_IN_FLOW: `A comma may be missing. ${QUOTING_HINT}`,
  BAD_INDENT: 'Check the indentation, and that each bracket above is closed.',
  MULTILINE_IMPLICIT_KEY: 'A field needs a colon and a space, and a comment starts with #.',
  TAB_AS_INDENT: 'Indent with spaces.',
};

export class YamlSource {
  readonly value: unknown;
  private readonly text: string;
  private readonly lineCounter = new LineCounter();
  private readonly document: Document;

  /** Throws a MapError if `fileText` is not one YAML document within the limits. */
  constructor(fileText: string) {
    this.text = extractYaml(fileText);
    assertWithinLimits(this.text);
    const [document, secondDocument] = parseDocuments(this.text, this.lineCounter);
    this.document = document as Document;
    const [error] = this.document.errors;
    if (error) throw new MapError(describeSyntaxError(error), this.locateOffset(error.pos[0]));
    if (secondDocument)
      throw new MapError(
        'Expected one adventure, but a second YAML document starts here.',
        this.locateOffset(secondDocument.range[0]),
      );
    this.assertValidNodes();
    try {
      this.value = this.document.toJS();
    } catch (aliasError) {
      if (!(aliasError instanceof ReferenceError)) throw aliasError;
      const location = this.locateOffset(this.text.search(/\*\S/));
      throw new MapError(
        'The aliases repeat too much: the limit is 100 uses of one anchor.',
        location,
      );
    }
  }

  /** Returns the node at `path`, or else its nearest ancestor. With `isKey`, returns its key. */
  findNode(path: Path, isKey = false): Node | undefined {
    let node: unknown = this.document.contents;
    for (const [index, step] of path.entries()) {
      const parent = isAlias(node) ? node.resolve(this.document) : node;
      let child: unknown;
      if (isSeq(parent)) child = parent.items[step as number];
      else if (isMap(parent)) {
        const pair = parent.items.find((item) => getKeyText(item) === step);
        child = isKey && index === path.length - 1 ? pair?.key : (pair?.value ?? pair?.key);
      }
      if (!child) break;
      node = child;
    }
    return isNode(node) ? node : undefined;
  }

  locatePath(path: Path, isKey = false): SourceLocation {
    return this.locateNode(this.findNode(path, isKey));
  }

  createError(path: Path, message: string): MapError {
    return new MapError(message, this.locatePath(path));
  }

  /** `line` is 1-based. */
  getLineText(line: number): string {
    const { lineStarts } = this.lineCounter;
    return this.text.slice(lineStarts[line - 1], lineStarts[line]).replace('\n', '');
  }

  private locateNode(node: unknown): SourceLocation {
    return this.locateOffset((isNode(node) && node.range?.[0]) || 0);
  }

  private locateOffset(offset: number): SourceLocation {
    const { line, col } = this.lineCounter.linePos(Math.max(offset, 0));
    return { line: Math.max(line, 1), column: Math.max(col, 1) };
  }

  private assertValidNodes(): void {
    const anchors = new Set<string | undefined>();
    visit(this.document, {
      Node: (_, node) => {
        if (isAlias(node) && !anchors.has(node.source)) {
          const message = `There is no anchor ${quoteText(node.source)}. Put text that starts with * in quotes.`;
          throw new MapError(message, this.locateNode(node));
        }
        anchors.add(node.anchor);
        if (!isMap(node)) return;
        const keys = new Set<string>();
        for (const pair of node.items) {
          const key = getKeyText(pair);
          if (keys.has(key))
            throw new MapError(
              `The field ${quoteText(key)} is given twice.`,
              this.locateNode(pair.key),
            );
          keys.add(key);
        }
      },
    });
  }
}

const getKeyText = ({ key }: Pair): string => String(isScalar(key) ? key.value : key);

/** Removes a Markdown fence and what is outside it. Lines and columns keep their numbers. */
function extractYaml(fileText: string): string {
  const text = fileText
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    // Text that is copied from a web page has no-break spaces.
    .replaceAll('\u00a0', ' ')
    // JSON may have comments above it, which YAML writes with #.
    .replace(/^(\/\/.*\n)+/, (comments) => comments.replace(/.+/g, ''))
    // The end-of-file mark of DOS.
    .replace(/\cZ$/, '');
  assertLineCount(text);
  const headerOffset = findAdventureHeader(text);
  const fences = [...text.matchAll(/^ *(?:```|~~~).*$/gm)];
  const opening = fences.findLast(({ index }) => index < headerOffset);
  if (!opening) return text;
  const closing = fences.find(
    ({ 0: line, index }) => index > headerOffset && line.search(/\S/) <= opening[0].search(/\S/),
  );
  const start = opening.index + opening[0].length;
  return text.slice(0, start).replace(/[^\n]+/g, '') + text.slice(start, closing?.index);
}

function assertLineCount(text: string): void {
  let lineCount = 1;
  for (let index = text.indexOf('\n'); index >= 0; index = text.indexOf('\n', index + 1)) {
    if (++lineCount > MAX_LINE_COUNT)
      throw new MapError('There are too many lines: the limit is 600,000.', {
        line: lineCount,
        column: 1,
      });
  }
}

/** Lexing is much faster than parsing, so an oversized file is rejected without being parsed. */
function assertWithinLimits(text: string): void {
  const counts = { token: 0, kind: 0, map: 0, alias: 0, bracket: 0 };
  let offset = 0;
  let previous = '';
  for (const token of new Lexer().lex(text)) {
    counts.token++;
    if (token === ':' && /^["']?kind["']?$/.test(previous)) counts.kind++;
    else if (token === ':' && /^["']?map["']?$/.test(previous)) counts.map++;
    else if (token === '[' || token === '{') counts.bracket++;
    else if (token === ']' || token === '}') counts.bracket--;
    else if (token[0] === '*' && previous !== CST.SCALAR) counts.alias++;
    const message =
      (counts.kind > MAX_ENTITY_COUNT && ENTITY_LIMIT_MESSAGE) ||
      (counts.map > MAX_FLOOR_COUNT && FLOOR_LIMIT_MESSAGE) ||
      (counts.alias > MAX_ALIAS_COUNT &&
        `There are too many aliases: the limit is ${MAX_ALIAS_COUNT}.`) ||
      (counts.bracket > MAX_BRACKET_DEPTH &&
        'Too many brackets are open. One above may not be closed.') ||
      (counts.token > BASE_TOKEN_COUNT + TOKENS_PER_ENTITY * counts.kind &&
        'The file has far more values than its entities need.');
    if (message) throw createOffsetError(text, offset, message);
    if (!MARKER_TOKENS.has(token)) offset += token.length;
    previous = token;
  }
}

/** The library's `parseAllDocuments`, with a limit on nesting. Yields at least one document. */
function parseDocuments(text: string, lineCounter: LineCounter): Iterable<Document.Parsed> {
  const parser = new Parser(lineCounter.addNewLine);
  const tokens: CST.Token[] = [];
  lineCounter.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > MAX_NESTING_DEPTH)
      throw createOffsetError(
        text,
        parser.offset,
        `The values are nested too deeply. ${QUOTING_HINT}`,
      );
  }
  tokens.push(...parser.end());
  // The library's check for unique keys is quadratic.
  const composer = new Composer({ schema: 'core', stringKeys: true, uniqueKeys: false });
  return composer.compose(tokens, true, text.length);
}

function describeSyntaxError({ code, message }: YAMLError): string {
  // The library's message may quote the file.
  const detail = message.slice(0, 120).replace(/[\p{Cc}\p{Cf}]/gu, ' ');
  return `This is not valid YAML: ${detail}. ${SYNTAX_HINTS[code] ?? ''}`.trimEnd();
}
