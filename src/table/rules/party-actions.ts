// The party's moves. Nothing here deals damage or moves a monster, and nothing that is hidden has
// any effect but an alert.

import { resolveMove } from '../../core/engine/moves.ts';
import { type Direction, rotateDirection } from '../../core/grid/direction.ts';
import { capitalizeFirst } from '../../core/text/capitalize-first.ts';
import { PLAYER } from '../../core/world/entity.ts';
import { isSwitchKind } from '../../core/world/entity-kinds.ts';
import { isHazard } from '../../core/world/ground.ts';
import { isDrop, type ModelEntity } from '../../games/adventure/rules/model.ts';
import {
  getAdjacent,
  NOWHERE,
  type Square,
  toHeading,
  toPosition,
} from '../../games/adventure/rules/square.ts';
import { getName } from '../../games/adventure/text/names.ts';
import { enterSquare, followPassage, readInscriptions, travelTo } from './arrival.ts';
import { createObjectId } from './known-square.ts';
import type { PartyAction } from './messages.ts';
import { findObstacle, findOpenHole, isVacant, isWalkable } from './obstacles.ts';
import type { Outcome } from './outcome.ts';
import type { TableWorld } from './table-world.ts';

export function applyPartyAction(world: TableWorld, outcome: Outcome, action: PartyAction): void {
  const before = world.party;
  if (action === 'use') useSurroundings(world, outcome);
  else {
    const { quarterTurns, heading } = resolveMove(action, before.facing);
    if (quarterTurns !== 0) {
      world.party = { ...before, facing: rotateDirection(before.facing, quarterTurns) };
      outcome.events.push({ type: 'turned', entity: PLAYER, quarterTurns });
    }
    if (heading) attemptStep(world, outcome, heading);
  }
  if (world.party !== before || action === 'use') readInscriptions(world, outcome);
}

function attemptStep(world: TableWorld, outcome: Outcome, heading: Direction): void {
  const { square, facing } = world.party;
  const target = getAdjacent(square, toHeading(heading));
  const obstacle = findObstacle(world, target);
  if (obstacle?.kind === 'block' && heading === facing) pushBlock(world, outcome, obstacle);
  if (isWalkable(world, target)) {
    world.party = { square: target, facing };
    outcome.events.push({ type: 'stepped', entity: PLAYER, from: toPosition(square), heading });
    enterSquare(world, outcome);
    followPassage(world, outcome);
    return;
  }
  if (obstacle && heading === facing && useObstacle(world, outcome, obstacle)) return;
  if (!obstacle) reportSecretDoor(world, outcome, target);
  const isDoor = obstacle?.kind === 'door' || obstacle?.kind === 'gate';
  outcome.events.push({
    type: 'bumped',
    entity: PLAYER,
    heading,
    obstacle: isDoor ? 'door' : 'wall',
  });
}

/** Acts on what is in front, or else on a switch on the party's square, or else jumps down a drop. */
function useSurroundings(world: TableWorld, outcome: Outcome): void {
  const { square, facing } = world.party;
  const target = getAdjacent(square, toHeading(facing));
  const obstacle = findObstacle(world, target);
  const switches = world.getApparentEntities(square).filter(({ kind }) => isSwitchKind(kind));
  const facedSwitch = switches.find(({ heading }) => heading === toHeading(facing));
  const usedSwitch = facedSwitch ?? (obstacle ? undefined : switches[0]);
  const hole = findOpenHole(world, target);
  if (usedSwitch) world.setActive(usedSwitch, !world.isActive(usedSwitch));
  else if (obstacle) useObstacle(world, outcome, obstacle);
  else if (hole && isDrop(hole)) travelTo(world, outcome, hole.destination, 'fell');
  else reportSecretDoor(world, outcome, target);
}

/** Returns whether `obstacle` has changed. */
function useObstacle(world: TableWorld, outcome: Outcome, obstacle: ModelEntity): boolean {
  const { kind, isManual, species } = obstacle;
  const isOperable = isManual || kind === 'door' || kind === 'chest' || kind === 'brazier';
  if (isOperable && world.isActive(obstacle)) return false;
  if (world.isLocked(obstacle)) {
    outcome.alerts.push({ type: 'locked', entity: obstacle });
    outcome.captions.push({ title: `The ${kind} is locked` });
  } else if (isOperable) {
    world.setActive(obstacle, true);
    if (kind === 'chest') openChest(outcome, obstacle);
    return true;
  } else if (species || kind === 'gate' || kind === 'cracked-wall')
    outcome.alerts.push({ type: 'obstacle', entity: obstacle });
  return false;
}

function openChest(outcome: Outcome, chest: ModelEntity): void {
  const contents = chest.contents.map(({ kind }) => getName(kind)).join(', ');
  outcome.captions.push({ title: capitalizeFirst(contents || 'empty'), text: chest.text });
  outcome.alerts.push({ type: 'collected', entity: chest });
}

/** As in an adventure, a block is lost in a hole, and fills a pit that is not a drop. */
function pushBlock(world: TableWorld, outcome: Outcome, block: ModelEntity): void {
  const heading = world.party.facing;
  const from = world.getSquare(block);
  const target = getAdjacent(from, toHeading(heading));
  if (!isVacant(world, target)) return;
  const hole = findOpenHole(world, target);
  const entity = { id: createObjectId('block', block.home), kind: 'block' } as const;
  outcome.events.push({ type: 'stepped', entity, from: toPosition(from), heading });
  if (!hole && !isHazard(world.getGround(target))) {
    world.updateEntity(block, { square: target });
    return;
  }
  const canLand = hole && isDrop(hole) && isVacant(world, hole.destination);
  world.updateEntity(block, { square: canLand ? hole.destination : NOWHERE });
  if (hole?.kind === 'pit' && !isDrop(hole)) world.setActive(hole, true);
  const position = toPosition(target);
  outcome.events.push({ type: 'destroyed', entity, position, cause: 'fall', facing: heading });
}

function reportSecretDoor(world: TableWorld, outcome: Outcome, square: Square): void {
  const entity = world.findSecretDoor(square);
  if (entity) outcome.alerts.push({ type: 'secret-door', entity });
}
