import { getCellIndex } from '../../core/grid/grid.ts';
import { formatYamlPoint } from '../../core/text/format-point.ts';
import { ADDED_EXIT_TEXT } from '../../core/world/added-entities.ts';
import { MapError } from '../../core/world/map-error.ts';
import type { RoomBounds } from '../../core/world/rooms.ts';
import type { FloorBuilder } from './floor-builder.ts';
import { listSquares } from './room-layout.ts';
import { findLastVacant, listReachableIndices } from './walk-floor.ts';

/** Adds an exit far from the start: in `room` if possible, or else where it needs no secret passage. */
export function addExit(floor: FloorBuilder, room?: RoomBounds): void {
  const { start } = floor;
  const indices = listReachableIndices(floor, start);
  const roomIndices = new Set(
    room && listSquares(room).map((square) => getCellIndex(floor.grid, square)),
  );
  const point =
    findLastVacant(
      floor,
      indices.filter((index) => roomIndices.has(index)),
    ) ??
    findLastVacant(floor, listReachableIndices(floor, start, { passesSecrets: false })) ??
    findLastVacant(floor, indices);
  if (!point) throw new MapError('The map has too little floor for an adventure.');
  floor.addEntity({ kind: 'exit', hidden: true, gm: ADDED_EXIT_TEXT }, point);
  floor.report.added.push(`an exit at ${formatYamlPoint(point)}, because the map has no goal`);
}
