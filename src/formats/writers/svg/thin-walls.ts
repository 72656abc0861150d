// Draws a maze whose walls lie between its cells as lines, with one square for each cell.

import { type Grid, getCell, Terrain } from '../../../core/grid/grid.ts';
import { SQUARE_UNITS } from './markup.ts';
import type { PrintableMap } from './printable-map.ts';

/** True for a maze whose cells are the squares with odd coordinates, with a post at each corner. */
export function canDrawThinWalls({ levels }: PrintableMap): boolean {
  return levels.every(({ grid, entities }) => {
    const { width, height, cells } = grid;
    const isExpectedCell = (cell: number, index: number): boolean => {
      const oddCount = ((index % width) % 2) + (Math.floor(index / width) % 2);
      if (oddCount === 1) return cell !== Terrain.Secret;
      return (cell === Terrain.Wall) === (oddCount === 0);
    };
    return (
      entities.every(({ kind }) => kind === 'start') &&
      Math.min(width, height) >= 3 &&
      (width * height) % 2 === 1 &&
      cells.every(isExpectedCell)
    );
  });
}

/** Returns one subpath for each straight run of wall. */
export function traceThinWalls(grid: Grid): { innerWalls: string; outerWalls: string } {
  const [columnCount, rowCount] = [grid.width >> 1, grid.height >> 1];
  const isWall = (x: number, y: number): boolean =>
    getCell(grid, x, grid.height - 1 - y) === Terrain.Wall;
  const innerParts: string[] = [];
  const outerParts: string[] = [];
  const traceLine = (
    parts: string[],
    length: number,
    hasWall: (index: number) => boolean,
    formatRun: (start: number, runLength: number) => string,
  ): void => {
    for (let start = 0, end = 0; start < length; start = ++end) {
      while (end < length && hasWall(end)) end++;
      if (end > start) parts.push(formatRun(start * SQUARE_UNITS, (end - start) * SQUARE_UNITS));
    }
  };
  for (let row = 0; row <= rowCount; row++)
    traceLine(
      row % rowCount === 0 ? outerParts : innerParts,
      columnCount,
      (column) => isWall(2 * column + 1, 2 * row),
      (start, length) => `M${start} ${row * SQUARE_UNITS}h${length}`,
    );
  for (let column = 0; column <= columnCount; column++)
    traceLine(
      column % columnCount === 0 ? outerParts : innerParts,
      rowCount,
      (row) => isWall(2 * column, 2 * row + 1),
      (start, length) => `M${column * SQUARE_UNITS} ${start}v${length}`,
    );
  return { innerWalls: innerParts.join(''), outerWalls: outerParts.join('') };
}
