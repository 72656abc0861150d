import { isHazard } from '../../core/world/ground.ts';
import type { ModelEntity, ModelKind } from '../../games/adventure/rules/model.ts';
import type { Square } from '../../games/adventure/rules/square.ts';
import type { TableWorld } from './table-world.ts';

const BARRIER_KINDS: readonly ModelKind[] = ['door', 'gate', 'cracked-wall'];

const isOpenHole = (world: TableWorld, entity: ModelEntity): boolean =>
  (entity.kind === 'pit' && !world.isActive(entity)) ||
  (entity.kind === 'trapdoor' && world.isActive(entity));

export const findOpenHole = (world: TableWorld, square: Square): ModelEntity | undefined =>
  world.getApparentEntities(square).find((entity) => isOpenHole(world, entity));

/** Returns what visibly fills `square`. */
export const findObstacle = (world: TableWorld, square: Square): ModelEntity | undefined =>
  world
    .getApparentEntities(square)
    .find(
      (entity) =>
        entity.isSolid ||
        entity.category === 'occupant' ||
        (BARRIER_KINDS.includes(entity.kind) && !world.isActive(entity)),
    );

/** True if the game master can put the party or a monster on `square`. Holes are allowed. */
export const isVacant = (world: TableWorld, square: Square): boolean =>
  world.isOnMap(square) &&
  square !== world.party.square &&
  world.getTile(square) !== 'wall' &&
  !findObstacle(world, square);

export const isWalkable = (world: TableWorld, square: Square): boolean =>
  isVacant(world, square) && !isHazard(world.getGround(square)) && !findOpenHole(world, square);
