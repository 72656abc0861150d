import { createWallGrid, type Grid } from '../../core/grid/grid.ts';
import { getRowCells } from '../../formats/text/rows.ts';
import type { DraftWith } from './draft.ts';

/** Every field of a draft, with an id in place of each grid. */
export type DraftSnapshot = DraftWith<number>;

/**
 * A grid's id, and then a run-length encoded XOR delta. Each run is two numbers: the first cell's
 * index packed with the XOR mask, then the run's length. Applying a delta twice reverts it.
 */
export type CellRuns = [gridId: number, ...runs: number[]];

type GridSize = Omit<Grid, 'cells'>;

export type DraftChange =
  | CellRuns
  | {
      readonly type: 'size';
      readonly gridId: number;
      readonly from: GridSize;
      readonly to: GridSize;
    }
  | { readonly type: 'fields'; readonly from: DraftSnapshot; readonly to: DraftSnapshot };

const CELL_BIT_COUNT = 8;
const CELL_MASK = (1 << CELL_BIT_COUNT) - 1;

/** Sets `cells[index]`, and appends the change, if any, to `runs`. */
export function setCell(cells: Uint8Array, index: number, cell: number, runs: CellRuns): void {
  const xorMask = (cells[index] as number) ^ cell;
  if (xorMask === 0) return;
  cells[index] = cell;
  const runLength = runs.length > 1 ? (runs[runs.length - 1] as number) : 0;
  const runHeader = ((index - runLength) << CELL_BIT_COUNT) | xorMask;
  if (runLength > 0 && runs[runs.length - 2] === runHeader) runs[runs.length - 1] = runLength + 1;
  else runs.push((index << CELL_BIT_COUNT) | xorMask, 1);
}

export function applyCellRuns({ cells }: Grid, runs: CellRuns): void {
  for (let runOffset = 1; runOffset < runs.length; runOffset += 2) {
    const runHeader = runs[runOffset] as number;
    const start = runHeader >>> CELL_BIT_COUNT;
    const end = start + (runs[runOffset + 1] as number);
    for (let index = start; index < end; index++) (cells[index] as number) ^= runHeader & CELL_MASK;
  }
}

/** Anchors the top left corner, as the text does. New squares are walls. */
export function resizeGrid(grid: Grid, { width, height }: GridSize): Grid {
  const resizedGrid = createWallGrid(width, height);
  for (let row = Math.min(height, grid.height) - 1; row >= 0; row--) {
    getRowCells(resizedGrid, row).set(getRowCells(grid, row).subarray(0, width));
  }
  return resizedGrid;
}

/** Merges consecutive changes of fields. Otherwise every keystroke would store a snapshot. */
export function appendChange(step: DraftChange[], change: DraftChange): void {
  const lastChange = step.at(-1);
  if (isFieldChange(lastChange) && isFieldChange(change))
    step[step.length - 1] = { ...change, from: lastChange.from };
  else step.push(change);
}

const isFieldChange = (
  change: DraftChange | undefined,
): change is Extract<DraftChange, { type: 'fields' }> =>
  change !== undefined && 'type' in change && change.type === 'fields';
