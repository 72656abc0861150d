import { createRandom, getRandomInt, type Random } from '../../../../core/engine/random.ts';
import { formatCount } from '../../../../core/text/format-count.ts';
import { MapError } from '../../../../core/world/map-error.ts';
import type { WorldDefinition } from '../../../../core/world/world-definition.ts';
import { type DoorTree, growDoorTree, swapElements } from './door-tree.ts';
import { type Rooms, visitAdjacentRooms } from './rooms.ts';

/** A sequence of doors to unlock that always leaves a free square for the next door's key. */
export interface DoorRoute {
  readonly doorIndices: Int32Array;
  /** A lower bound on the number of free squares that the route gives access to. */
  readonly capacity: number;
}

/** Random retries are limited to this many cells in total, so large maps get few or none. */
const RETRY_CELL_BUDGET = 500_000;
const MAX_RETRY_COUNT = 500;
/** Only this many of the nearest doors are searched, which bounds time and memory. */
const MAX_DOOR_COUNT = 500_000;

/**
 * Returns a route with capacity for every item, or throws a MapError. Independent of any seed.
 *
 * Maximizing capacity is NP-hard, so this tries a bounded number of heuristic routes.
 */
export function findFeasibleRoute(
  rooms: Rooms,
  { keyCount, gemCount }: WorldDefinition,
): DoorRoute {
  const itemCount = keyCount + gemCount;
  const createCapacityError = (reason: string): MapError =>
    new MapError(
      `The header asks for ${formatCount(keyCount, 'key')} and ${formatCount(gemCount, 'gem')}, but ${reason}.`,
    );

  let freeCount = 0;
  for (let room = 1; room <= rooms.regionCount; room++)
    freeCount += rooms.capacities[room] as number;
  if (itemCount > freeCount)
    throw createCapacityError(`the whole map has only ${formatCount(freeCount, 'free square')}`);

  let maxCapacity = 0;
  for (const route of generateCandidateRoutes(rooms, keyCount, itemCount)) {
    if (route.capacity >= itemCount) return route;
    maxCapacity = Math.max(maxCapacity, route.capacity);
  }
  const limitText =
    keyCount > MAX_DOOR_COUNT ? ` (the search stops at ${MAX_DOOR_COUNT} doors)` : '';
  throw createCapacityError(
    `the best route found reaches only ${formatCount(maxCapacity, 'free square')}${limitText}`,
  );
}

/**
 * Considers a number of doors proportional to `keyCount`, so that a few keys never need a search of
 * a huge map.
 */
export function createRandomRoute(rooms: Rooms, keyCount: number, random: Random): DoorRoute {
  const tree = growDoorTree(rooms, keyCount, { random, maxDoorCount: 100 + 10 * keyCount });
  const order = new Int32Array(tree.size);
  for (let door = 0; door < tree.size; door++) {
    order[door] = door;
    swapElements(order, door, getRandomInt(random, door + 1));
  }
  return buildRoute(tree, keyCount, (rank) => order[rank] as number);
}

/** Yields routes in increasing order of cost to compute. */
function* generateCandidateRoutes(
  rooms: Rooms,
  keyCount: number,
  itemCount: number,
): Generator<DoorRoute> {
  let capacity = 0;
  visitAdjacentRooms(rooms, rooms.startIndex, {}, (room) => {
    capacity += rooms.capacities[room] as number;
  });
  yield { doorIndices: new Int32Array(), capacity };
  // With no square for the first key, no door can be opened.
  if (capacity === 0) return;

  let tree = growDoorTree(rooms, keyCount, {
    targetCapacity: itemCount,
    maxDoorCount: MAX_DOOR_COUNT,
  });
  if (tree.capacity >= itemCount) {
    yield buildRoute(tree, keyCount, getDoorInTreeOrder);
    tree = growDoorTree(rooms, keyCount, { maxDoorCount: MAX_DOOR_COUNT });
  }
  const nearestRoute = buildRoute(tree, keyCount, getDoorInTreeOrder);
  yield nearestRoute;
  if (nearestRoute.capacity === tree.capacity) return;

  const getGain = (door: number): number => tree.capacityGains[door] as number;
  const getGainPerKey = (door: number): number => getGain(door) / (tree.keyCosts[door] || 1);
  const sortKeys = new Float64Array(tree.size);
  for (const getScore of [getGain, getGainPerKey])
    yield buildRoute(tree, keyCount, createBestFirstOrder(sortKeys, getScore));

  const random = createRandom(0);
  const retryCount = Math.min(MAX_RETRY_COUNT, Math.floor(RETRY_CELL_BUDGET / rooms.labels.length));
  for (let retry = 0; retry < retryCount; retry++) yield createRandomRoute(rooms, keyCount, random);
}

/** Returns the door to consider at position `rank`. */
type DoorOrder = (rank: number) => number;

const getDoorInTreeOrder: DoorOrder = (rank) => rank;

/** Packs score and door into one number, because a typed-array sort is much faster on millions. */
function createBestFirstOrder(
  sortKeys: Float64Array,
  getScore: (door: number) => number,
): DoorOrder {
  const size = sortKeys.length;
  for (let door = 0; door < size; door++) {
    sortKeys[door] = Math.round(getScore(door) * 16) * size + (size - 1 - door);
  }
  sortKeys.sort();
  return (rank) => size - 1 - ((sortKeys[size - 1 - rank] as number) % size);
}

const DoorStatus = { Locked: 0, Open: 1, Unaffordable: 2 } as const;

/**
 * Adds each door that gains capacity, with the locked doors on its path, if `keyCount` allows. A
 * path that failed is not retried, which keeps the time linear.
 */
function buildRoute(tree: DoorTree, keyCount: number, getDoorByRank: DoorOrder): DoorRoute {
  const { size, cellIndices, parents, capacityGains } = tree;
  const statuses = new Uint8Array(size);
  statuses[0] = DoorStatus.Open;
  const doorIndices = new Int32Array(Math.min(keyCount, size));
  let openedCount = 0;
  let capacity = capacityGains[0] as number;

  for (let rank = 0; rank < size && openedCount < keyCount; rank++) {
    let door = getDoorByRank(rank);
    if (capacityGains[door] === 0 || statuses[door] === DoorStatus.Open) continue;
    const path: number[] = [];
    do {
      path.push(door);
      door = parents[door] as number;
    } while (statuses[door] === DoorStatus.Locked);
    path.reverse();

    const isAffordable =
      statuses[door] === DoorStatus.Open &&
      openedCount + path.length <= keyCount &&
      canPlaceKeys(tree, path, capacity - openedCount);
    for (const pathDoor of path) {
      statuses[pathDoor] = isAffordable ? DoorStatus.Open : DoorStatus.Unaffordable;
      if (!isAffordable) continue;
      doorIndices[openedCount++] = cellIndices[pathDoor] as number;
      capacity += capacityGains[pathDoor] as number;
    }
  }
  return { doorIndices: doorIndices.subarray(0, openedCount), capacity };
}

/** True if each door on `path` has a free square before it for its key. */
function canPlaceKeys(
  { capacityGains }: DoorTree,
  path: readonly number[],
  initialFreeCount: number,
): boolean {
  let freeCount = initialFreeCount;
  for (const door of path) {
    if (freeCount === 0) return false;
    freeCount += (capacityGains[door] as number) - 1;
  }
  return true;
}
