import { createRandom, getRandomInt, type Random } from '../../../../core/engine/random.ts';
import { cloneGrid, type Grid, getItem, Item } from '../../../../core/grid/grid.ts';
import { getStartLevel, type WorldDefinition } from '../../../../core/world/world-definition.ts';
import { addItem, isVacant } from '../items.ts';
import { swapElements } from './door-tree.ts';
import { findRooms, type RoomLabels, type Rooms, visitAdjacentRooms } from './rooms.ts';
import { createRandomRoute, type DoorRoute, findFeasibleRoute } from './route.ts';

/** The positions of the keys and gems. */
export interface ItemPlacement {
  /** The world's grid with the items on it. */
  readonly grid: Grid;
  readonly rooms: RoomLabels;
  /** Indexed by room label. */
  readonly keyCountByRoom: Int32Array;
  readonly gemCountByRoom: Int32Array;
}

/** Throws the same MapError as `placeItems`, at lower cost. */
export function assertItemsFit(world: WorldDefinition): void {
  if (hasItemsToPlace(world)) findFeasibleRoute(findRooms(world), world);
}

export const hasItemsToPlace = ({ keyCount, gemCount }: WorldDefinition): boolean =>
  keyCount + gemCount > 0;

/** Picks a winning route, then places the items at random in the rooms along it. */
export function placeItems(world: WorldDefinition, seed: number): ItemPlacement {
  const rooms = findRooms(world);
  const random = createRandom(seed);
  const route = pickRoute(world, rooms, random);
  return indexPlacedItems(rooms, scatterItems(world, rooms, route, random));
}

/** Returns the cell indices of the doors along which `placeItems` places the items, in order. */
export const findPlacementRoute = (world: WorldDefinition, seed: number): Int32Array =>
  pickRoute(world, findRooms(world), createRandom(seed)).doorIndices;

function pickRoute(world: WorldDefinition, rooms: Rooms, random: Random): DoorRoute {
  const fallbackRoute = findFeasibleRoute(rooms, world);
  const route = createRandomRoute(rooms, world.keyCount, random);
  return route.capacity >= world.keyCount + world.gemCount ? route : fallbackRoute;
}

/** Counts, per room, the items that are already on `grid`. */
export function indexPlacedItems(rooms: Rooms, grid: Grid): ItemPlacement {
  const keyCountByRoom = new Int32Array(rooms.sizes.length);
  const gemCountByRoom = new Int32Array(rooms.sizes.length);
  for (let cellIndex = 0; cellIndex < grid.cells.length; cellIndex++) {
    const item = getItem(grid.cells[cellIndex] as number);
    if (item !== Item.Key && item !== Item.Gem) continue;
    ((item === Item.Key ? keyCountByRoom : gemCountByRoom)[
      rooms.labels[cellIndex] as number
    ] as number)++;
  }
  const { labels, startIndex } = rooms;
  return { grid, rooms: { grid: rooms.grid, labels, startIndex }, keyCountByRoom, gemCountByRoom };
}

/**
 * Follows the route, placing each door's key before entering it. `freeIndices` lists the squares
 * reached so far; its first `usedCount` entries hold items, as in a partial Fisher-Yates shuffle.
 */
function scatterItems(
  world: WorldDefinition,
  rooms: Rooms,
  { doorIndices }: DoorRoute,
  random: Random,
): Grid {
  const { grid: baseGrid } = getStartLevel(world);
  const grid = cloneGrid(baseGrid);
  const visitedRooms = new Uint8Array(rooms.sizes.length);
  const freeIndices = new Int32Array(grid.cells.length);
  let freeCount = 0;
  let newestRoomOffset = 0;
  let usedCount = 0;

  const addIfFree = (cellIndex: number): void => {
    if (isVacant(grid.cells[cellIndex] as number)) freeIndices[freeCount++] = cellIndex;
  };
  const enterDoor = (doorIndex: number): void => {
    const previousCount = freeCount;
    visitAdjacentRooms(rooms, doorIndex, visitedRooms, (room) =>
      rooms.forEachCell(room, addIfFree),
    );
    if (freeCount > previousCount) newestRoomOffset = previousCount;
  };
  const placeItem = (item: Item, isInNewestRoom: boolean): void => {
    const startOffset = isInNewestRoom ? Math.max(newestRoomOffset, usedCount) : usedCount;
    swapElements(
      freeIndices,
      usedCount,
      startOffset + getRandomInt(random, freeCount - startOffset),
    );
    addItem(grid.cells, freeIndices[usedCount++] as number, item);
  };

  enterDoor(rooms.startIndex);
  doorIndices.forEach((doorIndex, index) => {
    // The second key is always behind the first door, and later keys are often behind the latest
    // door.
    placeItem(Item.Key, index === 1 || getRandomInt(random, 2) === 0);
    enterDoor(doorIndex);
  });
  // The first gem is in the last room, so that the last door must be opened.
  for (let gem = 0; gem < world.gemCount; gem++) placeItem(Item.Gem, gem === 0);
  for (let key = doorIndices.length; key < world.keyCount; key++) placeItem(Item.Key, key === 1);
  return grid;
}
