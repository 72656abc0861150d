import type { Point } from '../core/grid/direction.ts';
import { findGoals } from '../core/grid/grid.ts';
import { formatCount } from '../core/text/format-count.ts';
import { formatPoint } from '../core/text/format-point.ts';
import { countCells } from '../core/world/cell-counts.ts';
import { getStartLevel } from '../core/world/world-definition.ts';
import { ROLES } from '../formats/maze/legend.ts';
import type { MazeReading } from '../formats/maze/maze-reading.ts';
import type { ParsedMapFile } from './load-map.ts';

/** The output of `check --json`, apart from `file` and `notes`. These field names are frozen. */
interface MapReport {
  readonly format: string;
  readonly width: number;
  readonly height: number;
  readonly start: { readonly x: number; readonly y: number; readonly facing: string };
  readonly open: number;
  readonly treasures: number;
  readonly keys: number;
  readonly gems: number;
  readonly doors: number;
  readonly secrets: number;
  /** The number of squares that the file marks as a goal or as treasure. */
  readonly goals: number;
  /** The first MAX_GOAL_SQUARE_COUNT squares that win the map, whether marked or inferred. */
  readonly goalSquares: readonly Point[];
  /** The tokens of each role, or null if the format has no legend. */
  readonly legend: Readonly<Record<string, readonly string[]>> | null;
}

const MAX_GOAL_SQUARE_COUNT = 100;
const MAX_PRINTED_GOAL_COUNT = 5;

export function createMapReport({ format, world, reading }: ParsedMapFile): MapReport {
  const { grid, start } = getStartLevel(world);
  const counts = countCells(grid);
  return {
    format,
    width: grid.width,
    height: grid.height,
    start: { x: start.x, y: start.y, facing: start.facing },
    open: counts.openCount,
    treasures: counts.treasureCount,
    keys: world.keyCount,
    gems: world.gemCount,
    doors: counts.lockedDoorCount,
    secrets: counts.secretCount,
    goals: reading?.markedGoalCount ?? (format === 'json' ? counts.goalOrTreasureCount : 0),
    goalSquares: findGoals(grid, MAX_GOAL_SQUARE_COUNT),
    legend: reading ? groupTokensByRole(reading) : null,
  };
}

function groupTokensByRole({ tokens }: MazeReading): MapReport['legend'] {
  const tokensByRole = Object.groupBy(tokens, ({ role }) => role);
  return Object.fromEntries(
    ROLES.map((role) => [role, tokensByRole[role]?.map(({ text }) => text) ?? []]),
  );
}

export function formatMapReport({ name, world }: ParsedMapFile, report: MapReport): string[] {
  const { format, width, height, start, open, goalSquares } = report;
  const contents =
    world.kind === 'maze'
      ? [formatCount(report.treasures, 'treasure')]
      : [
          formatCount(report.keys, 'key'),
          formatCount(report.gems, 'gem'),
          formatCount(report.doors, 'locked door'),
          formatCount(report.secrets, 'secret passage'),
        ];
  const goals = goalSquares.slice(0, MAX_PRINTED_GOAL_COUNT).map(({ x, y }) => `(${x}, ${y})`);
  if (goalSquares.length > goals.length) goals.push('others');
  return [
    `${name} is ready to play.`,
    `  Format  ${format}`,
    `  Size    ${width}×${height}, with ${formatCount(open, 'open square')}`,
    `  Start   ${formatPoint(start)} from the lower left, facing ${start.facing}`,
    ...(goals.length > 0 ? [`  Goal    ${goals.join(' or ')}`] : []),
    `  Holds   ${contents.join(', ')}`,
  ];
}
