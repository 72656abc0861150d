// Immutable updates of an adventure's entities. They keep every reference between entities valid.

import type { AdventureEntity, PlacedEntity } from '../../core/world/adventure-definition.ts';
import { isReservedId } from '../../core/world/entity-ids.ts';
import { listEntities } from '../../core/world/list-entities.ts';
import type { AdventureDraft, DraftFloor } from '../document/draft.ts';
import { EditError } from '../document/edit-error.ts';
import type { FieldValues } from '../document/field-descriptors.ts';

export function findEntity(
  { levels }: AdventureDraft,
  id: string | undefined,
): PlacedEntity | undefined {
  for (const [depth, { entities }] of levels.entries()) {
    const entity = entities.find((candidate) => candidate.id === id);
    if (entity) return { entity, depth };
  }
  return undefined;
}

export function updateFloor(
  draft: AdventureDraft,
  depth: number,
  fields: Partial<DraftFloor>,
): AdventureDraft {
  const levels = draft.levels.map((floor, index) =>
    index === depth ? { ...floor, ...fields } : floor,
  );
  return { ...draft, levels };
}

/** Removes each entity for which `transform` returns undefined. Unchanged parts keep their identity. */
export function mapEntities(
  draft: AdventureDraft,
  transform: (entity: AdventureEntity, depth: number) => AdventureEntity | undefined,
): AdventureDraft {
  const levels = draft.levels.map((floor, depth) => {
    const entities = floor.entities.map((entity) => transform(entity, depth));
    if (entities.every((entity, index) => entity === floor.entities[index])) return floor;
    return { ...floor, entities: entities.filter((entity) => entity !== undefined) };
  });
  return levels.every((floor, depth) => floor === draft.levels[depth])
    ? draft
    : { ...draft, levels };
}

export const updateEntity = (
  draft: AdventureDraft,
  id: string,
  fields: FieldValues,
): AdventureDraft =>
  mapEntities(draft, (entity) => (entity.id === id ? { ...entity, ...fields } : entity));

/** Replaces each id that `entity` refers to, or drops it if `getNewId` returns undefined. */
export function mapReferences(
  entity: AdventureEntity,
  getNewId: (id: string) => string | undefined,
): AdventureEntity {
  if (entity.kind === 'stairs' && entity.to !== undefined && getNewId(entity.to) !== entity.to)
    return { ...entity, to: getNewId(entity.to) };
  if (!('targets' in entity) || entity.targets.every((id) => getNewId(id) === id)) return entity;
  return { ...entity, targets: entity.targets.flatMap((id) => getNewId(id) ?? []) };
}

/** Also removes the other end of any stairs, which would lead nowhere. */
export function removeEntities(draft: AdventureDraft, ids: ReadonlySet<string>): AdventureDraft {
  if (ids.size === 0) return draft;
  return mapEntities(draft, (entity) =>
    ids.has(entity.id) || (entity.kind === 'stairs' && ids.has(entity.to ?? ''))
      ? undefined
      : mapReferences(entity, (id) => (ids.has(id) ? undefined : id)),
  );
}

/**
 * Returns an allocator of unused ids. A named id, such as `gate-1`, is written to the file.
 * An anonymous one is reserved, so the file omits it.
 */
export function createIdFactory(draft: AdventureDraft): (kind: string, isNamed: boolean) => string {
  const usedIds = new Set(listEntities(draft).map(({ entity }) => entity.id));
  const lastNumbers = new Map<string, number>();
  return (kind, isNamed) => {
    const prefix = kind + (isNamed ? '-' : '@');
    let number = (lastNumbers.get(prefix) ?? 0) + 1;
    while (usedIds.has(prefix + number)) number++;
    lastNumbers.set(prefix, number);
    return prefix + number;
  };
}

export function renameEntity(draft: AdventureDraft, oldId: string, newId: string): AdventureDraft {
  return mapEntities(draft, (entity) =>
    mapReferences(entity.id === oldId ? { ...entity, id: newId } : entity, (id) =>
      id === oldId ? newId : id,
    ),
  );
}

/** Returns the id that `entity` gets if the user types `text`. Empty text makes it anonymous. */
export function resolveTypedId(
  draft: AdventureDraft,
  entity: AdventureEntity,
  text: string,
): string {
  const id = text.trim();
  if (id === '') return createIdFactory(draft)(entity.kind, false);
  if (isReservedId(id)) throw new EditError('An id cannot be "player", or contain @ or /.');
  if (id !== entity.id && findEntity(draft, id))
    throw new EditError(`The id "${id}" is already used.`);
  return id;
}

/** Swaps a monster with the one that acts before it (-1) or after it (1) on its floor. */
export function reorderMonster(
  draft: AdventureDraft,
  { entity, depth }: PlacedEntity,
  offset: -1 | 1,
): AdventureDraft {
  const monsters = listMonsters(draft, depth);
  const other = monsters[monsters.indexOf(entity) + offset];
  if (!other) return draft;
  return mapEntities(draft, (each) => (each === entity ? other : each === other ? entity : each));
}

/** In the order in which they act. */
export const listMonsters = (draft: AdventureDraft, depth: number): AdventureEntity[] =>
  draft.levels[depth]?.entities.filter(({ kind }) => kind === 'monster') ?? [];
