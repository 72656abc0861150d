import { getManhattanDistance, type Point } from '../../../../core/grid/direction.ts';
import {
  cloneGrid,
  forEachNeighbor,
  type Grid,
  getCell,
  getCellIndex,
  getCellPoint,
  getItem,
  Item,
  isInGrid,
  Terrain,
} from '../../../../core/grid/grid.ts';
import { findRegions, UNLOCKED_TERRAINS } from '../../../../core/grid/regions.ts';
import { hasSquare, iterateSquares } from '../../../../core/grid/square-set.ts';
import { getStartLevel, type WorldDefinition } from '../../../../core/world/world-definition.ts';
import { addItem } from '../items.ts';
import type { AlignedProgress, EditedGame } from './aligned-progress.ts';
import type { Alignment } from './alignment.ts';

/**
 * Returns the new grid with each key and gem at its aligned position. Returns undefined if the edit
 * covered an item or split a room, because the winning route may no longer exist.
 */
export function copyItems(
  { world: oldWorld, grid: placedGrid, state }: EditedGame,
  newWorld: WorldDefinition,
  align: Alignment,
  progress: AlignedProgress,
): Grid | undefined {
  if (newWorld.keyCount !== oldWorld.keyCount || newWorld.gemCount !== oldWorld.gemCount)
    return undefined;
  const oldOpenedIndices = [...iterateSquares(state.opened)].map((square) =>
    getCellIndex(placedGrid, square),
  );
  const oldGrid = openDoors(placedGrid, oldOpenedIndices);
  const { grid: baseGrid, start } = getStartLevel(newWorld);
  const grid = cloneGrid(baseGrid);
  const oldLabels = findRegions(oldGrid, UNLOCKED_TERRAINS).labels;
  const newLabels = findRegions(
    openDoors(grid, progress.unlockedIndices),
    UNLOCKED_TERRAINS,
  ).labels;
  const startIndex = getCellIndex(grid, start);
  /** Maps each old room label to its new label. */
  const roomMap = new Map([
    [oldLabels[getCellIndex(oldGrid, state.pose)], newLabels[getCellIndex(grid, progress.pose)]],
  ]);

  const getNewPoint = (oldIndex: number): Point => align(getCellPoint(oldGrid, oldIndex));

  /**
   * True if the square is still connected to the other squares of its room that a route may need.
   */
  function isStillConnected(oldIndex: number): boolean {
    const point = getNewPoint(oldIndex);
    const room = isInGrid(grid, point.x, point.y) ? newLabels[getCellIndex(grid, point)] : 0;
    if (!roomMap.has(oldLabels[oldIndex])) roomMap.set(oldLabels[oldIndex], room);
    return room !== 0 && room === roomMap.get(oldLabels[oldIndex]);
  }

  function isDoorIntact(oldIndex: number): boolean {
    const { x, y } = getNewPoint(oldIndex);
    let isIntact = getCell(grid, x, y) !== Terrain.Wall;
    forEachNeighbor(oldGrid, oldIndex, (index) => {
      const neighbor = getNewPoint(index);
      const isAdjacent = getManhattanDistance(neighbor, { x, y }) === 1;
      const isOpen = oldGrid.cells[index] !== Terrain.Wall;
      if (isOpen) isIntact &&= isAdjacent && (oldLabels[index] === 0 || isStillConnected(index));
    });
    return isIntact;
  }

  for (let oldIndex = 0; oldIndex < oldGrid.cells.length; oldIndex++) {
    const cell = oldGrid.cells[oldIndex] as number;
    const item = getItem(cell);
    if (cell === Terrain.LockedDoor && !isDoorIntact(oldIndex)) return undefined;
    if (item !== Item.Key && item !== Item.Gem) continue;
    const { x, y } = getCellPoint(oldGrid, oldIndex);
    if (!hasSquare(state.taken, x, y) && !isStillConnected(oldIndex)) return undefined;
    const point = getNewPoint(oldIndex);
    const index = isInGrid(grid, point.x, point.y) ? getCellIndex(grid, point) : startIndex;
    if (index === startIndex || !addItem(grid.cells, index, item)) return undefined;
  }
  return grid;
}

function openDoors(grid: Grid, indices: readonly number[]): Grid {
  const cells = grid.cells.slice();
  for (const index of indices)
    if (cells[index] === Terrain.LockedDoor) cells[index] = Terrain.OpenDoor;
  return { ...grid, cells };
}
