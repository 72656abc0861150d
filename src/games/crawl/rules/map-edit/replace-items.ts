import { type Grid, getCellIndex, getItem, Item, Terrain } from '../../../../core/grid/grid.ts';
import { MapError } from '../../../../core/world/map-error.ts';
import {
  createSingleLevelWorld,
  getStartLevel,
  type WorldDefinition,
} from '../../../../core/world/world-definition.ts';
import { addItem } from '../items.ts';
import { placeItems } from '../placement/placement.ts';
import type { AlignedProgress } from './aligned-progress.ts';

export interface PlacedItems {
  readonly grid: Grid;
  /** The cells of the items that count as taken. */
  readonly takenIndices: readonly number[];
}

/** A walkable cell on which `placeItems` places nothing. */
const RESERVED_CELL = Terrain.Floor | Item.Treasure;

/**
 * Places the keys and gems again, along a winning route from `progress.pose`. Returns undefined if
 * they do not fit.
 */
export function replaceItems(
  world: WorldDefinition,
  seed: number,
  progress: AlignedProgress,
): PlacedItems | undefined {
  const { grid, start } = getStartLevel(world);
  const keyCount = Math.min(progress.takenKeyCount, world.keyCount);
  const gemCount = Math.min(progress.takenGemCount, world.gemCount);
  const startIndex = getCellIndex(grid, start);
  const reservedCells = grid.cells.slice();
  for (const index of [startIndex, ...progress.unlockedIndices])
    reservedCells[index] = RESERVED_CELL;
  // Held keys are placed too, so that the route can use them, and are omitted below.
  const placedGrid = tryPlaceItems(
    createSingleLevelWorld({
      ...world,
      grid: { ...grid, cells: reservedCells },
      start: progress.pose,
      keyCount: world.keyCount - progress.unlockedIndices.length,
      gemCount: world.gemCount - gemCount,
    }),
    seed,
  );
  if (!placedGrid) return undefined;

  const cells = grid.cells.slice();
  let heldKeyCount = keyCount - progress.unlockedIndices.length;
  placedGrid.cells.forEach((cell, index) => {
    const item = getItem(cell);
    if (item === Item.Key && heldKeyCount > 0) heldKeyCount--;
    else if (item === Item.Key || item === Item.Gem) addItem(cells, index, item);
  });

  // A save derives the inventory from the taken squares, so each taken item needs a square.
  const takenIndices: number[] = [];
  for (const candidates of [progress.seenIndices, cells.keys()]) {
    for (const index of candidates) {
      if (takenIndices.length === keyCount + gemCount) break;
      const item = takenIndices.length < keyCount ? Item.Key : Item.Gem;
      if (index !== startIndex && addItem(cells, index, item)) takenIndices.push(index);
    }
  }
  if (takenIndices.length < keyCount + gemCount) return undefined;
  return { grid: { ...grid, cells }, takenIndices };
}

function tryPlaceItems(world: WorldDefinition, seed: number): Grid | undefined {
  try {
    return placeItems(world, seed).grid;
  } catch (error) {
    if (error instanceof MapError) return undefined;
    throw error;
  }
}
