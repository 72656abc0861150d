import { getCell, getItem, Item, isGoal, MAX_SIDE } from '../../core/grid/grid.ts';
import { formatCount } from '../../core/text/format-count.ts';
import { formatPoint } from '../../core/text/format-point.ts';
import { type CellCounts, countCells } from '../../core/world/cell-counts.ts';
import {
  getStartLevel,
  type StartLevel,
  type WorldDefinition,
} from '../../core/world/world-definition.ts';
import { findFarOpening } from '../maze/far-opening.ts';
import { countBorderGaps } from '../text/rows.ts';
import { fitsDungeonDat } from './write-map.ts';

/** The output of `writeMaze`, `writeMarkedMaze` or `writeKeyDungeon`. */
export type TextFormat = 'maze' | 'marked-maze' | 'keys';

const describeLoss = (count: number, noun: string, reason: string, outcome: string): string[] =>
  count > 0 ? [`${reason}: ${formatCount(count, noun)} would ${outcome}.`] : [];

/** Returns one sentence for each feature that writing `world` as `format` would lose or change. */
export function listConversionLosses(world: WorldDefinition, format: TextFormat): string[] {
  const { keyCount, gemCount } = world;
  const level = getStartLevel(world);
  const counts = countCells(level.grid);
  const { goalCount, lockedDoorCount, openDoorCount, secretCount } = counts;
  if (format === 'keys') {
    const treasureCount = counts.goalOrTreasureCount - goalCount;
    const reason = 'A key dungeon has only gems, laid at random';
    return [
      ...describeLoss(treasureCount, 'treasure', reason, 'become floor'),
      ...describeLoss(goalCount, 'goal', 'A key dungeon has no goal', 'become floor'),
    ];
  }
  const doorCount = lockedDoorCount + openDoorCount;
  const gemReason = 'A * maze has only the treasure that is drawn in it';
  return [
    ...describeLoss(doorCount, 'door', 'A * maze has no doors', 'become floor'),
    ...describeLoss(secretCount, 'secret passage', 'A * maze has no secrets', 'become floor'),
    ...describeLoss(keyCount, 'key', 'A * maze has no keys', 'be left out'),
    ...describeLoss(gemCount, 'gem', gemReason, 'be left out'),
    ...(format === 'marked-maze' && !fitsDungeonDat(world)
      ? listMarkerLosses(level, counts)
      : listDungeonDatLosses(level, counts)),
  ];
}

function listDungeonDatLosses({ grid, start }: StartLevel, { goalCount }: CellCounts): string[] {
  const gapCount = countBorderGaps(grid);
  const losses = [
    ...describeLoss(goalCount, 'goal', 'A dungeon.dat has no goal', 'no longer win the maze'),
    ...describeLoss(
      gapCount,
      'gap',
      'A * maze has a solid border',
      'be closed by a new ring of wall',
    ),
  ];
  if (gapCount > 0 && Math.max(grid.width, grid.height) + 2 > MAX_SIDE) {
    losses.push(`With that ring it would be over ${MAX_SIDE} squares across, too large to open.`);
  }
  if (gapCount > 0 || start.x !== grid.width - 2 || start.y !== 1) {
    losses.push(
      `A * maze starts at or near its lower right: the start ${formatPoint(start)} would not be kept.`,
    );
  }
  return losses;
}

function listMarkerLosses({ grid, start }: StartLevel, counts: CellCounts): string[] {
  const startCell = getCell(grid, start.x, start.y);
  const hasTreasure = getItem(startCell) === Item.Treasure;
  const hiddenCount = Number(hasTreasure || isGoal(startCell));
  const hiddenNoun = isGoal(startCell) ? 'goal' : 'treasure';
  const emptyGoalCount =
    counts.goalOrTreasureCount - counts.treasureCount - (hasTreasure ? 0 : hiddenCount);
  const losses = [
    ...describeLoss(hiddenCount, hiddenNoun, 'The start is written as S', 'be left out under it'),
    ...describeLoss(emptyGoalCount, 'goal', 'A goal that is drawn holds a treasure', 'gain one'),
  ];
  const opening = counts.goalOrTreasureCount === hiddenCount && findFarOpening(grid, start);
  if (opening) {
    losses.push(
      `A maze with no goal or treasure ends at its far opening: ${formatPoint(opening)} would become the goal.`,
    );
  }
  return losses;
}
