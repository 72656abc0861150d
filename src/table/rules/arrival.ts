// What happens when the party enters a square.

import type { TravelMethod } from '../../core/engine/events.ts';
import { getQuarterTurns, rotateDirection } from '../../core/grid/direction.ts';
import { capitalizeFirst } from '../../core/text/capitalize-first.ts';
import { PLAYER } from '../../core/world/entity.ts';
import type { EntityKind } from '../../core/world/entity-kinds.ts';
import { isOpaqueTile } from '../../core/world/level-view.ts';
import { MISSILE_RANGES } from '../../games/adventure/rules/missiles.ts';
import type { ModelEntity } from '../../games/adventure/rules/model.ts';
import { isStairs } from '../../games/adventure/rules/queries.ts';
import {
  getAdjacent,
  HEADINGS,
  NOWHERE,
  type Square,
  toHeading,
  toPosition,
} from '../../games/adventure/rules/square.ts';
import { getName } from '../../games/adventure/text/names.ts';
import { createObjectId } from './known-square.ts';
import { findObstacle, isVacant } from './obstacles.ts';
import type { Outcome } from './outcome.ts';
import { type TableWorld, TRAP_KINDS } from './table-world.ts';

/** Moves the party to `destination`, if that is vacant. It turns away from a wall on a new floor. */
export function travelTo(
  world: TableWorld,
  outcome: Outcome,
  destination: Square,
  method: TravelMethod,
): boolean {
  if (!isVacant(world, destination)) return false;
  const { facing } = world.party;
  const newFacing =
    [0, 1, -1, 2]
      .map((quarterTurns) => rotateDirection(facing, quarterTurns))
      .find(
        (direction) =>
          method === 'warped' ||
          world.getTile(getAdjacent(destination, toHeading(direction))) !== 'wall',
      ) ?? facing;
  world.party = { square: destination, facing: newFacing };
  outcome.events.push({
    type: 'travelled',
    entity: PLAYER,
    method,
    destination: toPosition(destination),
  });
  const quarterTurns = getQuarterTurns(facing, newFacing);
  if (quarterTurns !== 0) outcome.events.push({ type: 'turned', entity: PLAYER, quarterTurns });
  enterSquare(world, outcome);
  return true;
}

/** Takes the stairs or the teleporter under the party. */
export function followPassage(world: TableWorld, outcome: Outcome): void {
  for (const entity of world.getApparentEntities(world.party.square)) {
    const { kind, destination } = entity;

    if (kind === 'exit' || (isStairs(entity) && destination === NOWHERE))
      outcome.alerts.push({ type: 'exit', entity });
    else if (isStairs(entity) || (kind === 'teleporter' && world.isActive(entity))) {
      const method = isStairs(entity) ? (kind === 'stairs-up' ? 'climbed' : 'descended') : 'warped';
      if (travelTo(world, outcome, destination, method)) return;
      const blocker = findObstacle(world, destination) ?? entity;
      outcome.alerts.push({ type: 'obstacle', entity: blocker });
      outcome.captions.push({ title: 'The way is blocked' });
    }
  }
}

export function enterSquare(world: TableWorld, outcome: Outcome): void {
  const { square } = world.party;
  const room = world.findRoom(square);
  if (room && !world.isActive(world.getRoomEntity(room))) {
    world.setActive(world.getRoomEntity(room), true);
    if (room.text) outcome.captions.push({ title: '', text: room.text });
  }
  for (const entity of [...world.getEntities(square), ...listAimedLaunchers(world, square)]) {
    const isHidden = world.isHidden(entity);
    const isTrap = TRAP_KINDS.includes(entity.kind) || entity.kind === 'pit';
    if (isTrap && (isHidden || (entity.kind !== 'pit' && world.isActive(entity))))
      outcome.alerts.push({ type: 'trap', entity });
    else if (isHidden) outcome.alerts.push({ type: 'hidden', entity });
    else if (entity.category === 'item') collectItem(world, outcome, entity);
    else if (entity.kind === 'note' && entity.heading < 0) readNote(outcome, entity);
  }
}

/** Reads the inscription that the party faces. */
export function readInscriptions(world: TableWorld, outcome: Outcome): void {
  const { square, facing } = world.party;
  for (const entity of world.getApparentEntities(square))
    if (entity.kind === 'note' && entity.heading === toHeading(facing)) readNote(outcome, entity);
}

function readNote(outcome: Outcome, { text }: ModelEntity): void {
  outcome.captions.push({ title: '', text });
}

function collectItem(world: TableWorld, outcome: Outcome, entity: ModelEntity): void {
  const { square } = world.party;
  const { kind, text } = entity;
  world.updateEntity(entity, { square: NOWHERE });
  outcome.events.push({
    type: 'collected',
    entity: { id: createObjectId(kind, square), kind: kind as EntityKind },
    position: toPosition(square),
  });
  outcome.captions.push({ title: capitalizeFirst(getName(kind)), text });
  outcome.alerts.push({ type: 'collected', entity });
}

/** Returns the working launchers on other squares whose line of fire covers `square`. */
function listAimedLaunchers(world: TableWorld, square: Square): ModelEntity[] {
  return HEADINGS.flatMap((heading) => {
    const launchers: ModelEntity[] = [];
    for (let distance = 1; distance <= MISSILE_RANGES.dart; distance++) {
      const other = getAdjacent(square, heading, distance);
      if (isOpaqueTile(world.getTile(other))) break;
      // A launcher's heading is its wall, and it shoots the opposite way.
      const isAimed = (entity: ModelEntity): boolean =>
        entity.kind === 'launcher' && entity.heading === heading && world.isActive(entity);
      launchers.push(...world.getEntities(other).filter(isAimed));
    }
    return launchers;
  });
}
