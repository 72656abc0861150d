import { countBytes, forEachBorderIndex } from '../../core/grid/grid.ts';
import { MapError } from '../../core/world/map-error.ts';
import { SPACE } from './legend.ts';

/** A maze before its legend is applied. */
export interface TokenGrid {
  readonly width: number;
  readonly height: number;
  /** Each token's text, by id. Ids below FIRST_FREE_ID are reserved. */
  readonly tokens: readonly string[];
  /** Row-major, bottom row first. */
  readonly ids: Uint8Array;
}

/** A square that the file omits, such as the end of a short row. It is always a wall. */
export const MISSING_ID = 0;
export const SPACE_ID = 1;
const FIRST_FREE_ID = 2;
export const MAX_TOKEN_COUNT = 256;

/** Assigns ids to tokens in order of first use. */
export class TokenTable {
  readonly tokens = ['', SPACE];
  // A maze copied from a web page has no-break spaces, and one in CJK text has ideographic ones.
  private readonly idByToken = new Map(
    ['', SPACE, '\u00a0', '\u3000'].map((token) => [token, SPACE_ID]),
  );

  getId(token: string): number {
    const id = this.idByToken.get(token);
    if (id !== undefined) return id;
    if (this.tokens.length === MAX_TOKEN_COUNT) {
      throw new MapError(
        `The grid has over ${MAX_TOKEN_COUNT - FIRST_FREE_ID} different symbols, so it is not a maze.`,
      );
    }
    this.idByToken.set(token, this.tokens.length);
    return this.tokens.push(token) - 1;
  }
}

export interface TokenStats {
  readonly id: number;
  readonly text: string;
  readonly count: number;
  readonly borderCount: number;
}

/** Returns the tokens that occur in `grid`, the most frequent first. Omits MISSING_ID. */
export function countTokens(grid: TokenGrid): TokenStats[] {
  const { ids, tokens } = grid;
  const counts = countBytes(ids);
  const borderCounts = new Int32Array(MAX_TOKEN_COUNT);
  forEachBorderIndex(grid, (index) => (borderCounts[ids[index] as number] as number)++);
  return tokens
    .map((text, id) => ({
      id,
      text,
      count: counts[id] as number,
      borderCount: borderCounts[id] as number,
    }))
    .filter(({ id, count }) => id !== MISSING_ID && count > 0)
    .sort((a, b) => b.count - a.count);
}

/** Returns the fraction of the border that has none of `openTokens`. */
export function getBorderWallShare(
  { width, height }: TokenGrid,
  openTokens: readonly TokenStats[],
): number {
  const borderLength = width * height - Math.max(width - 2, 0) * Math.max(height - 2, 0);
  return 1 - openTokens.reduce((sum, { borderCount }) => sum + borderCount, 0) / borderLength;
}

/** Returns the index of the first square with `id` in reading order, from the upper left. */
export function findFirstIndex({ width, ids }: TokenGrid, id: number): number {
  const topIndex = ids.lastIndexOf(id);
  return ids.indexOf(id, topIndex - (topIndex % width));
}

/** Returns the cells that result from looking up each id in `cellById`. */
export function mapIds({ ids }: TokenGrid, cellById: Uint8Array): Uint8Array {
  const cells = new Uint8Array(ids.length);
  for (let index = 0; index < ids.length; index++)
    cells[index] = cellById[ids[index] as number] as number;
  return cells;
}
