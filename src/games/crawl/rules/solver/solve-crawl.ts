// The generic search cannot hold a map of millions of squares, so this uses the structure of the
// rules. Steps are reversible and collecting never does harm, so the only choice is which doors to
// unlock. Tests compare it with an exhaustive search of the real rules.

import type { Direction } from '../../../../core/grid/direction.ts';
import {
  getCellIndex,
  getItem,
  getTerrain,
  Item,
  isGoal,
  Terrain,
} from '../../../../core/grid/grid.ts';
import { getStartLevel, type WorldDefinition } from '../../../../core/world/world-definition.ts';
import { createItemLayout, type ItemLayout } from '../item-layout.ts';
import { isPrize } from '../items.ts';
import { findPlacementRoute } from '../placement/placement.ts';
import { GridSearch, Visit } from './grid-search.ts';

export interface CrawlSolution {
  readonly status: 'solved' | 'unsolvable' | 'undecided';
  /** Empty unless solved. */
  readonly moves: Direction[];
  /** The number of squares examined. */
  readonly states: number;
}

/** About 20 searches of the largest maze. */
const DEFAULT_MAX_STATES = 200_000_000;
const MAX_MOVE_COUNT = 20_000_000;
const MAX_DOOR_SET_COUNT = 200_000;

interface Problem extends ItemLayout {
  readonly startIndex: number;
  readonly search: GridSearch;
  readonly maxStates: number;
}

/** `seed` places the keys and gems. Throws a MapError if they do not fit. */
export function solveCrawl(
  world: WorldDefinition,
  seed: number,
  maxStates = DEFAULT_MAX_STATES,
): CrawlSolution {
  const layout = createItemLayout(world, seed);
  const search = new GridSearch(layout.grid);
  const startIndex = getCellIndex(layout.grid, getStartLevel(world).start);
  const problem = { ...layout, startIndex, search, maxStates };
  // Items are placed along a route that collects them all, which wins unless the file has prizes too.
  let result = walkRoute(problem, layout.placement ? findPlacementRoute(world, seed) : []);
  if (result === 'unsolvable' && world.keyCount > 0) {
    const doorIndices = searchDoorSets(problem);
    result = typeof doorIndices === 'string' ? doorIndices : walkRoute(problem, doorIndices);
  }
  const states = search.visitCount;
  return typeof result === 'string'
    ? { status: result, moves: [], states }
    : { status: 'solved', moves: result, states };
}

type Failure = 'unsolvable' | 'undecided';

/** Goes to the nearest useful square until the game is won. Unlocks only `doorIndices`, in order. */
function walkRoute(problem: Problem, doorIndices: ArrayLike<number>): Direction[] | Failure {
  const { grid, goalCount, totalCount, search, startIndex, maxStates } = problem;
  if (goalCount + totalCount === 0) return 'unsolvable';
  const cells = grid.cells.slice();
  if (cells[startIndex] === Terrain.LockedDoor) cells[startIndex] = Terrain.OpenDoor;
  const moves: Direction[] = [];
  let [position, foundKeyCount, openedCount, collectedCount] = [startIndex, 0, 0, 0];
  const classifyCell = (cellIndex: number): Visit => {
    const cell = cells[cellIndex] as number;
    if (cell === Terrain.Wall) return Visit.Blocked;
    if (cell === Terrain.LockedDoor)
      return foundKeyCount > openedCount && cellIndex === doorIndices[openedCount]
        ? Visit.Target
        : Visit.Blocked;
    if (getItem(cell) === Item.Key)
      return foundKeyCount < doorIndices.length ? Visit.Target : Visit.Passable;
    return (goalCount > 0 ? isGoal(cell) : isPrize(cell)) ? Visit.Target : Visit.Passable;
  };
  while (search.visitCount <= maxStates && moves.length <= MAX_MOVE_COUNT) {
    position = search.findTarget(position, classifyCell);
    if (position < 0) return 'unsolvable';
    for (const move of search.getPath(position)) moves.push(move);
    const cell = cells[position] as number;
    cells[position] = Terrain.Floor;
    if (cell === Terrain.LockedDoor) openedCount++;
    else if (getItem(cell) === Item.Key) foundKeyCount++;
    else if (goalCount > 0 || ++collectedCount === totalCount) return moves;
  }
  return 'undecided';
}

/** Returns the doors of a win, in order, by a depth-first search of the sets of unlocked doors. */
function searchDoorSets(problem: Problem): number[] | Failure {
  if (!measureReachableArea(problem, () => true).canWin) return 'unsolvable';
  const visitedSets = new Set<string>();
  const stack: number[][] = [[]];
  for (let doorIndices = stack.pop(); doorIndices; doorIndices = stack.pop()) {
    const unlocked = new Set(doorIndices);
    const { canWin, keyCount, lockedDoors } = measureReachableArea(problem, (cellIndex) =>
      unlocked.has(cellIndex),
    );
    if (canWin) return doorIndices;
    if (keyCount <= doorIndices.length) continue;
    for (const door of lockedDoors) {
      if (problem.search.visitCount > problem.maxStates || visitedSets.size > MAX_DOOR_SET_COUNT)
        return 'undecided';
      const nextIndices = [...doorIndices, door];
      const key = nextIndices.toSorted((a, b) => a - b).join();
      if (!visitedSets.has(key)) stack.push(nextIndices);
      visitedSets.add(key);
    }
  }
  return 'unsolvable';
}

/** Counts what the player can reach, and lists the locked doors that bound it. */
function measureReachableArea(
  { grid, goalCount, totalCount, search, startIndex }: Problem,
  isUnlocked: (cellIndex: number) => boolean,
): { canWin: boolean; keyCount: number; lockedDoors: Set<number> } {
  const lockedDoors = new Set<number>();
  let [keyCount, prizeCount, hasGoal] = [0, 0, false];
  search.findTarget(startIndex, (cellIndex) => {
    const cell = grid.cells[cellIndex] as number;
    if (cell === Terrain.Wall) return Visit.Blocked;
    if (
      getTerrain(cell) === Terrain.LockedDoor &&
      cellIndex !== startIndex &&
      !isUnlocked(cellIndex)
    ) {
      lockedDoors.add(cellIndex);
      return Visit.Blocked;
    }
    keyCount += Number(getItem(cell) === Item.Key);
    prizeCount += Number(isPrize(cell));
    hasGoal ||= isGoal(cell);
    return Visit.Passable;
  });
  const canWin = goalCount > 0 ? hasGoal : totalCount > 0 && prizeCount === totalCount;
  return { canWin, keyCount, lockedDoors };
}
