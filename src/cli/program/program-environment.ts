import type { Point } from '../../core/grid/direction.ts';
import { findCells, findGoals } from '../../core/grid/grid.ts';
import { getStartLevel } from '../../core/world/world-definition.ts';
import { isPrize, listCellValues } from '../../games/crawl/rules/items.ts';
import { toCell } from '../../games/crawl/rules/protocol/cell-frame.ts';
import type { ProtocolMaze } from '../../games/crawl/rules/protocol/protocol-maze.ts';

/** Windows limits a variable to 32,767 characters. */
const MAX_GOAL_COUNT = 1000;

/** The protocol has no command for the start or the goal, so environment variables give them. */
export function createMazeEnvironment({
  world,
  layout,
  frame,
}: ProtocolMaze): Record<string, string> {
  const formatCell = (square: Point): string => {
    const { x, y } = toCell(frame, square);
    return `${x},${y}`;
  };
  const goals =
    layout.goalCount > 0
      ? findGoals(layout.grid, MAX_GOAL_COUNT)
      : findCells(layout.grid, listCellValues(isPrize), MAX_GOAL_COUNT);
  return {
    TORCHSTEP_START: formatCell(getStartLevel(world).start),
    TORCHSTEP_GOALS: goals.map(formatCell).join(' '),
  };
}
