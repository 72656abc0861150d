// The geometry of `room` entities. A room's square is that of its label.

import type { Point } from '../grid/direction.ts';
import type { EntityOfKind } from './adventure-definition.ts';

export type Room = EntityOfKind<'room'>;

/** `x` and `y` are the lower left square. */
export interface RoomBounds extends Point {
  readonly width: number;
  readonly height: number;
}

export const getRoomBounds = ({ x, y, north, east, south, west }: Room): RoomBounds => ({
  x: x - west,
  y: y - south,
  width: west + east + 1,
  height: south + north + 1,
});

/** True if any part of the square `point` is within the ellipse that fits in `bounds`. */
export function isInEllipse({ x, y, width, height }: RoomBounds, point: Point): boolean {
  const getOffset = (index: number, size: number): number =>
    Math.max(Math.abs(index + 0.5 - size / 2) - 0.5, 0) / (size / 2);
  return Math.hypot(getOffset(point.x - x, width), getOffset(point.y - y, height)) < 1;
}

/** Ignores the terrain, so it is also true of a wall within the room's outline. */
export function isInRoom(room: Room, point: Point): boolean {
  const dx = point.x - room.x;
  const dy = point.y - room.y;
  if (dx < -room.west || dx > room.east || dy < -room.south || dy > room.north) return false;
  return room.shape === 'rectangle' || isInEllipse(getRoomBounds(room), point);
}

function getArea(room: Room): number {
  const { width, height } = getRoomBounds(room);
  return width * height;
}

/** Returns the smallest of `rooms` that contains `point`. */
export function findRoom(rooms: Iterable<Room>, point: Point): Room | undefined {
  let smallest: Room | undefined;
  for (const room of rooms)
    if (isInRoom(room, point) && (!smallest || getArea(room) < getArea(smallest))) smallest = room;
  return smallest;
}

/** Returns a `findRoom` for many points. It examines only the rooms that reach a point's band of rows. */
export function createRoomFinder(rooms: Iterable<Room>): (point: Point) => Room | undefined {
  const getBand = (y: number): number => y >> 4;
  const roomsByBand: Room[][] = [];
  for (const room of rooms)
    for (let band = getBand(room.y - room.south); band <= getBand(room.y + room.north); band++) {
      const bandRooms = roomsByBand[band] ?? [];
      bandRooms.push(room);
      roomsByBand[band] = bandRooms;
    }
  return (point) => findRoom(roomsByBand[getBand(point.y)] ?? [], point);
}

/** As in "Room 12: Armoury". Empty if the room has neither a label nor a name. */
export function getRoomTitle({ label, name }: Pick<Room, 'label' | 'name'>): string {
  const prefix = label && (/^\d/.test(label) ? `Room ${label}` : `Area ${label}`);
  return [prefix, name].filter(Boolean).join(': ');
}
