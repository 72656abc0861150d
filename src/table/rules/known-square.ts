// The only conversion from the true state to what the players receive. It copies fields by name,
// so a field that is added to an adventure is not sent until it is listed here.

import type { EntityKind } from '../../core/world/entity-kinds.ts';
import type { WorldObject } from '../../core/world/world-object.ts';
import { OBJECTLESS_KINDS } from '../../games/adventure/rules/level-view.ts';
import { isDrop, type ModelEntity } from '../../games/adventure/rules/model.ts';
import { type Square, toDirection } from '../../games/adventure/rules/square.ts';
import type { KnownSquare } from './table-state.ts';
import type { TableWorld } from './table-world.ts';

/** A `maxHealth` of 0 draws no health bar. */
export const IDLE_CREATURE: WorldObject['creature'] = {
  status: 'awake',
  health: 0,
  maxHealth: 0,
  damage: 0,
  counterDamage: 0,
  carriedKinds: [],
};

const hasObject = ({ kind }: ModelEntity): boolean => !OBJECTLESS_KINDS.has(kind);

/**
 * An id of the file could name a secret, and an index would count them. So an id is derived from a
 * square that the party has seen: for a block, the one that it was pushed from.
 */
export const createObjectId = (kind: string, square: Square, ordinal = 0): string =>
  `${kind}@${square}#${ordinal}`;

export function toApparentObject(world: TableWorld, entity: ModelEntity, id: string): WorldObject {
  const { kind, name, heading, corner } = entity;
  return {
    id,
    kind: kind as EntityKind,
    facing: heading < 0 ? undefined : toDirection(heading),
    isActive: world.isActive(entity),
    ...(name && { name }),
    ...(corner && { corner }),
    ...(kind === 'pit' && isDrop(entity) && { isDrop: true }),
    ...(entity.species && { creature: IDLE_CREATURE }),
  };
}

/** Returns `square` as it appears now. */
export function observeSquare(world: TableWorld, square: Square): KnownSquare {
  const tile = world.getTile(square);
  const ground = tile === 'wall' ? undefined : world.getGround(square);
  // Sorted, so that not even the order of the file is sent.
  const entities = world
    .getApparentEntities(square)
    .filter(hasObject)
    .sort((a, b) => Number(a.kind > b.kind) - Number(a.kind < b.kind));
  const objects = entities.map((entity, index) => {
    const { kind, home } = entity;
    const ordinal = entities.slice(0, index).filter((other) => other.kind === kind).length;
    const id = createObjectId(kind, kind === 'block' ? home : square, ordinal);
    return toApparentObject(world, entity, id);
  });
  return ground ? { tile, ground, objects } : { tile, objects };
}

/** A monster is known only while it is in sight. */
export const omitCreatures = (known: KnownSquare): KnownSquare => ({
  ...known,
  objects: known.objects.filter(({ creature }) => !creature),
});

const isSameObject = (a: WorldObject, b: WorldObject | undefined): boolean =>
  a.id === b?.id && a.isActive === b.isActive && a.facing === b.facing && a.name === b.name;

export function isSameKnownSquare(a: KnownSquare | undefined, b: KnownSquare | undefined): boolean {
  if (!a || !b) return a === b;
  return (
    a.tile === b.tile &&
    a.objects.length === b.objects.length &&
    a.objects.every((object, index) => isSameObject(object, b.objects[index]))
  );
}
