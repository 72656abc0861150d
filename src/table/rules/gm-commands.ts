import type { EntityKind } from '../../core/world/entity-kinds.ts';
import { getRoomBounds, isInRoom, type Room } from '../../core/world/rooms.ts';
import type { ModelEntity } from '../../games/adventure/rules/model.ts';
import {
  getDepth,
  type Square,
  toPosition,
  toSquare,
  translateSquare,
} from '../../games/adventure/rules/square.ts';
import { enterSquare } from './arrival.ts';
import { applyEntityAction, type EntityAction, listEntityActions } from './entity-actions.ts';
import { createObjectId } from './known-square.ts';
import { isVacant } from './obstacles.ts';
import type { Outcome } from './outcome.ts';
import { findVisibleSquares, type Perception } from './perception.ts';
import type { TableWorld } from './table-world.ts';

export type GmCommand = Readonly<
  | { type: 'place-party'; square: Square }
  | { type: 'change-entity'; entity: ModelEntity; action: EntityAction }
  | { type: 'move-monster'; entity: ModelEntity; square: Square }
  | { type: 'reveal-room'; room: Room }
  // Reveals what would be seen from `square`.
  | { type: 'reveal-area'; square: Square }
>;

/** A larger room is revealed by `reveal-area`, so that one command stays quick. */
const MAX_REVEALED_ROOM_AREA = 128 * 128;

export function canRevealRoom(room: Room): boolean {
  const { width, height } = getRoomBounds(room);
  return width * height <= MAX_REVEALED_ROOM_AREA;
}

/** A hidden monster also fills its square, for the game master. */
const canMoveMonster = (world: TableWorld, square: Square): boolean =>
  isVacant(world, square) &&
  !world.getEntities(square).some(({ category }) => category === 'occupant');

/** A command that does not apply, as after a double press, changes nothing. */
export function applyGmCommand(
  world: TableWorld,
  perception: Perception,
  outcome: Outcome,
  command: GmCommand,
): void {
  switch (command.type) {
    case 'place-party':
      if (!isVacant(world, command.square)) return;
      world.party = { ...world.party, square: command.square };
      outcome.events.push({ type: 'jumped' });
      enterSquare(world, outcome);
      return;
    case 'change-entity':
      changeEntity(world, perception, outcome, command);
      return;
    case 'move-monster':
      if (command.entity.species && canMoveMonster(world, command.square))
        world.updateEntity(command.entity, { square: command.square });
      return;
    case 'reveal-room':
      if (!canRevealRoom(command.room)) return;
      for (const square of listRoomSquares(world, command.room)) perception.revealSquare(square);
      return;
    case 'reveal-area':
      if (!world.isOnMap(command.square) || world.getTile(command.square) === 'wall') return;
      for (const square of findVisibleSquares(world, command.square))
        perception.revealSquare(square);
  }
}

function changeEntity(
  world: TableWorld,
  perception: Perception,
  outcome: Outcome,
  { type, entity, action }: Extract<GmCommand, { type: 'change-entity' }>,
): void {
  if (!listEntityActions(world, entity).includes(action)) return;
  const square = world.getSquare(entity);
  const isInSight =
    perception.visibleSquares.has(square) && world.getApparentEntities(square).includes(entity);
  if (action === 'remove' && entity.species && isInSight) {
    outcome.events.push({
      type: 'destroyed',
      entity: { id: createObjectId(entity.kind, square), kind: entity.kind as EntityKind },
      position: toPosition(square),
      cause: 'sword',
      facing: world.party.facing,
    });
  }
  applyEntityAction(world, entity, action);
  // A door cannot stand open in a passage that looks like wall.
  const passage = action === 'activate' && entity.kind === 'door' && world.findSecretDoor(square);
  if (passage) changeEntity(world, perception, outcome, { type, entity: passage, action });
  // Any other change out of sight stays unknown until the party returns.
  const isDisclosure =
    action === 'reveal' ||
    action === 'hide' ||
    (action === 'activate' && entity.kind === 'secret-passage');
  if (isDisclosure && perception.knownSquares.get(square)) perception.revealSquare(square);
}

/** Returns the open squares of `room`, with the walls and doors around them. */
function listRoomSquares(world: TableWorld, room: Room): Set<Square> {
  const depth = getDepth(world.getRoomEntity(room).home);
  const bounds = getRoomBounds(room);
  const squares = new Set<Square>();
  for (let y = Math.max(bounds.y, 0); y < bounds.y + bounds.height; y++) {
    for (let x = Math.max(bounds.x, 0); x < bounds.x + bounds.width; x++) {
      const square = toSquare(x, y, depth);
      if (!isInRoom(room, { x, y }) || world.getTile(square) === 'wall') continue;
      for (const dy of [-1, 0, 1])
        for (const dx of [-1, 0, 1]) squares.add(translateSquare(square, dx, dy));
    }
  }
  return new Set([...squares].filter((square) => world.isOnMap(square)));
}
