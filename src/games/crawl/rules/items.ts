import { GOAL_FLAG, getItem, getTerrain, Item, isGoal } from '../../../core/grid/grid.ts';
import { UNLOCKED_TERRAINS } from '../../../core/grid/regions.ts';
import type { WorldDefinition } from '../../../core/world/world-definition.ts';

/** Whether `cell` has no item and is no goal. */
export const isVacant = (cell: number): boolean => getItem(cell) === Item.None && !isGoal(cell);

/** Whether `cell` holds a treasure or a gem. */
export const isPrize = (cell: number): boolean =>
  getItem(cell) === Item.Treasure || getItem(cell) === Item.Gem;

/** Returns every value of a maze's or key dungeon's cell that satisfies `predicate`. */
export const listCellValues = (predicate: (cell: number) => boolean): number[] =>
  Array.from({ length: 2 * GOAL_FLAG }, (_, cell) => cell).filter(predicate);

/** Places `item` at `index`. Returns false if the cell is a wall, a locked door or occupied. */
export function addItem(cells: Uint8Array, index: number, item: Item): boolean {
  const cell = cells[index] as number;
  if (!isVacant(cell) || !UNLOCKED_TERRAINS.includes(getTerrain(cell))) return false;
  cells[index] = cell | item;
  return true;
}

export type LootKind = 'treasure' | 'gem' | 'key';
export type Inventory = Record<LootKind, number>;

export const createInventory = (): Inventory => ({ treasure: 0, gem: 0, key: 0 });

export function addToInventory(inventory: Inventory, lootKind: LootKind): void {
  inventory[lootKind]++;
}

export const countCollected = ({ inventory }: { readonly inventory: Inventory }): number =>
  inventory.treasure + inventory.gem;

/** Returns false if the count of `loot` is 0. */
export function removeFromInventory(inventory: Inventory, lootKind: LootKind): boolean {
  if (inventory[lootKind] === 0) return false;
  inventory[lootKind]--;
  return true;
}

/** The kind of item that wins the game. An edited map can have doors and treasure but no gems. */
export const getPrizeKind = ({ gemCount }: WorldDefinition): 'gem' | 'treasure' =>
  gemCount > 0 ? 'gem' : 'treasure';
