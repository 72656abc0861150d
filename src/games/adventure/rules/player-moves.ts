// Stepping, and acting on what is in front. Each action returns true if it took a turn.

import { type Move, resolveMove } from '../../../core/engine/moves.ts';
import { PLAYER } from '../../../core/world/entity.ts';
import { isSwitchKind } from '../../../core/world/entity-kinds.ts';
import { isHazard } from '../../../core/world/ground.ts';
import { attackSquares } from './damage.ts';
import { type Refusal, toEntity } from './events.ts';
import { isDrop, isWall, type ModelEntity } from './model.ts';
import { collectItem, placeEntity, pushEntity, stepEntity } from './movement.ts';
import {
  findEntity,
  findHeldItem,
  findHole,
  findObstacle,
  getOccupant,
  isApparentWall,
} from './queries.ts';
import { isFixedGate, pressButton, setActive } from './signals.ts';
import { Field, Mode, type Simulation } from './simulation.ts';
import {
  getAdjacent,
  getDepth,
  type Heading,
  NOWHERE,
  rotateHeading,
  type Square,
  toDirection,
  toHeading,
  toPosition,
} from './square.ts';

const SWORD_DAMAGE = 2;
const FIST_DAMAGE = 1;

/** True if the action was done, or else the reason why it was not. */
type Attempt = true | Refusal;
const NO_TARGET: Refusal = { reason: 'no-target' };

export const getFacing = (simulation: Simulation): Heading =>
  simulation.get(simulation.player, Field.Heading);

export function refuseAction(simulation: Simulation, refusal: Refusal): false {
  simulation.events?.push({ type: 'refused', ...refusal });
  return false;
}

export function turnPlayer(simulation: Simulation, heading: Heading): void {
  const quarterTurns = rotateHeading(heading, 1 - getFacing(simulation)) - 1;
  if (quarterTurns === 0) return;
  simulation.set(simulation.player, Field.Heading, heading);
  simulation.events?.push({ type: 'turned', entity: PLAYER, quarterTurns });
}

/** A step in any direction attacks a monster, but only a forward one pushes, opens or uses. */
export function movePlayer(simulation: Simulation, move: Move): boolean {
  const motion = resolveMove(move, toDirection(getFacing(simulation)));
  turnPlayer(simulation, rotateHeading(getFacing(simulation), motion.quarterTurns));
  if (!motion.heading) return false;
  const heading = toHeading(motion.heading);
  const square = getAdjacent(simulation.getSquare(simulation.player), heading);
  revealSecretPassage(simulation, square);
  const obstacle = findObstacle(simulation, square);
  const attempt = attemptStep(simulation, heading, obstacle);
  if (attempt === true) return true;
  simulation.events?.push({
    type: 'bumped',
    entity: PLAYER,
    heading: motion.heading,
    obstacle: obstacle?.kind === 'door' || obstacle?.kind === 'gate' ? 'door' : 'wall',
  });
  return attempt !== NO_TARGET && refuseAction(simulation, attempt);
}

function revealSecretPassage(simulation: Simulation, square: Square): void {
  const secret = findEntity(simulation, square, 'secret-passage');
  if (!secret || simulation.isActive(secret)) return;
  simulation.set(secret, Field.Value, 1);
  simulation.events?.push({
    type: 'revealed',
    entity: toEntity(secret),
    position: toPosition(square),
  });
}

function attemptStep(simulation: Simulation, heading: Heading, obstacle?: ModelEntity): Attempt {
  if (obstacle?.species && !isPushable(simulation, obstacle)) turnPlayer(simulation, heading);
  const isForward = heading === getFacing(simulation);
  if (obstacle) return isForward ? useObstacle(simulation, obstacle) : NO_TARGET;
  const origin = simulation.getSquare(simulation.player);
  const square = getAdjacent(origin, heading);
  if (isWall(simulation.model, square))
    return (
      (isForward && useSwitch(simulation, findSwitch(simulation, origin, heading))) || NO_TARGET
    );
  const hole = findHole(simulation, square);
  if (hole) return { reason: isHazard(hole.kind) ? hole.kind : isDrop(hole) ? 'drop' : 'pit' };
  stepEntity(simulation, simulation.player, heading);
  if (getDepth(simulation.getSquare(simulation.player)) !== getDepth(origin))
    turnFromWall(simulation);
  return true;
}

/** A wall is no first sight of a floor. */
function turnFromWall(simulation: Simulation): void {
  const square = simulation.getSquare(simulation.player);
  const heading = [0, 2, 1, -1]
    .map((turns) => rotateHeading(getFacing(simulation), turns))
    .find((side) => !isApparentWall(simulation, getAdjacent(square, side)));
  if (heading !== undefined) turnPlayer(simulation, heading);
}

