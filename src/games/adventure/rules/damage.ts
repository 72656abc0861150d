import type { AttackStyle, DamageCause } from '../../../core/engine/action-events.ts';
import { toActor } from './events.ts';
import type { ModelEntity } from './model.ts';
import { placeEntity } from './movement.ts';
import { findEntity, findHeldItem, getOccupant, isFinishedPlayer } from './queries.ts';
import { notifyTargets, setActive } from './signals.ts';
import { Field, Mode, type Simulation } from './simulation.ts';
import {
  type Heading,
  NOWHERE,
  rotateHeading,
  type Square,
  toDirection,
  toPosition,
} from './square.ts';
import { makeNoise, wakeMonster } from './waking.ts';

/** A troll is down for this many of the player's turns. */
const TROLL_DOWN_TURNS = 3;

export const isFire = (cause: DamageCause): boolean =>
  cause === 'fire' || cause === 'blast' || cause === 'breath';
const isShattering = (cause: DamageCause): boolean =>
  cause === 'smash' || cause === 'charge' || cause === 'blast';
const isMissile = (cause: DamageCause): boolean =>
  cause === 'stone' || cause === 'dart' || cause === 'arrow';

function isImmune(
  simulation: Simulation,
  target: ModelEntity,
  cause: DamageCause,
  heading: Heading | undefined,
): boolean {
  const isFrontal = heading === rotateHeading(simulation.get(target, Field.Heading), 2);
  switch (target.kind) {
    case 'player':
      return (
        isFrontal &&
        (isMissile(cause) || cause === 'breath') &&
        findHeldItem(simulation, 'shield') !== undefined
      );
    case 'orc':
      return isFrontal && isMissile(cause);
    case 'gargoyle':
      return !isShattering(cause);
    case 'balrog':
    case 'dragon':
      return isFire(cause);
    case 'troll':
      return simulation.get(target, Field.Mode) === Mode.Down && !isFire(cause);
    default:
      return false;
  }
}

/** `heading` is the direction in which the blow travels, if it has one. Blocks take no damage. */
export function damageEntity(
  simulation: Simulation,
  target: ModelEntity,
  amount: number,
  cause: DamageCause,
  heading?: Heading,
): void {
  if (target.kind === 'block' || isFinishedPlayer(simulation, target)) return;
  const dealt = isImmune(simulation, target, cause, heading) ? 0 : amount;
  const health = Math.max(simulation.get(target, Field.Value) - dealt, 0);
  simulation.set(target, Field.Value, health);
  simulation.events?.push({
    type: 'damaged',
    entity: toActor(target),
    position: toPosition(simulation.getSquare(target)),
    amount: dealt,
    health,
    cause,
    heading: heading === undefined ? undefined : toDirection(heading),
  });
  if (dealt > 0 && health === 0) {
    if (target.kind !== 'troll' || isFire(cause)) destroyEntity(simulation, target, cause);
    else disableMonster(simulation, target, Mode.Down, TROLL_DOWN_TURNS + 1);
  } else if (target.species)
    wakeMonster(simulation, target, simulation.getSquare(simulation.player));
}

/** The monster skips its next `turnCount` actions. */
export function disableMonster(
  simulation: Simulation,
  monster: ModelEntity,
  mode: number,
  turnCount: number,
): void {
  simulation.set(monster, Field.Mode, mode);
  simulation.set(monster, Field.Timer, turnCount);
}

/** What it held stays on its square. The player's body stays too, so that the view has a position. */
export function destroyEntity(
  simulation: Simulation,
  entity: ModelEntity,
  cause: DamageCause,
): void {
  const square = simulation.getSquare(entity);
  simulation.events?.push({
    type: 'destroyed',
    entity: toActor(entity),
    position: toPosition(square),
    cause,
    facing: toDirection(simulation.get(entity, Field.Heading)),
  });
  simulation.set(entity, Field.Value, 0);
  if (entity === simulation.player) return;
  placeEntity(simulation, entity, NOWHERE);
  // Equal values for every way of dying let the solver recognize equal states.
  for (const field of [Field.Timer, Field.Heading, Field.Mode, Field.Target])
    simulation.set(entity, field, 0);
  for (const item of entity.contents) placeEntity(simulation, item, square);
  notifyTargets(simulation, entity);
}

/** Damages whatever is on `square`. Fire lights a brazier, and a heavy blow breaks a cracked wall. */
export function strikeSquare(
  simulation: Simulation,
  square: Square,
  amount: number,
  cause: DamageCause,
  heading?: Heading,
): void {
  const occupant = getOccupant(simulation, square);
  if (occupant) damageEntity(simulation, occupant, amount, cause, heading);
  const fixture =
    findEntity(simulation, square, 'brazier') ?? findEntity(simulation, square, 'cracked-wall');
  if (fixture && (fixture.kind === 'brazier' ? isFire(cause) : isShattering(cause)))
    setActive(simulation, fixture, true);
}

/** An attack by any creature: turns it to `heading`, and strikes each of `squares`. */
export function attackSquares(
  simulation: Simulation,
  attacker: ModelEntity,
  attack: { style: AttackStyle; heading: Heading; amount: number },
  squares: readonly Square[],
): void {
  const { style, heading, amount } = attack;
  simulation.set(attacker, Field.Heading, heading);
  simulation.events?.push({
    type: 'attacked',
    entity: toActor(attacker),
    position: toPosition(simulation.getSquare(attacker)),
    style,
    heading: toDirection(heading),
    squares: squares.map(toPosition),
  });
  for (const square of squares) {
    strikeSquare(simulation, square, amount, style, heading);
    if (isShattering(style)) makeNoise(simulation, square);
  }
}
