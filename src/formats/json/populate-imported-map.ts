import type { Point } from '../../core/grid/direction.ts';
import { type Grid, getCell, Terrain } from '../../core/grid/grid.ts';
import { findRegions, UNLOCKED_TERRAINS } from '../../core/grid/regions.ts';
import { createStartPose } from '../../core/grid/start-pose.ts';
import { formatCount } from '../../core/text/format-count.ts';
import { formatPoint } from '../../core/text/format-point.ts';
import { createSingleLevelWorld, type WorldDefinition } from '../../core/world/world-definition.ts';
import type { MapSourceText } from '../map-source-text.ts';
import { findNearestFloor } from '../start-position.ts';
import { createJsonError } from './json-source.ts';

const SQUARES_PER_GEM = 50;
/** A locked door within this distance of the start may leave no square for the first key. */
const START_CLEARANCE = 2;

/**
 * Chooses the start and the key and gem counts for an imported map. Each reachable locked door gets
 * a key, and either leads to a free square for the next key or is optional. Item placement
 * therefore always finds a route through every room.
 */
export function populateImportedMap(
  source: MapSourceText,
  grid: Grid,
  entrance: Point | undefined,
  notes: string[],
): WorldDefinition {
  const { width, height, cells } = grid;
  const start = entrance ?? findNearestFloor(grid, { x: width >> 1, y: height >> 1 });
  const createFloorError = (): Error =>
    createJsonError(source, 'The map has too little floor to play on.');
  if (!start) throw createFloorError();
  if (!entrance) notes.push(`The map has no way in, so play begins at ${formatPoint(start)}.`);

  const startIndex = start.y * width + start.x;
  cells[startIndex] = Terrain.Floor;
  const rooms = findRegions(grid, UNLOCKED_TERRAINS);
  const isStartRoomTooSmall =
    (rooms.sizes[rooms.labels[startIndex] as number] as number) <= START_CLEARANCE;
  const { labels, sizes } = findRegions(grid);
  let [lockedCount, unlockedCount] = [0, 0];
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] !== Terrain.LockedDoor || labels[index] !== labels[startIndex]) continue;
    const [x, y] = [index % width, Math.floor(index / width)];
    const isTooNearStart =
      isStartRoomTooSmall && Math.abs(x - start.x) + Math.abs(y - start.y) <= START_CLEARANCE;
    const hasLockedNeighbor = [getCell(grid, x - 1, y), getCell(grid, x, y - 1)].includes(
      Terrain.LockedDoor,
    );
    if (isTooNearStart || hasLockedNeighbor) {
      cells[index] = Terrain.OpenDoor;
      unlockedCount++;
    } else lockedCount++;
  }
  if (unlockedCount > 0)
    notes.push(`Unlocked ${formatCount(unlockedCount, 'door')} to leave room for keys.`);

  const freeCount = (sizes[labels[startIndex] as number] as number) - lockedCount - 1;
  if (freeCount === 0) throw createFloorError();
  const keyCount = Math.min(lockedCount, freeCount - 1);
  const gemCount = Math.min(Math.ceil(freeCount / SQUARES_PER_GEM), freeCount - keyCount);
  if (keyCount > 0)
    notes.push(`Added ${formatCount(keyCount, 'key')}, so that every room can be entered.`);
  notes.push(`Added ${formatCount(gemCount, 'gem')} to find.`);
  return createSingleLevelWorld({
    kind: 'keys',
    grid,
    start: createStartPose(grid, start),
    keyCount,
    gemCount,
  });
}
