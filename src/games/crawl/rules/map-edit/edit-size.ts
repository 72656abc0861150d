import type { Point } from '../../../../core/grid/direction.ts';
import { type Grid, getCellPoint } from '../../../../core/grid/grid.ts';
import { type Alignment, isSquareUnchanged } from './alignment.ts';

/** Two unrelated mazes of one size differ in about a quarter of their squares. */
const MAX_CHANGED_FRACTION = 0.1;
/** On a very small map, a few changed squares would exceed MAX_CHANGED_FRACTION. */
const MIN_CHANGED_COUNT = 6;
const MAX_SAMPLE_COUNT = 50_000;

/** Whether few enough of `squares` have changed for the new map to be an edit of the old one. */
export function areMostlyUnchanged(
  oldGrid: Grid,
  newGrid: Grid,
  squares: readonly Point[],
  align: Alignment,
): boolean {
  const changed = squares.filter((square) => !isSquareUnchanged(oldGrid, newGrid, square, align));
  return changed.length <= Math.max(MIN_CHANGED_COUNT, MAX_CHANGED_FRACTION * squares.length);
}

/** Returns up to MAX_SAMPLE_COUNT evenly spaced squares. */
export function sampleSquares(grid: Grid): Point[] {
  const count = Math.min(grid.cells.length, MAX_SAMPLE_COUNT);
  const stride = grid.cells.length / count;
  return Array.from({ length: count }, (_, index) =>
    getCellPoint(grid, Math.floor(index * stride)),
  );
}
