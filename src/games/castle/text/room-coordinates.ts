import type { WorldPosition } from '../../../core/world/world-position.ts';
import { CASTLE_SIZE } from '../rules/rooms.ts';

/** The 1-based coordinates shown to players. Row 1 is northmost and level 1 is the top. */
interface RoomCoordinates {
  readonly row: number;
  readonly column: number;
  readonly level: number;
}

/** The order in which coordinates are printed and read. */
export const COORDINATE_NAMES = ['row', 'column', 'level'] as const;

export function toRoomCoordinates({ x, y, depth }: WorldPosition): RoomCoordinates {
  return { row: CASTLE_SIZE - y, column: x + 1, level: depth + 1 };
}

export function fromRoomCoordinates({ row, column, level }: RoomCoordinates): WorldPosition {
  return { x: column - 1, y: CASTLE_SIZE - row, depth: level - 1 };
}

export function formatRoomPosition(position: WorldPosition): string {
  const coordinates = toRoomCoordinates(position);
  return COORDINATE_NAMES.map((name) => `${name} ${coordinates[name]}`).join(', ');
}
