// Questions about a square, which change nothing.

import type { ItemKind } from '../../../core/world/entity-kinds.ts';
import { getHazard, type Hole, isWall, type ModelEntity, type ModelKind } from './model.ts';
import { Field, Mode, type Simulation } from './simulation.ts';
import { BELT, NOWHERE, type Square } from './square.ts';

export function findEntity(
  simulation: Simulation,
  square: Square,
  kind: ModelKind,
): ModelEntity | undefined {
  for (const entity of simulation.getEntities(square)) if (entity.kind === kind) return entity;
  return undefined;
}

export function getOccupant(simulation: Simulation, square: Square): ModelEntity | undefined {
  for (const entity of simulation.getEntities(square))
    if (entity.category === 'occupant') return entity;
  return undefined;
}

export const findHeldItem = (simulation: Simulation, kind: ItemKind): ModelEntity | undefined =>
  findEntity(simulation, BELT, kind);

const isShut = (simulation: Simulation, entity: ModelEntity): boolean =>
  (entity.kind === 'door' || entity.kind === 'secret-passage' || entity.kind === 'cracked-wall') &&
  !simulation.isActive(entity);

export function isOpaque(simulation: Simulation, square: Square): boolean {
  for (const entity of simulation.getEntities(square)) if (isShut(simulation, entity)) return true;
  return isWall(simulation.model, square);
}

/** True for a wall and for an undiscovered secret passage, which no event may tell apart. */
export function isApparentWall(simulation: Simulation, square: Square): boolean {
  const secret = findEntity(simulation, square, 'secret-passage');
  return secret ? !simulation.isActive(secret) : isWall(simulation.model, square);
}

/** Returns what stops a missile on `square`, other than a wall. */
export function findSolid(simulation: Simulation, square: Square): ModelEntity | undefined {
  for (const entity of simulation.getEntities(square)) {
    if (entity.category === 'occupant' || entity.isSolid || isShut(simulation, entity))
      // A door in a secret passage does not exist for the player until the passage is found.
      return entity.kind === 'door' && isApparentWall(simulation, square)
        ? findEntity(simulation, square, 'secret-passage')
        : entity;
  }
  return undefined;
}

/** Returns what stops a step onto `square`, other than a wall. */
export function findObstacle(simulation: Simulation, square: Square): ModelEntity | undefined {
  const gate = findEntity(simulation, square, 'gate');
  return gate && !simulation.isActive(gate) ? gate : findSolid(simulation, square);
}

export const isPassable = (simulation: Simulation, square: Square): boolean =>
  !findObstacle(simulation, square) && !isWall(simulation.model, square);

/** Returns lava, a chasm, an open trapdoor, or a pit that no block has filled. */
export function findHole(simulation: Simulation, square: Square): Hole | undefined {
  const hazard = getHazard(simulation.model, square);
  if (hazard) return { kind: hazard, destination: NOWHERE };
  for (const entity of simulation.getEntities(square)) {
    if (
      entity.kind === 'pit'
        ? !simulation.isActive(entity)
        : entity.kind === 'trapdoor' && simulation.isActive(entity)
    )
      return entity;
  }
  return undefined;
}

export const isStairs = ({ kind }: ModelEntity): boolean =>
  kind === 'stairs-up' || kind === 'stairs-down';

/** Only the player takes stairs and exits. */
export const isReservedForPlayer = (simulation: Simulation, square: Square): boolean =>
  simulation.getEntities(square).some((entity) => entity.kind === 'exit' || isStairs(entity));

/** True if a monster or a block can be on `square`. */
export const canOccupy = (simulation: Simulation, square: Square): boolean =>
  isPassable(simulation, square) && !isReservedForPlayer(simulation, square);

export const canEnter = (simulation: Simulation, occupant: ModelEntity, square: Square): boolean =>
  occupant === simulation.player ? isPassable(simulation, square) : canOccupy(simulation, square);

export type AdventureOutcome = 'playing' | 'won' | 'dead';

export function getOutcome(simulation: Simulation): AdventureOutcome {
  const { player } = simulation;
  if (simulation.get(player, Field.Value) === 0) return 'dead';
  return simulation.get(player, Field.Mode) === Mode.Won ? 'won' : 'playing';
}

/** True if `entity` is the player, and has won or died. Nothing affects it then. */
export const isFinishedPlayer = (simulation: Simulation, entity: ModelEntity): boolean =>
  entity === simulation.player && getOutcome(simulation) !== 'playing';

export const countHeldTreasure = (simulation: Simulation): number => simulation.heldTreasureCount;

/** True for a monster whose attack breaks a cracked wall. */
export const isSmasher = ({ kind }: ModelEntity): boolean => kind === 'ogre' || kind === 'minotaur';
