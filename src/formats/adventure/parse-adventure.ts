import type { Grid } from '../../core/grid/grid.ts';
import { quoteText } from '../../core/text/suggest-word.ts';
import type {
  AdventureDefinition,
  AdventureEntity,
} from '../../core/world/adventure-definition.ts';
import { ENTITY_FIELDS, HERO_FIELDS } from '../../core/world/adventure-schema.ts';
import { createStaticEntity } from '../../core/world/entity.ts';
import { createIdAllocator, isReservedId } from '../../core/world/entity-ids.ts';
import { MapError } from '../../core/world/map-error.ts';
import { SCENERY_PIECES } from '../../core/world/scenery.ts';
import type { DraftEntity } from './draft-entity.ts';
import {
  ADVENTURE_FILE_VERSION,
  COMMON_ENTITY_FIELDS,
  FLOOR_FIELDS,
  getDefaultFloorName,
  HEADER_FIELDS,
  KIND_SCHEMA,
} from './file-fields.ts';
import {
  ENTITY_LIMIT_MESSAGE,
  FLOOR_LIMIT_MESSAGE,
  MAX_ADVENTURE_BYTES,
  MAX_ADVENTURE_MEGABYTES,
  MAX_ENTITY_COUNT,
  MAX_FLOOR_COUNT,
  MAX_SQUARE_COUNT,
} from './limits.ts';
import { MAP_SYMBOLS } from './map-symbols.ts';
import { type Fields, readField, readFields, requireList, requireMapping } from './read-fields.ts';
import { readFloorMap } from './read-floor-map.ts';
import { resolvePositions } from './resolve-positions.ts';
import { resolveReferences } from './resolve-references.ts';
import { type ErrorLocator, type Path, YamlSource } from './yaml-source.ts';

export type AdventureParseResult =
  { ok: true; definition: AdventureDefinition; notes: string[] } | { ok: false; error: MapError };

interface UnresolvedFloor {
  readonly name: string;
  readonly environment?: string;
  readonly grid: Grid;
  readonly drafts: readonly DraftEntity[];
}

/** Parses and validates an adventure file. An invalid one is returned as an error, not thrown. */
export const parseAdventure = (text: string): AdventureParseResult =>
  parseWith(text, readAdventure);

/**
 * Validates only each field's value, for an editor. `definition` may have no start, an entity in a
 * wall or an unknown id, and `side` and the `to` of stairs are as the file gives them.
 */
export const parseUnresolvedAdventure = (text: string): AdventureParseResult =>
  parseWith(text, (source, notes) => readUnresolvedAdventure(source, notes).definition);

function parseWith(text: string, readDefinition: typeof readAdventure): AdventureParseResult {
  if (typeof text !== 'string')
    throw new TypeError(`text has type ${typeof text}; expected a string.`);
  try {
    if (
      text.length > MAX_ADVENTURE_BYTES ||
      new TextEncoder().encode(text).length > MAX_ADVENTURE_BYTES
    )
      throw new MapError(
        `The file is too large: the limit for an adventure is ${MAX_ADVENTURE_MEGABYTES} MB.`,
      );
    const notes: string[] = [];
    if (text.includes('\ufffd'))
      notes.push('Some characters could not be read. Save the file as UTF-8.');
    return { ok: true, definition: readDefinition(new YamlSource(text), notes), notes };
  } catch (error) {
    if (error instanceof MapError) return { ok: false, error };
    throw error;
  }
}

function readAdventure(source: YamlSource, notes: string[]): AdventureDefinition {
  const { definition, drafts } = readUnresolvedAdventure(source, notes);
  resolvePositions(
    source,
    drafts,
    definition.levels.map(({ grid }) => grid),
  );
  resolveReferences(source, drafts);
  assertStartAndGoal(source, drafts);
  return definition;
}

/** `drafts` and `definition` share their entity objects. */
function readUnresolvedAdventure(
  source: YamlSource,
  notes: string[],
): { definition: AdventureDefinition; drafts: DraftEntity[] } {
  const root = requireMapping(source, [], source.value, 'an adventure');
  // A newer file may have fields that this version does not know.
  if (typeof root.version === 'number' && root.version > ADVENTURE_FILE_VERSION)
    throw source.createError(
      ['version'],
      `The file has version ${root.version}, so it needs a newer Torchstep.`,
    );
  const { $schema, torchstep, version, ...header } = readFields(source, [], root, {
    entries: HEADER_FIELDS,
    subject: 'the file',
    otherNames: ['hero', 'floors'],
  });
  const heroFields = requireMapping(source, ['hero'], root.hero ?? {}, '"hero"');
  const hero = readFields(source, ['hero'], heroFields, {
    entries: HERO_FIELDS,
    subject: '"hero"',
  });
  const floors = readFloors(source, root.floors, notes);
  const drafts = floors.flatMap((floor) => floor.drafts);
  const levels = floors.map(({ drafts: floorDrafts, ...floor }) => ({
    ...floor,
    entities: floorDrafts.map(({ entity }) => entity),
  }));
  return { definition: { kind: 'adventure', ...header, hero, levels }, drafts };
}

