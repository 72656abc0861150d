// The last step of every maze format: places the start and the goal, and reports the reading.

import { isSamePoint, type Point } from '../../core/grid/direction.ts';
import {
  findCells,
  findGoals,
  GOAL_FLAG,
  type Grid,
  getCell,
  getCellIndex,
  isInGrid,
  PRIZE_CELLS,
  Terrain,
} from '../../core/grid/grid.ts';
import { describeObstacle } from '../../core/grid/obstacle.ts';
import { formatPoint } from '../../core/text/format-point.ts';
import { MapError } from '../../core/world/map-error.ts';
import type { ParsedWorld } from '../map-format.ts';
import {
  createMazeWorld,
  findConnectedStart,
  findDefaultStart,
  getLowerRight,
} from '../start-position.ts';
import type { LegendResult } from './apply-legend.ts';
import { describeReading } from './describe-reading.ts';
import { findFarOpening } from './far-opening.ts';
import { formatLegend, type Role } from './legend.ts';
import { DUNGEON_DAT_PRESET } from './presets.ts';

export interface MazeOptions {
  readonly format: string;
  /** From a header or a label. A token or the legend takes precedence. */
  readonly start?: Point;
  readonly goal?: Point;
  /** Used if nothing marks a start. Defaults to the lower right. */
  readonly defaultStart?: Point;
  /** Used if nothing marks a goal or treasure, and the maze has no far opening. */
  readonly centerSquares?: readonly Point[];
  /** Clauses for the note that gives the legend, such as "with two characters to a square". */
  readonly details?: readonly string[];
  readonly mazeCount?: number;
  readonly isThinWall?: boolean;
}

export function createMaze(maze: LegendResult, options: MazeOptions, notes: string[]): ParsedWorld {
  const { grid, legend, preset, alternatives } = maze;
  const { format, details = [], mazeCount = 1 } = options;
  const mazeNumber = legend?.mazeNumber ?? 1;
  if (mazeNumber > mazeCount) throw createMazeNumberError(mazeNumber, mazeCount);
  const tokens = [...maze.roles].map(([{ text, count }, role]) => ({ text, role, count }));
  const countSquares = (role: Role): number =>
    tokens.reduce((sum, token) => (token.role === role ? sum + token.count : sum), 0);
  const isDungeonDat = preset === DUNGEON_DAT_PRESET && !legend && details.length === 0;
  if (!isDungeonDat) notes.unshift(describeReading(tokens, details));

  assertOpen(maze, 'start');
  assertOpen(maze, 'goal');
  let markedGoalCount = countSquares('goal') + countSquares('treasure');
  const goal = legend?.goal ?? (countSquares('goal') === 0 ? options.goal : undefined);
  if (goal && markGoal(grid, goal)) markedGoalCount++;

  const markedStart = legend?.start ?? maze.markedStart ?? options.start;
  if (markedStart === maze.markedStart && markedStart && countSquares('start') > 1)
    notes.push(`The maze has several starts, so play begins at ${formatPoint(markedStart)}.`);
  const start =
    markedStart ??
    (preset === DUNGEON_DAT_PRESET && !goal
      ? findDefaultStart(grid, getLowerRight(grid), notes)
      : findUnmarkedStart(maze, options.defaultStart ?? getLowerRight(grid), notes));
  if (markedGoalCount === 0) markDefaultGoal(grid, start, options.centerSquares ?? [], notes);

  return {
    format,
    world: createMazeWorld(grid, start, preset === DUNGEON_DAT_PRESET && !markedStart),
    ...(options.isThinWall && { isThinWall: true }),
    tokenGrid: { tokens: maze.tokenGrid.tokens, ids: maze.tokenGrid.ids },
    reading: { tokens, alternatives, mazeNumber, mazeCount, markedGoalCount },
  };
}

export const createMazeNumberError = (mazeNumber: number, mazeCount: number): MapError =>
  new MapError(
    `The legend selects maze ${mazeNumber}, but the file has ${mazeCount}.`,
    undefined,
    '',
  );

function assertOpen({ grid, legend }: LegendResult, name: 'start' | 'goal'): void {
  const point = legend?.[name];
  if (!point || !describeObstacle(grid, point)) return;
  const locationText = isInGrid(grid, point.x, point.y) ? 'in a wall' : 'outside the maze';
  throw new MapError(
    `The legend's ${name} ${formatPoint(point)} is ${locationText}. Count from (0, 0) at the lower left.`,
    undefined,
    formatLegend({ ...legend, [name]: undefined }),
  );
}

/** Returns false if the square was already marked, as treasure. */
function markGoal(grid: Grid, point: Point): boolean {
  const cell = getCell(grid, point.x, point.y);
  grid.cells[getCellIndex(grid, point)] = cell | GOAL_FLAG;
  return cell === Terrain.Floor;
}

/**
 * Returns the opening farthest from the goal, or else `preferred`, or else the upper left if the
 * goal is there. A preset starts at `preferred` whatever openings it has.
 */
function findUnmarkedStart(
  { grid, preset }: LegendResult,
  preferred: Point,
  notes: string[],
): Point {
  const startNotes: string[] = [];
  const start = findConnectedStart(grid, preferred, startNotes);
  const [markedGoal] = findGoals(grid, 1);
  const goal = markedGoal ?? (preset ? undefined : findOnlyPrize(grid));
  const isBesideGoal = goal && Math.abs(goal.x - start.x) <= 1 && Math.abs(goal.y - start.y) <= 1;
  const opening =
    goal && (isBesideGoal || (markedGoal && !preset)) ? findFarOpening(grid, goal) : undefined;
  const farStart =
    opening ?? (isBesideGoal ? findConnectedStart(grid, { x: 1, y: grid.height - 2 }, []) : start);
  if (isSamePoint(farStart, start)) notes.push(...startNotes);
  else
    notes.push(
      `No start is marked, so play begins at ${formatPoint(farStart)}, away from the goal.`,
    );
  return farStart;
}

/** Collecting a maze's only treasure wins it, as a goal does. */
function findOnlyPrize(grid: Grid): Point | undefined {
  const prizes = findCells(grid, PRIZE_CELLS, 2);
  return prizes.length === 1 ? prizes[0] : undefined;
}

function markDefaultGoal(
  grid: Grid,
  start: Point,
  centerSquares: readonly Point[],
  notes: string[],
): void {
  const opening = findFarOpening(grid, start);
  const goals = opening
    ? [opening]
    : centerSquares.filter((point) => !isSamePoint(point, start) && !describeObstacle(grid, point));
  for (const goal of goals) markGoal(grid, goal);
  if (!goals[0]) return;
  const name = opening ? 'far opening' : 'middle';
  notes.push(`No goal is marked, so the goal is the ${name}, at ${formatPoint(goals[0])}.`);
}
