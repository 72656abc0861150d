import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** `isMoveList` needs no more of a file than this. */
export const MOVE_SAMPLE_BYTES = 4096;

const WORD_PATTERN = /north|south|east|west|\bup|down|left|right|back|forward/gi;
const LETTERS_PATTERN = /\b([nesw]+|[udlr]+|[fblr]+)\b|[nesw]{3,}|[udlr]{3,}/gi;
/** Comments, labels, fillers, separators, and the numbers that start a line or adjoin a letter. */
const IGNORED_PATTERN =
  /#.*|^[a-z][\w ]*[:=]|\b(go|move|turn|step|then|and)|[\s,;'"[\]()>-]|^\d+\W|(?<=[a-z] ?)\d+|\d+(?=[a-z])/gim;
/** A row of a maze whose walls are `#`, which starts a comment, or W or B, which are moves. */
const WALL_ROW_PATTERN = /^[^nulr]*[#wb][^nulr]*$/i;
const MIN_MAZE_SIDE = 3;

/** Whether a file is meant as a list of moves and not as a map, even if it has a mistake. */
export function isMoveList(sample: Uint8Array): boolean {
  const text = legacyHookDecode(sample);
  const countCharacters = (part: string): number => part.replaceAll(' ', '').length;
  const content = text.replace(IGNORED_PATTERN, ' ');
  const withoutWords = content.replace(WORD_PATTERN, ' ');
  const strayCount = countCharacters(withoutWords.replace(LETTERS_PATTERN, ''));
  if (2 * strayCount >= countCharacters(content)) return false;
  const rows = text.split('\n').filter((row) => row.trim().length >= MIN_MAZE_SIDE);
  const hasRows = (pattern: RegExp): boolean =>
    rows.filter((row) => pattern.test(row)).length >= MIN_MAZE_SIDE;
  if (rows.length < MIN_MAZE_SIDE) return true;
  if (withoutWords !== content) return !hasRows(/#.*#/);
  // A block of letters may be a maze.
  return strayCount === 0 && !hasRows(WALL_ROW_PATTERN);
}
