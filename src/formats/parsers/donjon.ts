import type { Point } from '../../core/grid/direction.ts';
import {
  createWallGrid,
  type Grid,
  getCell,
  getCellIndex,
  MAX_SIDE,
  Terrain,
} from '../../core/grid/grid.ts';
import {
  createEntryError,
  createJsonError,
  createJsonFieldMatcher,
  hasMatchingText,
  type JsonObject,
  parseJsonSource,
  requireArray,
  toJsonArray,
  toJsonObject,
} from '../json/json-source.ts';
import { populateImportedMap } from '../json/populate-imported-map.ts';
import type { MapFormat } from '../map-format.ts';
import { SIZE_LIMIT_TEXT } from '../text/rows.ts';

/**
 * Flag names from the file's `cell_bit`, by terrain. The first match wins; a cell with none is a
 * wall.
 */
const TERRAIN_FLAG_NAMES = [
  [Terrain.Secret, ['secret']],
  [Terrain.LockedDoor, ['locked']],
  [Terrain.OpenDoor, ['arch', 'door', 'trapped', 'portcullis']],
  [Terrain.Floor, ['room', 'corridor', 'stair_up', 'stair_down']],
] as const;

/** The JSON export of donjon's dungeon generator: rows of bit masks, top row first. */
export const donjonFormat: MapFormat = {
  isMatch: createJsonFieldMatcher('cell_bit'),
  parse(source, notes) {
    const file = parseJsonSource(source);
    const rows = requireArray(file.cells);
    const masks = TERRAIN_FLAG_NAMES.map(([terrain, names]) => ({
      terrain,
      mask: getMask(file, names),
    }));
    const stairsUpMask = getMask(file, ['stair_up']);
    const createRowError = (rowIndex: number): Error =>
      createEntryError(source, 'cells', rowIndex, 'equal rows of numbers');

    if (!Array.isArray(rows[0])) throw createRowError(0);
    const [width, height] = [rows[0].length, rows.length];
    if (Math.max(width, height) > MAX_SIDE) {
      throw createJsonError(source, `The map is too large: ${SIZE_LIMIT_TEXT}.`);
    }
    const grid = createWallGrid(width, height);
    let stairsUp: Point | undefined;
    rows.forEach((row, index) => {
      if (!Array.isArray(row) || row.length !== width) throw createRowError(index);
      const y = height - 1 - index;
      row.forEach((cell, x) => {
        if (!Number.isInteger(cell)) throw createRowError(index);
        const terrain = masks.find(({ mask }) => cell & mask)?.terrain ?? Terrain.Wall;
        grid.cells[y * width + x] = terrain;
        if (cell & stairsUpMask) stairsUp ??= { x, y };
      });
    });
    for (const door of findOpenSquares(file, grid, listLockedDoors(file))) {
      const index = getCellIndex(grid, door);
      if (grid.cells[index] === Terrain.OpenDoor) grid.cells[index] = Terrain.LockedDoor;
    }
    // The egress leads in from outside, and stairs up only from another level.
    const [egress] = findOpenSquares(file, grid, toJsonArray(file.egress));
    const world = populateImportedMap(source, grid, egress ?? stairsUp, notes);
    return { format: 'donjon', world, document: file };
  },
};

/** Returns the union of the bits that the file's `cell_bit` gives to `names`. */
export function getMask({ cell_bit }: JsonObject, names: readonly string[]): number {
  const bits = toJsonObject(cell_bit);
  return names.reduce(
    (mask, name) => (typeof bits[name] === 'number' ? mask | bits[name] : mask),
    0,
  );
}

/** A trapped door's cell has no `locked` bit. Only its description says "Trapped and Locked". */
function listLockedDoors({ rooms }: JsonObject): unknown[] {
  return toJsonArray(rooms)
    .flatMap((room) => Object.values(toJsonObject(toJsonObject(room).doors)).flatMap(toJsonArray))
    .filter((door) => hasMatchingText(toJsonObject(door).desc, /\bLocked\b/));
}

/**
 * Converts each entry's `col` and `row`, which exclude the margin of `settings.bleed` cells. Omits
 * an entry that is not on an open square. A corridor feature's marks include the margin, and so
 * need a `margin` of 0.
 */
export function findOpenSquares(
  file: JsonObject,
  grid: Grid,
  entries: readonly unknown[],
  margin = getMargin(file),
): Point[] {
  return entries.flatMap((entry) => {
    const { col, row } = toJsonObject(entry);
    if (!isInteger(col) || !isInteger(row)) return [];
    const [x, y] = [col + margin, grid.height - 1 - row - margin];
    return getCell(grid, x, y) === Terrain.Wall ? [] : [{ x, y }];
  });
}

function getMargin({ settings }: JsonObject): number {
  const { bleed } = toJsonObject(settings);
  return isInteger(bleed) ? bleed : 0;
}

const isInteger = (value: unknown): value is number => Number.isInteger(value);