/** Acts on what is in front, or else on a switch on any wall of this square. Or else jumps down a drop. */
export function useSurroundings(simulation: Simulation): boolean {
  const facing = getFacing(simulation);
  const square = getAdjacent(simulation.getSquare(simulation.player), facing);
  const obstacle = findObstacle(simulation, square);
  const attempt = obstacle ? useObstacle(simulation, obstacle) : NO_TARGET;
  return (
    attempt === true ||
    useSwitch(simulation, findNearestSwitch(simulation, facing)) ||
    (!obstacle && jumpDown(simulation, square)) ||
    refuseAction(simulation, attempt)
  );
}

function jumpDown(simulation: Simulation, square: Square): boolean {
  const hole = findHole(simulation, square);
  if (!hole || !isDrop(hole)) return false;
  stepEntity(simulation, simulation.player, getFacing(simulation));
  return true;
}

export function toggleSwitch(simulation: Simulation, mechanism: ModelEntity): void {
  if (mechanism.kind === 'button') pressButton(simulation, mechanism);
  else setActive(simulation, mechanism, !simulation.isActive(mechanism));
}

export const findSwitch = (
  simulation: Simulation,
  square: Square,
  side: Heading,
): ModelEntity | undefined =>
  simulation
    .getEntities(square)
    .find(({ kind, heading }) => isSwitchKind(kind) && heading === side);

/** Returns the switch on the player's square that is nearest to `facing`. */
export const findNearestSwitch = (
  simulation: Simulation,
  facing: Heading,
): ModelEntity | undefined =>
  [0, 1, -1, 2]
    .map((turns) =>
      findSwitch(simulation, simulation.getSquare(simulation.player), rotateHeading(facing, turns)),
    )
    .find(Boolean);

/** The player does not turn to it, and so can watch what it moves. */
function useSwitch(simulation: Simulation, mechanism: ModelEntity | undefined): boolean {
  if (mechanism) toggleSwitch(simulation, mechanism);
  return mechanism !== undefined;
}

const isPushable = (simulation: Simulation, entity: ModelEntity): boolean =>
  entity.kind === 'block' ||
  entity.kind === 'gargoyle' ||
  simulation.get(entity, Field.Mode) === Mode.Down;

function useObstacle(simulation: Simulation, obstacle: ModelEntity): Attempt {
  const { kind } = obstacle;
  if (isPushable(simulation, obstacle)) return pushObstacle(simulation, obstacle);
  if (obstacle.species) return attackMonster(simulation, obstacle, obstacle.species.counterDamage);
  if (kind === 'door' || obstacle.isManual) return openDoor(simulation, obstacle);
  if (kind === 'gate') return { reason: isFixedGate(simulation, obstacle) ? 'bars' : 'gate' };
  if ((kind !== 'chest' && kind !== 'brazier') || simulation.isActive(obstacle)) return NO_TARGET;
  setActive(simulation, obstacle, true);
  for (const item of obstacle.contents) collectItem(simulation, item, obstacle.home);
  return true;
}

function pushObstacle(simulation: Simulation, obstacle: ModelEntity): Attempt {
  const [heading, square] = [getFacing(simulation), simulation.getSquare(obstacle)];
  if (!pushEntity(simulation, obstacle, heading)) return { reason: 'immovable' };
  if (!getOccupant(simulation, square) && !findHole(simulation, square))
    stepEntity(simulation, simulation.player, heading);
  return true;
}

/** Whether `monster` is able to counter a blow that travels along `heading`. */
export const canCounter = (
  simulation: Simulation,
  monster: ModelEntity,
  heading: Heading | undefined,
): boolean =>
  simulation.get(monster, Field.Mode) !== Mode.Webbed &&
  (monster.kind !== 'chimera' || simulation.get(monster, Field.Heading) !== heading);

function attackMonster(simulation: Simulation, monster: ModelEntity, counterDamage: number): true {
  const { player } = simulation;
  const [heading, monsterHeading] = [getFacing(simulation), simulation.get(monster, Field.Heading)];
  const amount = findHeldItem(simulation, 'sword') ? SWORD_DAMAGE : FIST_DAMAGE;
  attackSquares(simulation, player, { style: 'sword', heading, amount }, [
    simulation.getSquare(monster),
  ]);
  const isAlive = simulation.getSquare(monster) !== NOWHERE;
  if (counterDamage > 0 && isAlive && canCounter(simulation, monster, heading)) {
    const counter = {
      style: 'counter',
      heading: rotateHeading(heading, 2),
      amount: counterDamage,
    } as const;
    attackSquares(simulation, monster, counter, [simulation.getSquare(player)]);
    // An announced attack keeps its direction.
    simulation.set(monster, Field.Heading, monsterHeading);
  }
  return true;
}

function openDoor(simulation: Simulation, door: ModelEntity): Attempt {
  if (door.lock) {
    const item = `${door.lock}-key` as const;
    const key = findHeldItem(simulation, item);
    if (!key) return { reason: 'missing-item', item };
    placeEntity(simulation, key, NOWHERE);
  }
  setActive(simulation, door, true);
  return true;
}
