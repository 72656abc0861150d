import { isScalar } from 'yaml';
import { createWallGrid, type Grid, MAX_SIDE, Terrain } from '../../core/grid/grid.ts';
import { MapError, type SourceLocation } from '../../core/world/map-error.ts';
import { describeCharacter } from '../map-source-text.ts';
import { MAP_SYMBOL_LIST, MAP_SYMBOLS } from './map-symbols.ts';
import type { Path, YamlSource } from './yaml-source.ts';

export interface FloorMap {
  readonly grid: Grid;
  readonly secretCount: number;
}

interface MapRow {
  /** Without trailing whitespace. */
  readonly text: string;
  /** Its index in the value of `map`, counting blank rows. */
  readonly index: number;
}

/** The writer's symbols, and two others that the parser accepts. */
const ACCEPTED_SYMBOLS = [
  ...MAP_SYMBOLS,
  { symbol: ' ', cell: Terrain.Floor },
  { symbol: 's', cell: Terrain.Secret },
];
const CELLS_BY_CODE = new Uint8Array(128);
for (const { symbol, cell } of ACCEPTED_SYMBOLS) CELLS_BY_CODE[symbol.charCodeAt(0)] = cell;
const UNKNOWN_SQUARE_PATTERN = new RegExp(
  `[^${ACCEPTED_SYMBOLS.map(({ symbol }) => symbol).join('')}]`,
);
const SYNTAX_MESSAGE =
  'Expected "map: |" and then its rows, each on its own line and indented. Without the |, YAML reads # as a comment.';

/** `maxSquareCount` is what earlier floors have left of the limit. */
export function readFloorMap(
  source: YamlSource,
  path: Path,
  value: unknown,
  options: { maxSquareCount: number; notes: string[] },
): FloorMap {
  const lines = splitRows(source, path, value);
  const locateSquare = ({ index }: MapRow, x: number): SourceLocation => {
    const node = source.findNode(path);
    if (!isScalar(node) || node.type !== 'BLOCK_LITERAL')
      return source.locatePath([...path, index]);
    const line = source.locatePath(path).line + 1 + index;
    const indent = source.getLineText(line).length - (lines[index] as string).length;
    return { line, column: indent + x + 1 };
  };
  const rows = lines
    .map((line, index) => ({ text: line.trimEnd(), index }))
    .filter(({ text }) => text);
  if (rows.length === 0) throw source.createError(path, SYNTAX_MESSAGE);
  const width = rows.reduce((max, { text }) => Math.max(max, text.length), 0);
  if (width > MAX_SIDE || rows.length > MAX_SIDE)
    throw source.createError(
      path,
      `The map is ${width}×${rows.length}, but the limit is ${MAX_SIDE} squares a side.`,
    );
  if (width * rows.length > options.maxSquareCount)
    throw source.createError(
      path,
      `There are too many squares: the limit for all floors together is ${MAX_SIDE}×${MAX_SIDE}.`,
    );

  const grid = createWallGrid(width, rows.length);
  let secretCount = 0;
  rows.forEach((row, rowIndex) => {
    const { text } = row;
    const unknownX = text.search(UNKNOWN_SQUARE_PATTERN);
    if (unknownX >= 0) {
      const message = `Expected ${MAP_SYMBOL_LIST}, but found ${describeCharacter({ text, number: 0 }, unknownX)}. Everything else goes in "entities".`;
      throw new MapError(message, locateSquare(row, unknownX));
    }
    const offset = (rows.length - 1 - rowIndex) * width;
    for (let x = 0; x < text.length; x++) {
      const cell = CELLS_BY_CODE[text.charCodeAt(x)] as number;
      grid.cells[offset + x] = cell;
      if (cell === Terrain.Secret) secretCount++;
    }
  });
  const shortRow = rows.find(({ text }) => text.length < width);
  if (shortRow)
    options.notes.push(
      `The map's rows differ in length, as on line ${locateSquare(shortRow, 0).line}, so the short ones end in wall.`,
    );
  return { grid, secretCount };
}

function splitRows(source: YamlSource, path: Path, value: unknown): readonly string[] {
  if (Array.isArray(value)) {
    const invalidIndex = value.findIndex((row) => typeof row !== 'string');
    if (invalidIndex < 0) return value;
    throw source.createError(
      [...path, invalidIndex],
      'Expected each row of "map" to be text in quotes.',
    );
  }
  const node = source.findNode(path);
  // These styles join lines, so the rows would be read as one.
  const isFolded =
    isScalar(node) &&
    (node.type === 'BLOCK_FOLDED' || (node.type === 'PLAIN' && /\s/.test(String(value))));
  if (typeof value !== 'string' || isFolded) throw source.createError(path, SYNTAX_MESSAGE);
  return value.split('\n');
}
