import {
  forEachNeighbor,
  type Grid,
  getCellIndex,
  PRIZE_CELLS,
} from '../../../../core/grid/grid.ts';
import { findRegions, type Regions, UNLOCKED_TERRAINS } from '../../../../core/grid/regions.ts';
import { getStartLevel, type WorldDefinition } from '../../../../core/world/world-definition.ts';

/**
 * The regions between locked doors. The start square belongs to no room: like an opened door, it
 * holds no item and connects to the adjacent rooms.
 */
export interface Rooms extends Regions {
  readonly grid: Grid;
  readonly startIndex: number;
  /** The number of cells per room that can hold a key or a gem, which excludes treasure and goals. */
  readonly capacities: Int32Array;
  forEachCell(room: number, visit: (cellIndex: number) => void): void;
}

export function findRooms(world: WorldDefinition): Rooms {
  const { grid, start } = getStartLevel(world);
  const regions = findRegions(grid, UNLOCKED_TERRAINS);
  const { labels, sizes } = regions;
  const startIndex = getCellIndex(grid, start);
  const startRoom = labels[startIndex] as number;
  if (startRoom !== 0) sizes[startRoom] = (sizes[startRoom] as number) - 1;
  labels[startIndex] = 0;

  // Sorted lazily, because validating a map rarely iterates over a room's cells.
  let sorted: SortedCells | undefined;
  const forEachCell: Rooms['forEachCell'] = (room, visit) => {
    sorted ??= sortCellsByRoom(regions);
    const startOffset = sorted.roomOffsets[room] as number;
    const endOffset = startOffset + (sizes[room] as number);
    for (let offset = startOffset; offset < endOffset; offset++)
      visit(sorted.cellIndices[offset] as number);
  };
  return {
    ...regions,
    grid,
    startIndex,
    capacities: countRoomCapacities(regions, grid),
    forEachCell,
  };
}

function countRoomCapacities({ labels, sizes }: Regions, { cells }: Grid): Int32Array {
  const prizeCells = PRIZE_CELLS.filter((cell) => cells.includes(cell));
  // Avoids copying megabytes on a large map. Only a draft has both prizes and items to place.
  const capacities = prizeCells.length === 0 ? sizes : sizes.slice();
  for (const cell of prizeCells) {
    for (let index = cells.indexOf(cell); index >= 0; index = cells.indexOf(cell, index + 1)) {
      const room = labels[index] as number;
      if (room !== 0) (capacities[room] as number)--;
    }
  }
  return capacities;
}

/** The subset of `Rooms` needed during play. Plain data, so a worker can return it. */
export type RoomLabels = Pick<Rooms, 'grid' | 'labels' | 'startIndex'>;

/** A flag per room label: a typed array during placement, and a sparse record in the game state. */
export type VisitedRooms = Record<number, number>;

/** Flags each unvisited room adjacent to `doorIndex`, and calls `visit` with its label. */
export function visitAdjacentRooms(
  rooms: RoomLabels,
  doorIndex: number,
  visitedRooms: VisitedRooms,
  visit: (room: number) => void,
): void {
  forEachNeighbor(rooms.grid, doorIndex, (cellIndex) => {
    const room = rooms.labels[cellIndex] as number;
    if (room === 0 || visitedRooms[room]) return;
    visitedRooms[room] = 1;
    visit(room);
  });
}

interface SortedCells {
  /** Cell indices, grouped by room. */
  readonly cellIndices: Int32Array;
  /** Each room's offset in `cellIndices`. */
  readonly roomOffsets: Int32Array;
}

function sortCellsByRoom({ labels, sizes }: Regions): SortedCells {
  const roomOffsets = new Int32Array(sizes.length);
  let cellCount = 0;
  for (let room = 0; room < sizes.length; room++) {
    cellCount += sizes[room] as number;
    roomOffsets[room] = cellCount;
  }
  const cellIndices = new Int32Array(cellCount);
  for (let cellIndex = 0; cellIndex < labels.length; cellIndex++) {
    const room = labels[cellIndex] as number;
    if (room === 0) continue;
    const slot = (roomOffsets[room] as number) - 1;
    roomOffsets[room] = slot;
    cellIndices[slot] = cellIndex;
  }
  return { cellIndices, roomOffsets };
}
