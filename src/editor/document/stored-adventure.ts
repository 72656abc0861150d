// The `draft` of a version 2 record. Its fields have the names and values of the adventure file's,
// whose format is frozen. Objects are strict, so that a later release's field is never dropped.

import * as v from 'valibot';
import type { AdventureEntity } from '../../core/world/adventure-definition.ts';
import {
  ENTITY_FIELDS,
  HERO_FIELDS,
  POINT_SCHEMA,
  STORY_FIELDS,
} from '../../core/world/adventure-schema.ts';
import { FLOOR_FIELDS, getDefaultFloorName } from '../../formats/adventure/file-fields.ts';
import { MAP_SYMBOLS } from '../../formats/adventure/map-symbols.ts';
import type { AdventureDraft } from './draft.ts';
import { createGridSchema, toStoredGrid } from './stored-grid.ts';

const COMMENT_FIELD = { comment: v.optional(v.string()) };

const ENTITY_SCHEMA = v.variant(
  'kind',
  Object.entries(ENTITY_FIELDS).map(([kind, fields]) =>
    v.strictObject({
      ...(fields as object),
      ...COMMENT_FIELD,
      kind: v.literal(kind),
      id: v.string(),
      at: POINT_SCHEMA,
    }),
  ),
);

const FLOOR_SCHEMA = v.strictObject({
  ...FLOOR_FIELDS,
  ...COMMENT_FIELD,
  grid: createGridSchema(MAP_SYMBOLS.map(({ cell }) => cell)),
  entities: v.array(ENTITY_SCHEMA),
});

export const STORED_ADVENTURE_SCHEMA = v.strictObject({
  ...STORY_FIELDS,
  ...COMMENT_FIELD,
  hero: v.strictObject(HERO_FIELDS),
  floors: v.pipe(v.array(FLOOR_SCHEMA), v.minLength(1)),
  unread: v.nullable(v.string()),
});

/** Copies `comment`, and the fields that `entries` names, unless they are undefined. */
function pickFields(entries: v.ObjectEntries, values: object): object {
  const fields: Record<string, unknown> = {};
  for (const name of [...Object.keys(entries), 'comment'])
    if (Object(values)[name] !== undefined) fields[name] = Object(values)[name];
  return fields;
}

export function toStoredAdventure(
  draft: AdventureDraft,
): v.InferInput<typeof STORED_ADVENTURE_SCHEMA> {
  return {
    ...pickFields(STORY_FIELDS, draft),
    hero: pickFields(HERO_FIELDS, draft.hero),
    floors: draft.levels.map((floor) => ({
      ...pickFields(FLOOR_FIELDS, floor),
      grid: toStoredGrid(floor.grid),
      entities: floor.entities.map((entity) => ({
        kind: entity.kind,
        id: entity.id,
        at: [entity.x, entity.y],
        ...pickFields(ENTITY_FIELDS[entity.kind], entity),
      })),
    })),
    unread: draft.unparsedText,
  };
}

export function fromStoredAdventure(
  { floors, unread, ...fields }: v.InferOutput<typeof STORED_ADVENTURE_SCHEMA>,
  title: string,
): AdventureDraft {
  const levels = floors.map((floor, depth) => ({
    ...floor,
    name: floor.name ?? getDefaultFloorName(depth),
    entities: floor.entities.map(
      ({ at: [x, y], ...entity }) => ({ ...entity, x, y }) as AdventureEntity,
    ),
  }));
  return { ...fields, kind: 'adventure', title, levels, unparsedText: unread };
}
