import { MathUtils } from 'three';
import type { Point } from '../../core/grid/direction.ts';
import type { LevelView } from '../../core/world/level-view.ts';
import type { CellLayout } from '../layout/cell-layout.ts';

const WADING_DEPTH = 0.09;

/** Returns how far below the floor something at `point` stands. It eases between two squares. */
export function getWadingDepth(
  { level, layout }: { readonly level: LevelView; readonly layout: CellLayout },
  { x, y }: Point,
): number {
  const getDepth = (column: number, row: number): number =>
    level.getGround?.(column, row) === 'water' && layout.isFloorOmitted?.(column, row)
      ? WADING_DEPTH
      : 0;
  const [left, bottom] = [Math.floor(x), Math.floor(y)];
  const getRowDepth = (row: number): number =>
    MathUtils.lerp(getDepth(left, row), getDepth(left + 1, row), x - left);
  return MathUtils.lerp(getRowDepth(bottom), getRowDepth(bottom + 1), y - bottom);
}
