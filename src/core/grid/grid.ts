import type { Point } from './direction.ts';

/**
 * A cell is one byte: a Terrain in bits 0-2, an Item in bits 3-4, GOAL_FLAG in bit 5 and an
 * adventure's Ground in bits 6-7. Drafts store these values.
 */
export const Terrain = { Wall: 0, Floor: 1, LockedDoor: 2, OpenDoor: 3, Secret: 4 } as const;
export type Terrain = (typeof Terrain)[keyof typeof Terrain];

export const Item = { None: 0, Treasure: 8, Gem: 16, Key: 24 } as const;
export type Item = (typeof Item)[keyof typeof Item];

/** Set on a floor square that wins a maze when it is entered. */
export const GOAL_FLAG = 32;

/** The values of a goal's cell. A goal that is drawn in a file also holds a treasure. */
export const GOAL_CELLS: readonly number[] = [
  Terrain.Floor | GOAL_FLAG,
  Terrain.Floor | Item.Treasure | GOAL_FLAG,
];
/** The values of a cell that holds a treasure, a goal or both. */
export const PRIZE_CELLS: readonly number[] = [Terrain.Floor | Item.Treasure, ...GOAL_CELLS];

export const isGoal = (cell: number): boolean => (cell & GOAL_FLAG) !== 0;
export const getTerrain = (cell: number): Terrain => (cell & 7) as Terrain;
export const getItem = (cell: number): Item => (cell & 24) as Item;

/** Returns `cell` without a randomly placed key or gem. */
export const stripPlacedItem = (cell: number): number =>
  getItem(cell) === Item.Treasure ? cell : cell & ~Item.Key;

/** The maximum width and height of a map, in cells. */
export const MAX_SIDE = 4096;
/** The minimum width and height of a generated map. */
export const MIN_SIDE = 5;

export interface Grid {
  readonly width: number;
  readonly height: number;
  /** Row-major, bottom row first. */
  readonly cells: Uint8Array;
}

export const hasAnyCell = ({ cells }: Grid, values: readonly number[]): boolean =>
  values.some((cell) => cells.includes(cell));

/** Returns the first `maxCount` goals, from the lower left. */
export const findGoals = (grid: Grid, maxCount: number): Point[] =>
  findCells(grid, GOAL_CELLS, maxCount);

/** Returns the first `maxCount` squares whose cell is one of `cellValues`. */
export function findCells(grid: Grid, cellValues: readonly number[], maxCount: number): Point[] {
  const findIndices = (cell: number): number[] => {
    const indices: number[] = [];
    let index = grid.cells.indexOf(cell);
    while (index >= 0 && indices.push(index) < maxCount)
      index = grid.cells.indexOf(cell, index + 1);
    return indices;
  };
  const indices = cellValues.flatMap(findIndices).sort((a, b) => a - b);
  return indices.slice(0, maxCount).map((index) => getCellPoint(grid, index));
}

/** Returns the number of times that each value occurs in `bytes`, by value. */
export function countBytes(bytes: Uint8Array): Int32Array {
  const counts = new Int32Array(256);
  for (let index = 0; index < bytes.length; index++) (counts[bytes[index] as number] as number)++;
  return counts;
}

export function createWallGrid(width: number, height: number): Grid {
  return { width, height, cells: new Uint8Array(width * height) };
}

export const cloneGrid = (grid: Grid): Grid => ({ ...grid, cells: grid.cells.slice() });

export function isInGrid(grid: Pick<Grid, 'width' | 'height'>, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height;
}

export const getCellIndex = ({ width }: Grid, { x, y }: Point): number => y * width + x;

export const getCellPoint = ({ width }: Grid, index: number): Point => ({
  x: index % width,
  y: Math.floor(index / width),
});

/** Returns Terrain.Wall if (`x`, `y`) is out of bounds. */
export function getCell(grid: Grid, x: number, y: number): number {
  return isInGrid(grid, x, y) ? (grid.cells[y * grid.width + x] as number) : Terrain.Wall;
}

export const isWallSquare = (grid: Grid, { x, y }: Point): boolean =>
  getCell(grid, x, y) === Terrain.Wall;

/** Calls `visit` with the index of each in-bounds orthogonal neighbor of `cellIndex`. */
export function forEachNeighbor(
  grid: Grid,
  cellIndex: number,
  visit: (cellIndex: number) => void,
): void {
  const { width, cells } = grid;
  const x = cellIndex % width;
  if (cellIndex + width < cells.length) visit(cellIndex + width);
  if (x + 1 < width) visit(cellIndex + 1);
  if (cellIndex >= width) visit(cellIndex - width);
  if (x > 0) visit(cellIndex - 1);
}

/** Calls `visit` with the index of each square on the edge of a grid. */
export function forEachBorderIndex(
  { width, height }: Pick<Grid, 'width' | 'height'>,
  visit: (index: number) => void,
): void {
  for (let y = 0; y < height; y++) {
    const stride = y === 0 || y === height - 1 ? 1 : Math.max(width - 1, 1);
    for (let x = 0; x < width; x += stride) visit(y * width + x);
  }
}
