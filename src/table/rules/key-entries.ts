// Selects the entities that the game master's key lists.

import { isInRoom, type Room } from '../../core/world/rooms.ts';
import { isScenery } from '../../core/world/scenery.ts';
import type { ModelEntity } from '../../games/adventure/rules/model.ts';
import {
  getAdjacent,
  getDepth,
  HEADINGS,
  NOWHERE,
  type Square,
  toPosition,
} from '../../games/adventure/rules/square.ts';
import type { TableWorld } from './table-world.ts';

/** Decoration is listed only if it has text for the game master. */
function isListed(world: TableWorld, entity: ModelEntity): boolean {
  const { kind } = entity;
  if (world.isSoloOnly(entity)) return false;
  const isDecoration = kind === 'archway' || kind === 'steps' || isScenery(kind);
  return isDecoration ? !!world.getSource(entity)?.gm : kind !== 'room' && kind !== 'player';
}

/** Monsters first. What has been removed is listed where it began, so that it can be put back. */
export function listEntitiesWhere(
  world: TableWorld,
  isIncluded: (square: Square) => boolean,
): ModelEntity[] {
  return world.model.entities
    .filter((entity) => {
      const square = world.getSquare(entity);
      const location = square === NOWHERE ? entity.home : square;
      return location >= 0 && isIncluded(location) && isListed(world, entity);
    })
    .sort((a, b) => Number(!a.species) - Number(!b.species));
}

/** Includes the doors in the room's walls. */
export function listRoomEntities(world: TableWorld, room: Room): ModelEntity[] {
  const depth = getDepth(world.getRoomEntity(room).home);
  const isInside = (square: Square): boolean => isInRoom(room, toPosition(square));
  return listEntitiesWhere(
    world,
    (square) =>
      getDepth(square) === depth &&
      (isInside(square) || HEADINGS.some((heading) => isInside(getAdjacent(square, heading)))),
  );
}
