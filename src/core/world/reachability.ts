import { FloodFill } from '../grid/flood-fill.ts';
import { cloneGrid, type Grid, getCellIndex } from '../grid/grid.ts';
import { getStartLevel, type WorldDefinition } from './world-definition.ts';

export interface Reachability {
  /** A copy of the map in which every square reachable with its keys is replaced by a wall. */
  readonly unreachableGrid: Grid;
  /** The same, with unlimited keys. */
  readonly disconnectedGrid: Grid;
  /** The maximum, over all squares, of the fewest locked doors on a path from the start. */
  readonly maxDoorCount: number;
}

/** Flood-fills a copy of the map with walls from the start, one locked door further per round. */
export function computeReachability(world: WorldDefinition): Reachability {
  const { grid, start } = getStartLevel(world);
  let doorIndices = [getCellIndex(grid, start)];
  const floodFill = new FloodFill(grid, (doorIndex) => {
    doorIndices.push(doorIndex);
    return false;
  });
  const disconnectedGrid = floodFill.unvisitedGrid;
  let unreachableGrid = disconnectedGrid;
  let maxDoorCount = -1;
  while (doorIndices.length > 0) {
    if (++maxDoorCount === world.keyCount + 1) {
      unreachableGrid = cloneGrid(disconnectedGrid);
      for (const doorIndex of doorIndices)
        unreachableGrid.cells[doorIndex] = grid.cells[doorIndex] as number;
    }
    const sourceIndices = doorIndices;
    doorIndices = [];
    floodFill.fillFrom(sourceIndices);
  }
  return { unreachableGrid, disconnectedGrid, maxDoorCount };
}
