import { DIRECTIONS, getNeighbor, type Point } from '../grid/direction.ts';
import {
  type Grid,
  getCell,
  getCellIndex,
  getItem,
  hasAnyCell,
  Item,
  isGoal,
  isWallSquare,
  PRIZE_CELLS,
  Terrain,
} from '../grid/grid.ts';
import { formatCount } from '../text/format-count.ts';
import { countCells } from './cell-counts.ts';
import { computeReachability } from './reachability.ts';
import { getStartLevel, type WorldDefinition } from './world-definition.ts';

/** A validation error or warning for a map. */
export interface MapProblem {
  readonly message: string;
  /** True if the map is rejected. Otherwise it is still playable. */
  readonly isFatal: boolean;
  /** True if the problem is an unreachable goal or treasure. */
  readonly isPrize?: boolean;
  /** The affected squares, from the lower left. Lazy, because there may be millions. */
  listSquares(): Iterable<Point>;
}

/** The maximum number of coordinates in one message. */
const MAX_LISTED_SQUARE_COUNT = 5;

/** Reports unreachable squares, grouped by cause. The world's start must be walkable. */
export function findUnreachableProblems(world: WorldDefinition): MapProblem[] {
  const { keyCount } = world;
  const { grid, start } = getStartLevel(world);
  const { unreachableGrid, disconnectedGrid, maxDoorCount } = computeReachability(world);
  // A prize on the start square is reached by re-entering it, which needs a walkable neighbor.
  const startCell = getCell(grid, start.x, start.y);
  if (PRIZE_CELLS.includes(startCell) && isStartEnclosed(world)) {
    unreachableGrid.cells[getCellIndex(grid, start)] = startCell;
  }
  const unreachable = countCells(unreachableGrid);
  const disconnected =
    disconnectedGrid === unreachableGrid ? unreachable : countCells(disconnectedGrid);
  const disconnectedCount = disconnected.openCount - disconnected.goalOrTreasureCount;
  const behindLockedDoorCount =
    unreachable.openCount - unreachable.goalOrTreasureCount - disconnectedCount;
  const treasureCount = unreachable.goalOrTreasureCount - unreachable.goalCount;
  const hasGoal = (index: number): boolean => isGoal(grid.cells[index] as number);
  const hasPrize = (index: number): boolean =>
    hasGoal(index) || getItem(grid.cells[index] as number) === Item.Treasure;
  const isDisconnected = (index: number): boolean => disconnectedGrid.cells[index] !== Terrain.Wall;

  const createProblems = (
    squareCount: number,
    summary: string,
    predicate: (index: number) => boolean,
  ): MapProblem[] => {
    if (squareCount === 0) return [];
    const listSquares = (): Iterable<Point> => iterateOpenSquares(unreachableGrid, predicate);
    return [
      {
        message: `${summary}: ${formatSquareList(listSquares(), squareCount)}.`,
        isFatal: false,
        listSquares,
      },
    ];
  };
  const keyShortageText = `Too few keys: the farthest square takes ${maxDoorCount}, and the map has ${keyCount}`;
  const prizeProblems = [
    ...createProblems(
      unreachable.goalCount,
      `${formatCount(unreachable.goalCount, 'goal')} cannot be reached`,
      hasGoal,
    ),
    ...createProblems(
      treasureCount,
      `${formatCount(treasureCount, 'treasure')} cannot be reached`,
      (index) => hasPrize(index) && !hasGoal(index),
    ),
  ];
  return [
    ...prizeProblems.map((problem) => ({ ...problem, isPrize: true })),
    ...createProblems(
      disconnectedCount,
      `No way leads to ${formatCount(disconnectedCount, 'square')}`,
      (index) => !hasPrize(index) && isDisconnected(index),
    ),
    ...createProblems(
      behindLockedDoorCount,
      `${keyShortageText}. That shuts off ${formatCount(behindLockedDoorCount, 'square')}`,
      (index) => !hasPrize(index) && !isDisconnected(index),
    ),
  ];
}

/**
 * Returns the messages for unreachable goals and treasure, the only problems that can make a
 * playable map unwinnable.
 */
export function findPrizeWarnings(world: WorldDefinition): string[] {
  if (!hasAnyCell(getStartLevel(world).grid, PRIZE_CELLS)) return [];
  return findUnreachableProblems(world).flatMap(({ isPrize, message }) =>
    isPrize ? [message] : [],
  );
}

function isStartEnclosed(world: WorldDefinition): boolean {
  const { grid, start } = getStartLevel(world);
  return DIRECTIONS.every((direction) => isWallSquare(grid, getNeighbor(start, direction)));
}

function* iterateOpenSquares(
  { width, cells }: Grid,
  predicate: (index: number) => boolean,
): Generator<Point> {
  for (
    let index = findNextOpenIndex(cells, 0);
    index < cells.length;
    index = findNextOpenIndex(cells, index + 1)
  ) {
    if (predicate(index)) yield { x: index % width, y: Math.floor(index / width) };
  }
}

/** Separate from the generator function, in which a long loop is slow. */
function findNextOpenIndex(cells: Uint8Array, startIndex: number): number {
  let index = startIndex;
  while (index < cells.length && cells[index] === Terrain.Wall) index++;
  return index;
}

function formatSquareList(squares: Iterable<Point>, squareCount: number): string {
  const labels: string[] = [];
  for (const { x, y } of squares)
    if (labels.push(`(${x}, ${y})`) === Math.min(squareCount, MAX_LISTED_SQUARE_COUNT)) break;
  return (
    labels.join(', ') +
    (squareCount > MAX_LISTED_SQUARE_COUNT
      ? ` and ${squareCount - MAX_LISTED_SQUARE_COUNT} more`
      : '')
  );
}
