import { describe, expect, test } from 'vitest';
import { Item, Terrain } from '../../../../src/core/grid/grid.ts';
import {
  addItem,
  addToInventory,
  createInventory,
  removeFromInventory,
} from '../../../../src/games/crawl/rules/items.ts';

const { Gem, Key } = Item;

describe("the specification's sample outputs", () => {
  test('passages', () => {
    const cells = Uint8Array.of(Terrain.Floor, Terrain.Floor, Terrain.Secret, Terrain.Secret);
    const [passage, passage2, secret, secret2] = cells.keys();
    expect(addItem(cells, passage, Gem)).toBe(true);
    expect(addItem(cells, passage, Gem)).toBe(false);
    expect(addItem(cells, passage, Key)).toBe(false);
    expect(addItem(cells, passage2, Key)).toBe(true);
    expect(addItem(cells, secret, Key)).toBe(true);
    expect(addItem(cells, passage, Gem)).toBe(false);
    expect(addItem(cells, passage, Key)).toBe(false);
    expect(addItem(cells, secret2, Key)).toBe(true);
    expect(cells[passage]).toBe(Terrain.Floor | Gem);
  });

  test('doors', () => {
    const cells = Uint8Array.of(Terrain.LockedDoor, Terrain.OpenDoor, Terrain.OpenDoor);
    const [closed, open, open2] = cells.keys();
    expect(addItem(cells, closed, Gem)).toBe(false);
    expect(addItem(cells, closed, Key)).toBe(false);
    expect(addItem(cells, open, Gem)).toBe(true);
    expect(addItem(cells, open, Key)).toBe(false);
    expect(addItem(cells, open2, Key)).toBe(true);
    expect(addItem(cells, open2, Gem)).toBe(false);
  });

  test("the hero's inventory", () => {
    const inventory = createInventory();
    const collectLoot = (lootKind) => {
      addToInventory(inventory, lootKind);
      return [inventory.gem, inventory.key];
    };
    const useLoot = (lootKind) => [
      removeFromInventory(inventory, lootKind),
      inventory.gem,
      inventory.key,
    ];
    expect([inventory.gem, inventory.key]).toEqual([0, 0]);
    expect(collectLoot('gem')).toEqual([1, 0]);
    expect(collectLoot('key')).toEqual([1, 1]);
    expect(collectLoot('key')).toEqual([1, 2]);
    expect(collectLoot('gem')).toEqual([2, 2]);
    expect(useLoot('key')).toEqual([true, 2, 1]);
    expect(useLoot('key')).toEqual([true, 2, 0]);
    expect(useLoot('key')).toEqual([false, 2, 0]);
    expect(useLoot('gem')).toEqual([true, 1, 0]);
    expect(useLoot('gem')).toEqual([true, 0, 0]);
    expect(useLoot('gem')).toEqual([false, 0, 0]);
  });
});

test('addItem rejects a wall', () => {
  expect(addItem(Uint8Array.of(Terrain.Wall), 0, Gem)).toBe(false);
});
