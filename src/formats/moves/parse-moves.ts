// Reads a list of moves as people and programs write one. docs/solver-programs.md has the syntax.

import type { Move } from '../../core/engine/moves.ts';
import { quoteText, suggestWord } from '../../core/text/suggest-word.ts';
import { createOffsetError } from '../map-source-text.ts';

/** `left` and `right` are turns beside `forward`, and otherwise directions on the map. */
const SIDES = {
  left: { turn: 'turn-left', direction: 'west' },
  right: { turn: 'turn-right', direction: 'east' },
} as const;

/** The letters of one word must all come from one of these. */
const ALPHABETS: readonly Readonly<Record<string, string>>[] = [
  { n: 'north', e: 'east', s: 'south', w: 'west' },
  { u: 'north', d: 'south', l: 'left', r: 'right' },
  { f: 'forward', b: 'back', l: 'left', r: 'right' },
];

const SYNONYMS = {
  up: ['north'],
  down: ['south'],
  left: ['left'],
  right: ['right'],
  moveforward: ['forward'],
};
const IGNORED_WORDS = ['go', 'move', 'then', 'and'];

const COMMENT = '#.*';
/** As in "Path:" or "moves =". */
const LABEL = String.raw`^[ \t]*\p{L}[\p{L}\d _]{0,40}(?::|=(?!>))`;
const SEPARATOR = String.raw`[-=]>|[\s,;.|/→\-'"‘’“”\[\](){}]`;
const COUNT = String.raw`[x×*]?(\d+)(?:[x×*](?!\p{L}))?`;

/**
 * Returns the moves in `text`. `validMoves` must include every `Move`. Throws a located MapError for
 * any other text, or beyond `maxCount` moves.
 */
export function parseMoves<Name extends string>(
  text: string,
  validMoves: readonly (Name | Move)[],
  maxCount: number,
): (Name | Move)[] {
  const namesByWord = new Map<string, readonly string[]>([
    ...Object.entries(SYNONYMS),
    ...IGNORED_WORDS.map((word) => [word, []] as const),
    ...validMoves.map((move) => [normalizeWord(move), [move]] as const),
  ]);
  const names: string[] = [];
  let wordEndOffset = -1;
  let sideOffset: number | undefined;
  let areCountsLeading: boolean | undefined;
  let leadingCount: { value: number; offset: number } | undefined;

  function throwError(offset: number, message: string): never {
    throw createOffsetError(text, offset, message);
  }

  function addName(name: string, count: number, offset: number): void {
    if (names.length + count > maxCount) throwError(offset, `The limit is ${maxCount} moves.`);
    if (name === 'left' || name === 'right') sideOffset ??= offset;
    for (let index = 0; index < count; index++) names.push(name);
  }

  function readWord(word: string, offset: number): void {
    const wordNames =
      namesByWord.get(word) ?? namesByWord.get(normalizeWord(word)) ?? splitLetters(word);
    if (typeof wordNames === 'number') {
      const suggestion = suggestWord(word, [...validMoves, 'up', 'down', 'left', 'right']);
      if (wordNames < 0) throwError(offset, `Unknown move ${quoteText(word)}. ${suggestion}`);
      throwError(
        offset + wordNames,
        `Unknown move ${quoteText(word.charAt(wordNames))}. Use the letters NESW, UDLR or FBLR.`,
      );
    }
    for (const name of wordNames) {
      addName(name, leadingCount?.value ?? 1, offset);
      leadingCount = undefined;
      wordEndOffset = offset + word.length;
    }
  }

  function readCount(value: number, offset: number, endOffset: number): void {
    const gap = wordEndOffset < 0 ? '\n' : text.slice(wordEndOffset, offset);
    const isAfterMove = !/[\r\n]/.test(gap);
    // "N 2E" and "north, 2 east", but not "N2E" or "north 2 east".
    const nextWordPattern = gap.includes(',') ? /^ *\p{L}/u : /^\p{L}/u;
    areCountsLeading ??=
      !isAfterMove || (gap !== '' && nextWordPattern.test(text.slice(endOffset, endOffset + 8)));
    if (leadingCount || !(areCountsLeading || isAfterMove)) throwUnusedCount(offset);
    if (areCountsLeading) leadingCount = { value, offset };
    else addName(names.pop() as string, value, offset);
    wordEndOffset = -1;
  }

  function throwUnusedCount(offset: number): never {
    throwError(offset, 'This number repeats no move. Write moves, not coordinates.');
  }

  for (const match of text.matchAll(createTokenPattern(text, validMoves))) {
    const { 0: token, 1: count, 2: word, 3: other, index } = match;
    if (word) readWord(word, index);
    else if (count) readCount(Number(count), index, index + token.length);
    else if (other) throwError(index, `Unexpected character ${quoteText(other)} in the moves.`);
  }
  if (leadingCount) throwUnusedCount(leadingCount.offset);
  if (sideOffset === undefined) return names as Name[];

  const isRelative = names.includes('forward');
  if (isRelative && Object.values(ALPHABETS[0] ?? {}).some((name) => names.includes(name)))
    throwError(
      sideOffset,
      'Left and right are ambiguous in a list that has both "forward" and compass moves. Write "turn-left" or "west".',
    );
  return names.map((name) =>
    name === 'left' || name === 'right' ? SIDES[name][isRelative ? 'turn' : 'direction'] : name,
  ) as Name[];
}

const normalizeWord = (word: string): string => word.toLowerCase().replace(/[ _-]/g, '');

/** Its groups are a count, a word and any other character. */
function createTokenPattern(text: string, validMoves: readonly string[]): RegExp {
  const lineNumber = String.raw`^[ \t]*\d+${hasLineNumbers(text) ? '[.):]?' : '[.):]'}`;
  const compoundNames = validMoves
    .filter((move) => move.includes('-'))
    .map((move) => String.raw`${move.replaceAll('-', '[ _-]?')}(?!\p{L})`);
  const word = [...compoundNames, String.raw`\p{L}+`].join('|');
  return new RegExp(
    [COMMENT, LABEL, lineNumber, SEPARATOR, COUNT, `(${word})`, '(.)'].join('|'),
    'gimu',
  );
}

/** Whether the lines start with consecutive numbers, which are then not counts. */
function hasLineNumbers(text: string): boolean {
  const numbers = text.match(/^[ \t]*\d+/gm)?.map(Number) ?? [];
  const [first = 0] = numbers;
  return numbers.length > 2 && first <= 1 && numbers.every((value, i) => value === first + i);
}

/** Returns the name of each letter, or else the index of a stray letter, or -1 for another word. */
function splitLetters(word: string): string[] | number {
  const letters = [...word.toLowerCase()];
  let strayIndex = -1;
  for (const alphabet of ALPHABETS) {
    const names = letters.flatMap((letter) => alphabet[letter] ?? []);
    if (names.length === letters.length) return names;
    if (names.length > 0.8 * letters.length)
      strayIndex = letters.findIndex((letter) => !alphabet[letter]);
  }
  return strayIndex;
}
