import { isInGrid } from '../../../core/grid/grid.ts';
import { describeObstacle } from '../../../core/grid/obstacle.ts';
import { MapError } from '../../../core/world/map-error.ts';
import { findUnreachableProblems, type MapProblem } from '../../../core/world/unreachable.ts';
import { getStartLevel, type WorldDefinition } from '../../../core/world/world-definition.ts';
import { assertItemsFit } from './placement/placement.ts';

/**
 * Returns the errors and warnings of `torchstep check`. `world` may be a draft that no parser has
 * validated.
 */
export function findProblems(world: WorldDefinition): MapProblem[] {
  const { grid, start } = getStartLevel(world);
  const { x, y } = start;
  const createFatalProblem = (message: string): MapProblem => ({
    message,
    isFatal: true,
    listSquares: () => (isInGrid(grid, x, y) ? [{ x, y }] : []),
  });

  const obstacle = describeObstacle(grid, start);
  if (obstacle) return [createFatalProblem(`The start (${x}, ${y}) is in ${obstacle}.`)];
  try {
    assertItemsFit(world);
  } catch (error) {
    if (!(error instanceof MapError)) throw error;
    return [createFatalProblem(error.message), ...findUnreachableProblems(world)];
  }
  return findUnreachableProblems(world);
}
