import type { Point } from '../../../core/grid/direction.ts';
import { forEachNeighbor, getCellIndex } from '../../../core/grid/grid.ts';
import type { ItemPlacement } from './placement/placement.ts';
import { type VisitedRooms, visitAdjacentRooms } from './placement/rooms.ts';

/** The rooms accessible through the doors opened so far. */
export interface AccessibleArea {
  readonly visitedRooms: VisitedRooms;
  /** Unspent keys: held, or lying in those rooms. */
  keyCount: number;
  /** Gems in all other rooms. */
  inaccessibleGemCount: number;
}

/** The area with no door opened. `position` may be anywhere, so the start may be inaccessible. */
export function createAccessibleArea(
  placement: ItemPlacement,
  position: Point,
  gemCount: number,
): AccessibleArea {
  const area = { visitedRooms: {}, keyCount: 0, inaccessibleGemCount: gemCount };
  addAdjacentRooms(placement, area, position);
  return area;
}

export function extendThroughDoor(
  placement: ItemPlacement,
  area: AccessibleArea,
  door: Point,
): void {
  area.keyCount--;
  addAdjacentRooms(placement, area, door);
}

export const isStuck = (area: AccessibleArea | undefined): boolean =>
  area?.keyCount === 0 && area.inaccessibleGemCount > 0;

function addAdjacentRooms(
  { rooms, keyCountByRoom, gemCountByRoom }: ItemPlacement,
  area: AccessibleArea,
  position: Point,
): void {
  const visitFrom = (cellIndex: number): void =>
    visitAdjacentRooms(rooms, cellIndex, area.visitedRooms, (room) => {
      area.keyCount += keyCountByRoom[room] as number;
      area.inaccessibleGemCount -= gemCountByRoom[room] as number;
    });
  const positionIndex = getCellIndex(rooms.grid, position);
  visitFrom(positionIndex);
  // The start square belongs to no room, but connects to the rooms around it.
  forEachNeighbor(
    rooms.grid,
    positionIndex,
    (cellIndex) => cellIndex === rooms.startIndex && visitFrom(cellIndex),
  );
}
