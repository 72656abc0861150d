import {
  forEachBorderIndex,
  type Grid,
  getCellIndex,
  getCellPoint,
  Terrain,
} from '../../../../core/grid/grid.ts';
import { describeObstacle } from '../../../../core/grid/obstacle.ts';
import {
  createSingleLevelWorld,
  getStartLevel,
  type WorldDefinition,
} from '../../../../core/world/world-definition.ts';
import { createItemLayout, type ItemLayout } from '../item-layout.ts';
import {
  type CellFrame,
  createBlockFrame,
  createThinWallFrame,
  toCell,
  toSquare,
} from './cell-frame.ts';

/** A map as a solver program plays it. Immutable, so that many runs can share it. */
export interface ProtocolMaze {
  /**
   * The map's world, with the player on a cell and facing `frame.north`. The crawl's rules on this
   * world and `layout` agree with the simulator.
   */
  readonly world: WorldDefinition;
  readonly layout: ItemLayout;
  readonly frame: CellFrame;
}

/** `seed` places a key dungeon's items. Throws a MapError if they do not fit. */
export function createProtocolMaze(
  map: { readonly world: WorldDefinition; readonly isThinWall?: boolean },
  seed: number,
): ProtocolMaze {
  const { grid, start } = getStartLevel(map.world);
  const thinFrame = createThinWallFrame(grid);
  const closedGrid = map.isThinWall ? closeBorder(grid, thinFrame) : undefined;
  // A legend can make a wall of the start's cell, and the maze is then played in squares.
  const hasCells =
    closedGrid && !describeObstacle(closedGrid, toSquare(thinFrame, toCell(thinFrame, start)));
  const frame = hasCells ? thinFrame : createBlockFrame(grid, start);
  const world = createSingleLevelWorld({
    ...map.world,
    grid: hasCells ? closedGrid : grid,
    start: { ...toSquare(frame, toCell(frame, start)), facing: frame.north },
  });
  return { world, layout: createItemLayout(world, seed), frame };
}

/** Closes the openings of the outer wall, which are not cells. A goal or treasure moves inside. */
function closeBorder(grid: Grid, frame: CellFrame): Grid {
  const cells = grid.cells.slice();
  forEachBorderIndex(grid, (index) => {
    const cell = cells[index] as number;
    if (cell === Terrain.Wall) return;
    cells[index] = Terrain.Wall;
    const innerSquare = toSquare(frame, toCell(frame, getCellPoint(grid, index)));
    (cells[getCellIndex(grid, innerSquare)] as number) |= cell;
  });
  return { ...grid, cells };
}
