// What pits, open trapdoors, lava and chasms do to the entities on them.

import { destroyEntity } from './damage.ts';
import type { ModelEntity } from './model.ts';
import { transportEntity } from './movement.ts';
import {
  canEnter,
  findHole,
  findSolid,
  getOccupant,
  isFinishedPlayer,
  isReservedForPlayer,
} from './queries.ts';
import { setActive } from './signals.ts';
import type { Simulation } from './simulation.ts';
import { NOWHERE, type Square } from './square.ts';

/** Does nothing unless `square` has an open hole. */
export function dropIntoHole(simulation: Simulation, square: Square): void {
  const hole = findHole(simulation, square);
  if (!hole) return;
  for (const entity of simulation.getEntities(square)) {
    const { category, kind } = entity;
    if (category === 'fixture' || category === 'fire' || isFinishedPlayer(simulation, entity))
      continue;
    if (hole.destination !== NOWHERE) {
      landBelow(simulation, entity, hole.destination);
      continue;
    }
    destroyEntity(simulation, entity, 'fall');
    if (kind === 'block' && hole.kind === 'pit') {
      setActive(simulation, hole, true);
      return;
    }
  }
}

/** An occupant crushes a creature on `square`. Nothing falls while something else is in its way. */
function landBelow(simulation: Simulation, entity: ModelEntity, square: Square): void {
  if (entity.category === 'item') {
    if (findSolid(simulation, square)?.category !== 'fixture')
      transportEntity(simulation, entity, square, 'fell');
    return;
  }
  if (entity !== simulation.player && isReservedForPlayer(simulation, square)) return;
  const occupant = getOccupant(simulation, square);
  if (occupant && occupant.kind !== 'block' && !isFinishedPlayer(simulation, occupant))
    destroyEntity(simulation, occupant, 'smash');
  if (canEnter(simulation, entity, square)) transportEntity(simulation, entity, square, 'fell');
}
