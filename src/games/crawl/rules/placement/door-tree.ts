import { getRandomInt, type Random } from '../../../../core/engine/random.ts';
import { forEachNeighbor, getTerrain, Terrain } from '../../../../core/grid/grid.ts';
import { type Rooms, visitAdjacentRooms } from './rooms.ts';

/**
 * One path to each locked door that is reachable with the keys. Door 0 represents the start. Every
 * other door is listed after its parent, which must be opened first.
 */
export interface DoorTree {
  readonly size: number;
  /** The sum of `capacityGains`. */
  readonly capacity: number;
  readonly cellIndices: Int32Array;
  readonly parents: Int32Array;
  /** The number of keys needed to pass each door from the start. */
  readonly keyCosts: Int32Array;
  /**
   * The number of free squares that each door gives access to. Each room counts for one door only.
   */
  readonly capacityGains: Int32Array;
}

export interface DoorTreeOptions {
  /** If set, doors are expanded in random order instead of breadth-first. */
  readonly random?: Random;
  /** The search stops when either limit is reached. */
  readonly maxDoorCount?: number;
  readonly targetCapacity?: number;
}

/** Searches outwards from the start, at most `keyCount` doors deep. */
export function growDoorTree(
  rooms: Rooms,
  keyCount: number,
  options: DoorTreeOptions = {},
): DoorTree {
  const { random, maxDoorCount = Infinity, targetCapacity = Infinity } = options;
  const { grid, capacities, startIndex } = rooms;
  // Sized for the worst case. Only the pages that are written use physical memory.
  const allocateArray = (): Int32Array => new Int32Array(grid.cells.length);
  const [cellIndices, parents, keyCosts, capacityGains] = [
    allocateArray(),
    allocateArray(),
    allocateArray(),
    allocateArray(),
  ];
  const isListed = new Uint8Array(grid.cells.length);
  const visitedRooms = new Uint8Array(capacities.length);
  cellIndices[0] = startIndex;
  isListed[startIndex] = 1;
  let size = 1;
  let door = 0;
  let capacity = 0;

  const addIfDoor = (cellIndex: number): void => {
    if (getTerrain(grid.cells[cellIndex] as number) !== Terrain.LockedDoor || isListed[cellIndex])
      return;
    isListed[cellIndex] = 1;
    cellIndices[size] = cellIndex;
    parents[size++] = door;
  };
  const addAdjacentDoors = (cellIndex: number): void => forEachNeighbor(grid, cellIndex, addIfDoor);
  const addRoom = (room: number): void => {
    capacityGains[door] = (capacityGains[door] as number) + (capacities[room] as number);
    if ((keyCosts[door] as number) < keyCount) rooms.forEachCell(room, addAdjacentDoors);
  };

  for (; door < size && door <= maxDoorCount && capacity < targetCapacity; door++) {
    if (random) {
      const chosenDoor = door + getRandomInt(random, size - door);
      swapElements(cellIndices, door, chosenDoor);
      swapElements(parents, door, chosenDoor);
    }
    if (door > 0) keyCosts[door] = (keyCosts[parents[door] as number] as number) + 1;
    if ((keyCosts[door] as number) < keyCount) addAdjacentDoors(cellIndices[door] as number);
    visitAdjacentRooms(rooms, cellIndices[door] as number, visitedRooms, addRoom);
    capacity += capacityGains[door] as number;
  }
  return { size: door, capacity, cellIndices, parents, keyCosts, capacityGains };
}

export function swapElements(values: Int32Array, a: number, b: number): void {
  const previous = values[a] as number;
  values[a] = values[b] as number;
  values[b] = previous;
}
