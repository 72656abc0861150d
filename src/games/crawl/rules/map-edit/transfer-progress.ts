import { getCellPoint } from '../../../../core/grid/grid.ts';
import { iterateSquares } from '../../../../core/grid/square-set.ts';
import { getStartLevel, type WorldDefinition } from '../../../../core/world/world-definition.ts';
import { isStuck } from '../accessible-area.ts';
import type { CrawlState } from '../crawl-state.ts';
import { createItemLayout, type ItemLayout } from '../item-layout.ts';
import { hasItemsToPlace } from '../placement/placement.ts';
import { restoreCrawlState, type SquareFlags } from '../restore-state.ts';
import { type AlignedProgress, alignProgress, type EditedGame } from './aligned-progress.ts';
import { findAlignment } from './alignment.ts';
import { copyItems } from './copy-items.ts';
import { areMostlyUnchanged, sampleSquares } from './edit-size.ts';
import { type PlacedItems, replaceItems } from './replace-items.ts';

export interface TransferredGame {
  readonly layout: ItemLayout;
  readonly state: CrawlState;
  /** Set if the player was moved to the start. */
  readonly displacement: AlignedProgress['displacement'];
  readonly hasMovedItems: boolean;
  /** False if much of the map changed, outside the seen squares. */
  readonly isMinorEdit: boolean;
}

export type RestartCause = 'other-map' | 'too-few-keys' | 'no-room' | 'stuck';

/**
 * Transfers `game` to `world`, keeping all progress that still applies, if it remains winnable
 * from the player's position. It may not be winnable from the start, so a reset must place the
 * items again.
 */
export function transferProgress(
  game: EditedGame,
  world: WorldDefinition,
): TransferredGame | RestartCause {
  const { grid } = getStartLevel(world);
  const seen = [...iterateSquares(game.state.seen)];
  const align = findAlignment(game.grid, grid, seen);
  const isMinorEdit = areMostlyUnchanged(game.grid, grid, sampleSquares(game.grid), align);
  if (!isMinorEdit && !areMostlyUnchanged(game.grid, grid, seen, align)) return 'other-map';

  for (const shouldMoveToStart of [false, true]) {
    const progress = alignProgress(game, world, align, shouldMoveToStart);
    if (progress.unlockedIndices.length > world.keyCount) return 'too-few-keys';
    const copiedGrid = hasItemsToPlace(world) ? copyItems(game, world, align, progress) : grid;
    const items = copiedGrid
      ? { grid: copiedGrid, takenIndices: progress.takenIndices }
      : replaceItems(world, game.seed, progress);
    if (!items) continue;

    const layout = createItemLayout(world, items.grid);
    const state = restoreCrawlState(
      world,
      layout.placement,
      progress.pose,
      iterateSquareFlags(progress, items),
    );
    if (isStuck(state.accessibleArea)) return 'stuck';
    const { displacement } = progress;
    return { layout, state, displacement, hasMovedItems: !copiedGrid, isMinorEdit };
  }
  return 'no-room';
}

function* iterateSquareFlags(
  progress: AlignedProgress,
  { grid, takenIndices }: PlacedItems,
): Generator<SquareFlags> {
  const [opened, taken] = [new Set(progress.openedIndices), new Set(takenIndices)];
  for (const index of new Set([...progress.seenIndices, ...takenIndices])) {
    yield { ...getCellPoint(grid, index), isOpened: opened.has(index), isTaken: taken.has(index) };
  }
}