function readFloors(source: YamlSource, value: unknown, notes: string[]): UnresolvedFloor[] {
  const list = requireList(source, ['floors'], value);
  if (list.length === 0)
    throw source.createError(['floors'], 'Expected "floors" to list at least one floor.');
  if (list.length > MAX_FLOOR_COUNT)
    throw source.createError(['floors', MAX_FLOOR_COUNT], FLOOR_LIMIT_MESSAGE);
  const allocateId = createIdAllocator();
  let maxSquareCount = MAX_SQUARE_COUNT;
  let entityCount = 0;
  const countEntities = (count: number, path: Path): void => {
    entityCount += count;
    if (entityCount > MAX_ENTITY_COUNT) throw source.createError(path, ENTITY_LIMIT_MESSAGE);
  };
  return list.map((entry, depth) => {
    const path = ['floors', depth];
    const fields = requireMapping(source, path, entry, 'a floor');
    const header = readFields(source, path, fields, {
      entries: FLOOR_FIELDS,
      subject: 'a floor',
      otherNames: ['map', 'entities'],
    });
    const { grid, secretCount } = readFloorMap(source, [...path, 'map'], fields.map, {
      maxSquareCount,
      notes,
    });
    maxSquareCount -= grid.cells.length;
    countEntities(secretCount, [...path, 'map']);
    const drafts = requireList(source, [...path, 'entities'], fields.entities).map(
      (item, index) => {
        const entityPath = [...path, 'entities', index];
        const entityFields = requireMapping(source, entityPath, item, 'an entity');
        const entity = readEntity(source, entityPath, entityFields, depth, allocateId);
        countEntities(1 + ('holds' in entity ? entity.holds.length : 0), entityPath);
        return { entity, depth, path: entityPath };
      },
    );
    return { name: getDefaultFloorName(depth), ...header, grid, drafts };
  });
}

function readEntity(
  source: YamlSource,
  path: Path,
  fields: Fields,
  depth: number,
  allocateId: (baseId: string) => string,
): AdventureEntity {
  const kind = readKind(source, path, fields);
  const {
    at: [x, y],
    id,
    ...values
  } = readFields(source, path, fields, {
    entries: { ...COMMON_ENTITY_FIELDS, ...ENTITY_FIELDS[kind] },
    subject: `this ${kind}`,
    otherNames: ['kind'],
  });
  if (id !== undefined && isReservedId(id))
    throw source.createError(
      [...path, 'id'],
      `The id ${quoteText(id)} is reserved: an id cannot be "player", or contain @ or /.`,
    );
  const entityId = id ?? allocateId(createStaticEntity(kind, { x, y, depth }).id);
  return { kind, id: entityId, x, y, ...values } as AdventureEntity;
}

/** The kinds whose variant is a field. Authors often write the variant as the kind. */
const VARIANT_FIELDS = [
  ['monster', 'species', ENTITY_FIELDS.monster.species.options],
  ['item', 'item', ENTITY_FIELDS.item.item.options],
  ['scenery', 'piece', SCENERY_PIECES],
] as const;
const ANY_ENTITY_NAMES = [
  ...new Set(
    [{ kind: 0 }, COMMON_ENTITY_FIELDS, ...Object.values(ENTITY_FIELDS)].flatMap(Object.keys),
  ),
];

function readKind(source: YamlSource, path: Path, fields: Fields): AdventureEntity['kind'] {
  const word = typeof fields.kind === 'string' ? fields.kind.toLowerCase() : '';
  for (const [kind, field, variants] of VARIANT_FIELDS) {
    if (variants.some((variant) => variant === word))
      throw source.createError(
        [...path, 'kind'],
        `Unknown value "${word}" for "kind". Did you mean "kind: ${kind}, ${field}: ${word}"?`,
      );
  }
  const symbol = MAP_SYMBOLS.find(({ name }) => name === word)?.symbol;
  if (symbol)
    throw source.createError(
      [...path, 'kind'],
      `Unknown value "${word}" for "kind". Draw it in "map", with "${symbol}".`,
    );
  // Reports a misspelled `kind` field as such.
  if (fields.kind === undefined)
    readFields(source, path, fields, {
      entries: {},
      subject: 'an entity',
      otherNames: ANY_ENTITY_NAMES,
    });
  return readField(source, [...path, 'kind'], fields.kind, KIND_SCHEMA, 'an entity');
}

export function assertStartAndGoal(source: ErrorLocator, drafts: readonly DraftEntity[]): void {
  const listPath = ['floors', 0, 'entities'];
  const [start, secondStart] = drafts.filter(({ entity }) => entity.kind === 'start');
  if (!start)
    throw source.createError(
      listPath,
      'Expected a start, such as "- { kind: start, at: [1, 1] }", but there is none.',
    );
  if (secondStart)
    throw source.createError(
      secondStart.path,
      `Expected one start, but there is another on line ${source.locatePath(start.path).line}.`,
    );
  const hasGoal = drafts.some(
    ({ entity }) =>
      entity.kind === 'exit' ||
      entity.kind === 'treasure' ||
      ('holds' in entity && entity.holds.includes('treasure')),
  );
  if (!hasGoal)
    throw source.createError(listPath, 'There is no way to win: add an exit or some treasure.');
}
