import { findPrizeWarnings } from '../../core/world/unreachable.ts';
import type { ProtocolMaze } from '../../games/crawl/rules/protocol/protocol-maze.ts';
import type { RunResult, RunStatus } from '../../games/crawl/rules/protocol/run-result.ts';
import { computeShortestStepCount } from '../../games/crawl/rules/protocol/shortest-route.ts';
import { solveCrawl } from '../../games/crawl/rules/solver/solve-crawl.ts';

/** The step counts with which a run is compared. */
export interface ReferenceSteps {
  /** The optimum. Null if there is none, or if the exact search is too large. */
  readonly shortest: number | null;
  /** `shortest` if that is known, and otherwise the length of the route that `solve` finds. */
  readonly par: number | null;
}

/** `seed` must be the one that placed the items of `maze`. */
export function computeReferenceSteps(maze: ProtocolMaze, seed: number): ReferenceSteps {
  const shortest = computeShortestStepCount(maze);
  if (shortest !== undefined) return { shortest, par: shortest };
  const { status, moves } = solveCrawl(maze.world, seed);
  const par = status === 'solved' ? Math.ceil(moves.length / maze.frame.squaresPerCell) : null;
  return { shortest: null, par };
}

/** The output of `run --headless --json`, and the columns of `grade` after the names. */
export interface RunReport extends ReferenceSteps {
  readonly status: RunStatus;
  readonly steps: number;
  readonly turns: number;
  readonly collisions: number;
  readonly score: number | null;
  readonly message: string;
}

export const createRunReport = (result: RunResult, referenceSteps: ReferenceSteps): RunReport => ({
  status: result.status,
  steps: result.stepCount,
  turns: result.turnCount,
  collisions: result.collisionCount,
  ...referenceSteps,
  score: result.score ?? null,
  message: result.message,
});

/** Returns the reasons why no program may be able to solve `maze`. */
export function findMazeWarnings({ world, layout }: ProtocolMaze): string[] {
  if (layout.goalCount + layout.totalCount > 0) return findPrizeWarnings(world);
  return ['The map has no goal and no treasure, so no program can solve it.'];
}
