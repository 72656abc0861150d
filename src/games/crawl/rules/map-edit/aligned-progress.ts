import type { Pose } from '../../../../core/grid/direction.ts';
import {
  cloneGrid,
  GOAL_CELLS,
  type Grid,
  getCell,
  getCellIndex,
  getItem,
  getTerrain,
  hasAnyCell,
  Item,
  isGoal,
  isInGrid,
  Terrain,
} from '../../../../core/grid/grid.ts';
import { findRegions, UNLOCKED_TERRAINS } from '../../../../core/grid/regions.ts';
import { iterateSquares, type SquareSet } from '../../../../core/grid/square-set.ts';
import {
  getStartLevel,
  type StartLevel,
  type WorldDefinition,
} from '../../../../core/world/world-definition.ts';
import type { CrawlState } from '../crawl-state.ts';
import { isWalkable } from '../restore-state.ts';
import { type Alignment, isSquareUnchanged } from './alignment.ts';

/** A run in progress, on the map as it was before the edit. */
export interface EditedGame {
  readonly world: WorldDefinition;
  /** The world's grid with the keys and gems placed. */
  readonly grid: Grid;
  readonly seed: number;
  readonly state: CrawlState;
}

/** The player's progress, as cell indices of the edited map. */
export interface AlignedProgress {
  readonly pose: Pose;
  /** Set if `pose` was reset to the map's start. */
  readonly displacement: 'obstructed' | 'enclosed' | undefined;
  readonly seenIndices: readonly number[];
  /** Found secret passages and unlocked doors. */
  readonly openedIndices: readonly number[];
  readonly unlockedIndices: readonly number[];
  readonly takenIndices: readonly number[];
  /** Keys collected on the old map, including spent ones. */
  readonly takenKeyCount: number;
  readonly takenGemCount: number;
}

/** A square that the edit changed loses its seen and opened flags. */
export function alignProgress(
  { grid: oldGrid, state }: EditedGame,
  world: WorldDefinition,
  align: Alignment,
  shouldMoveToStart: boolean,
): AlignedProgress {
  const { grid, start } = getStartLevel(world);
  const listIndices = (set: SquareSet): number[] =>
    [...iterateSquares(set)]
      .filter((square) => isSquareUnchanged(oldGrid, grid, square, align))
      .map((square) => getCellIndex(grid, align(square)));
  const isLocked = (index: number): boolean =>
    getTerrain(grid.cells[index] as number) === Terrain.LockedDoor;

  const allOpenedIndices = listIndices(state.opened);
  const takenIndices = [...iterateSquares(state.taken)]
    .map(align)
    .filter(({ x, y }) => isInGrid(grid, x, y))
    .map((square) => getCellIndex(grid, square));
  const currentGrid = cloneGrid(grid);
  for (const index of takenIndices)
    currentGrid.cells[index] = getTerrain(grid.cells[index] as number);
  for (const index of allOpenedIndices) currentGrid.cells[index] = Terrain.Floor;

  const alignedPose = { ...state.pose, ...align(state.pose) };
  const displacement = shouldMoveToStart
    ? 'enclosed'
    : findDisplacement({ grid: currentGrid, start }, world.gemCount, alignedPose);
  const pose = displacement ? start : alignedPose;

  // A door that the edit disconnected is locked again, which refunds its key.
  let labels: Int32Array | undefined;
  const openedIndices = allOpenedIndices.filter((index) => {
    if (!isLocked(index)) return true;
    labels ??= findRegions(currentGrid, UNLOCKED_TERRAINS).labels;
    return labels[index] === labels[getCellIndex(grid, pose)];
  });
  const takenKeyCount = [...iterateSquares(state.taken)].filter(
    ({ x, y }) => getItem(getCell(oldGrid, x, y)) === Item.Key,
  ).length;
  return {
    pose,
    displacement,
    seenIndices: listIndices(state.seen),
    openedIndices,
    unlockedIndices: openedIndices.filter(isLocked),
    takenIndices,
    takenKeyCount,
    takenGemCount: state.inventory.gem,
  };
}

/** In `grid`, unlocked doors are floor and collected treasure and entered goals are removed. */
function findDisplacement(
  { grid, start }: StartLevel,
  gemCount: number,
  pose: Pose,
): AlignedProgress['displacement'] {
  if (!isWalkable(grid, pose)) return 'obstructed';
  const { labels, sizes } = findRegions(grid);
  /** If disconnected from the start, the player stays only if their region has the higher value. */
  function getRegionValue(point: Pose): number {
    const label = labels[getCellIndex(grid, point)] as number;
    const hasGoal = hasAnyCell(grid, GOAL_CELLS);
    if (gemCount > 0 && !hasGoal) return sizes[label] as number;
    const isPrize = (cell: number, index: number): boolean =>
      labels[index] === label && (hasGoal ? isGoal(cell) : getItem(cell) === Item.Treasure);
    return grid.cells.filter(isPrize).length;
  }
  const isConnected = labels[getCellIndex(grid, pose)] === labels[getCellIndex(grid, start)];
  return isConnected || getRegionValue(pose) > getRegionValue(start) ? undefined : 'enclosed';
}
