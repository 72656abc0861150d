// What each species does in its turn. None searches for a path, so the player can predict them.

import type { Monster } from '../../../core/world/entity-kinds.ts';
import { disableMonster } from './damage.ts';
import { toActor } from './events.ts';
import { CHARGE_RANGE, releaseAttack } from './heavy-attacks.ts';
import { lightFire } from './mechanisms.ts';
import { shootMissile, traceFlight } from './missiles.ts';
import type { ModelEntity } from './model.ts';
import { MonsterTurn } from './monster-turn.ts';
import { findEntity, findHole, getOccupant, getOutcome } from './queries.ts';
import { hasLineOfSight, isInCone, isWatched } from './sight.ts';
import { Field, Mode, type Simulation } from './simulation.ts';
import type { SpeciesStats } from './species.ts';
import {
  getAdjacent,
  getDepth,
  getHeadingsToward,
  type Heading,
  NOWHERE,
  toPosition,
} from './square.ts';

/** An awake monster that is farther than this from the player stands still. */
const PURSUIT_RANGE = 10;
const KOBOLD_FLIGHT_RANGE = 4;

const BEHAVIORS: Readonly<Record<Monster, (turn: MonsterTurn) => unknown>> = {
  kobold: (turn) => turn.distance <= KOBOLD_FLIGHT_RANGE && turn.flee(),
  orc: (turn) => turn.chase(),
  troll: (turn) => turn.chase(),
  gargoyle: (turn) => isWatched(turn.simulation, turn.monster) || turn.chase(),

  wolf(turn) {
    if (turn.strike() || !turn.step(turn.headings)) return;
    // A teleporter may have put it over a pit.
    if (!findHole(turn.simulation, turn.square)) turn.chase();
  },

  goblin(turn) {
    const { simulation, monster } = turn;
    if (turn.distance === 1) return turn.flee() || turn.strike();
    const [heading, sideHeading] = turn.headings;
    // A step to the side lines it up, unless that would bring it within reach.
    if (sideHeading !== undefined)
      return turn.distance > 2 ? turn.step([sideHeading, heading]) : turn.flee();
    const { target } = traceFlight(simulation, turn.square, heading, 'arrow');
    if (target?.category !== 'occupant' || target.kind === 'block')
      return turn.distance > 2 && turn.step([heading]);
    simulation.set(monster, Field.Heading, heading);
    return shootMissile(simulation, monster, heading, 'arrow', turn.damage);
  },

  ogre(turn) {
    const { simulation, monster, headings } = turn;
    const isInWay = (heading: Heading | undefined): boolean => {
      if (heading === undefined) return false;
      const square = getAdjacent(turn.square, heading);
      const wall = findEntity(simulation, square, 'cracked-wall');
      return (
        getOccupant(simulation, square)?.species !== undefined ||
        (wall !== undefined && !simulation.isActive(wall))
      );
    };
    if (turn.distance === 1) return turn.announce(headings[0]);
    if (turn.step(headings)) return disableMonster(simulation, monster, Mode.Resting, 1);
    const heading = headings.find(isInWay);
    return heading !== undefined && turn.announce(heading);
  },

  bear(turn) {
    const { simulation, monster } = turn;
    if (
      turn.strike() ||
      turn.step(getHeadingsToward(turn.square, simulation.get(monster, Field.Target)))
    )
      return;
    simulation.set(monster, Field.Mode, Mode.Dozing);
    simulation.set(monster, Field.Target, 0);
  },

  minotaur(turn) {
    const [heading, sideHeading] = turn.headings;
    const canCharge =
      sideHeading === undefined &&
      turn.distance <= CHARGE_RANGE &&
      hasLineOfSight(turn.simulation, turn.square, turn.playerSquare);
    return canCharge ? turn.announce(heading) : turn.step(turn.headings);
  },

  chimera: (turn) =>
    turn.distance === 1 ? turn.announce(turn.headings[0]) : turn.step(turn.headings),

  balrog(turn) {
    const { simulation, monster, square } = turn;
    if (turn.strike() || !turn.step(turn.headings)) return;
    const fire = monster.fires.find((candidate) => simulation.getSquare(candidate) === NOWHERE);
    if (fire) lightFire(simulation, fire, square);
  },

  dragon(turn) {
    const [heading] = turn.headings;
    const canBreathe =
      isInCone(turn.square, heading, turn.playerSquare) &&
      hasLineOfSight(turn.simulation, turn.square, turn.playerSquare);
    return canBreathe ? turn.announce(heading) : turn.step(turn.headings);
  },
};

/** The awake monsters on the player's floor act, in the order of the file. */
export function moveMonsters(simulation: Simulation): void {
  const depth = getDepth(simulation.getSquare(simulation.player));
  for (const monster of simulation.tickingEntities) {
    const square = simulation.getSquare(monster);
    if (!monster.species || square === NOWHERE || getDepth(square) !== depth) continue;
    if (getOutcome(simulation) !== 'playing') return;
    const mode = simulation.get(monster, Field.Mode);
    if (mode === Mode.WindingUp) releaseAttack(simulation, monster, monster.species.damage);
    else if (mode === Mode.Awake) {
      const turn = new MonsterTurn(simulation, monster);
      if (turn.distance <= PURSUIT_RANGE || monster.kind === 'bear')
        BEHAVIORS[monster.kind as Monster](turn);
    } else if (mode !== Mode.Dozing) recoverMonster(simulation, monster, monster.species);
  }
}

function recoverMonster(
  simulation: Simulation,
  monster: ModelEntity,
  { health }: SpeciesStats,
): void {
  const turnsLeft = simulation.get(monster, Field.Timer) - 1;
  simulation.set(monster, Field.Timer, turnsLeft);
  if (turnsLeft > 0) return;
  if (simulation.get(monster, Field.Mode) === Mode.Down) {
    simulation.set(monster, Field.Value, health);
    simulation.events?.push({
      type: 'healed',
      entity: toActor(monster),
      position: toPosition(simulation.getSquare(monster)),
      amount: health,
      health,
    });
  }
  simulation.set(monster, Field.Mode, Mode.Awake);
}
