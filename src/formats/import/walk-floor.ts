import type { Point } from '../../core/grid/direction.ts';
import { forEachNeighbor, getCellIndex, getCellPoint, Terrain } from '../../core/grid/grid.ts';
import type { FloorBuilder } from './floor-builder.ts';

export interface WalkOptions {
  readonly passesLocks?: boolean;
  readonly passesSecrets?: boolean;
  readonly maxCount?: number;
}

export const isLocked = (floor: FloorBuilder, point: Point): boolean =>
  floor.getEntities(point).some((entity) => entity.kind === 'door' && entity.key);

/** Returns the cell indices that can be walked to from `origin`, nearest first. */
export function listReachableIndices(
  floor: FloorBuilder,
  origin: Point,
  { passesLocks = true, passesSecrets = true, maxCount = Infinity }: WalkOptions = {},
): number[] {
  const { grid } = floor;
  const indices = [getCellIndex(grid, origin)];
  // A short walk on a large map must not allocate a flag for each cell.
  const flags: Record<number, number> =
    maxCount === Infinity ? new Uint8Array(grid.cells.length) : {};
  flags[indices[0] as number] = 1;
  const visitSquare = (index: number): void => {
    const cell = grid.cells[index];
    if (flags[index] || cell === Terrain.Wall || indices.length >= maxCount) return;
    flags[index] = 1;
    if (cell === Terrain.Secret && !passesSecrets) return;
    if (passesLocks || !isLocked(floor, getCellPoint(grid, index))) indices.push(index);
  };
  for (const index of indices) forEachNeighbor(grid, index, visitSquare);
  return indices;
}

/** Returns the last of `indices` whose square is vacant. */
export function findLastVacant(floor: FloorBuilder, indices: readonly number[]): Point | undefined {
  const index = indices.findLast((other) => floor.isVacant(getCellPoint(floor.grid, other)));
  return index === undefined ? undefined : getCellPoint(floor.grid, index);
}
