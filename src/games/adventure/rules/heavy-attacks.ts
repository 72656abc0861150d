// Attacks that are announced a turn ahead, and then strike whatever is there.

import { attackSquares, disableMonster } from './damage.ts';
import { toActor } from './events.ts';
import type { ModelEntity } from './model.ts';
import { pushEntity, stepEntity } from './movement.ts';
import { canOccupy, findEntity, findHole, isApparentWall } from './queries.ts';
import { getBreathSquares } from './sight.ts';
import { pressButton } from './signals.ts';
import { Field, Mode, type Simulation } from './simulation.ts';
import {
  getAdjacent,
  type Heading,
  rotateHeading,
  type Square,
  toDirection,
  toPosition,
} from './square.ts';

export const CHARGE_RANGE = 12;

export function announceAttack(
  simulation: Simulation,
  monster: ModelEntity,
  heading: Heading,
): void {
  simulation.set(monster, Field.Heading, heading);
  simulation.set(monster, Field.Mode, Mode.WindingUp);
  simulation.events?.push({
    type: 'announced',
    entity: toActor(monster),
    position: toPosition(simulation.getSquare(monster)),
    heading: toDirection(heading),
  });
}

/** The squares that the announced attack of `monster` can reach, wherever the player steps. */
export function getAnnouncedSquares(simulation: Simulation, monster: ModelEntity): Square[] {
  const [origin, heading] = [simulation.getSquare(monster), simulation.get(monster, Field.Heading)];
  if (monster.kind === 'dragon') return getBreathSquares(simulation, origin, heading);
  if (monster.kind === 'chimera')
    return [-1, 0, 1].map((turns) => getAdjacent(origin, rotateHeading(heading, turns)));
  if (monster.kind === 'minotaur') return getChargeSquares(simulation, origin, heading);
  return [getAdjacent(origin, heading)];
}

/** The line goes on past the player, who may step along it. It includes what would stop it. */
function getChargeSquares(simulation: Simulation, origin: Square, heading: Heading): Square[] {
  const playerSquare = simulation.getSquare(simulation.player);
  const squares: Square[] = [];
  for (let distance = 1; distance <= CHARGE_RANGE + 1; distance++) {
    const square = getAdjacent(origin, heading, distance);
    if (isApparentWall(simulation, square)) break;
    squares.push(square);
    const isClear = canOccupy(simulation, square) || square === playerSquare;
    if (!isClear || findHole(simulation, square)) break;
  }
  return squares;
}

export function releaseAttack(simulation: Simulation, monster: ModelEntity, amount: number): void {
  const heading = simulation.get(monster, Field.Heading);
  disableMonster(simulation, monster, Mode.Resting, 1);
  if (monster.kind === 'minotaur') {
    chargeForward(simulation, monster, heading, amount);
    return;
  }
  const style =
    monster.kind === 'dragon' ? 'breath' : monster.kind === 'chimera' ? 'sweep' : 'smash';
  // Only an event needs the empty squares, and each costs a line of sight.
  const squares =
    style === 'breath'
      ? getBreathSquares(simulation, simulation.getSquare(monster), heading, !simulation.events)
      : getAnnouncedSquares(simulation, monster);
  attackSquares(simulation, monster, { style, heading, amount }, squares);
}

/** It shoves a block one square, and presses a button on the wall that it hits. */
function chargeForward(
  simulation: Simulation,
  minotaur: ModelEntity,
  heading: Heading,
  amount: number,
): void {
  let square = simulation.getSquare(minotaur);
  for (
    let distance = 0;
    distance < CHARGE_RANGE && canOccupy(simulation, getAdjacent(square, heading));
    distance++
  ) {
    stepEntity(simulation, minotaur, heading);
    const isTeleported = simulation.getSquare(minotaur) !== getAdjacent(square, heading);
    square = simulation.getSquare(minotaur);
    // A charge that went on beyond a teleporter could not have been marked.
    if (isTeleported || findHole(simulation, square)) return;
  }
  const target = getAdjacent(square, heading);
  attackSquares(simulation, minotaur, { style: 'charge', heading, amount }, [target]);
  const block = findEntity(simulation, target, 'block');
  if (block) pushEntity(simulation, block, heading);
  const button = findEntity(simulation, square, 'button');
  if (button?.heading === heading) pressButton(simulation, button);
}
