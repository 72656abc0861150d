import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import type { Plugin } from 'vite';
import { ENTITY_FIELDS, HERO_FIELDS } from '../../src/core/world/adventure-schema.ts';
import {
  COMMON_ENTITY_FIELDS,
  FLOOR_FIELDS,
  HEADER_FIELDS,
} from '../../src/formats/adventure/file-fields.ts';
import { MAX_ENTITY_COUNT, MAX_FLOOR_COUNT } from '../../src/formats/adventure/limits.ts';
import { MAP_SYMBOL_LIST } from '../../src/formats/adventure/map-symbols.ts';

/** Builds the JSON Schema of an adventure file from the tables that its parser reads. */
export function createAdventureJsonSchema(): JsonSchema {
  const entity = v.variant(
    'kind',
    Object.entries(ENTITY_FIELDS).map(([kind, fields]) =>
      v.strictObject({ kind: v.literal(kind), ...COMMON_ENTITY_FIELDS, ...fields }),
    ),
  );
  const floor = v.strictObject({
    ...FLOOR_FIELDS,
    map: v.pipe(
      v.union([v.string(), v.array(v.string())]),
      v.description(`The rows, from the top. Each square is ${MAP_SYMBOL_LIST}.`),
    ),
    entities: v.optional(v.pipe(v.array(entity), v.maxLength(MAX_ENTITY_COUNT))),
  });
  const file = v.strictObject({
    ...HEADER_FIELDS,
    hero: v.optional(v.strictObject(HERO_FIELDS)),
    floors: v.pipe(v.array(floor), v.minLength(1), v.maxLength(MAX_FLOOR_COUNT)),
  });
  return toJsonSchema(v.pipe(file, v.title('A Torchstep adventure')));
}

/** Adds the schema to the built site, from which the package also exports it. */
export function emitAdventureJsonSchema(): Plugin {
  return {
    name: 'torchstep:adventure-json-schema',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle() {
      const source = JSON.stringify(createAdventureJsonSchema());
      this.emitFile({ type: 'asset', fileName: 'adventure.schema.json', source });
    },
  };
}
