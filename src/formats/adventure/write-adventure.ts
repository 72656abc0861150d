import * as v from 'valibot';
import { Document, isMap, isSeq, Scalar, visit } from 'yaml';
import { isSamePoint } from '../../core/grid/direction.ts';
import type { Grid } from '../../core/grid/grid.ts';
import type {
  AdventureDefinition,
  AdventureEntity,
} from '../../core/world/adventure-definition.ts';
import { ENTITY_FIELDS, HERO_FIELDS } from '../../core/world/adventure-schema.ts';
import { isReservedId, RESERVED_ID_CHARACTERS } from '../../core/world/entity-ids.ts';
import { listEntities } from '../../core/world/list-entities.ts';
import { ADVENTURE_FILE_VERSION, getDefaultFloorName } from './file-fields.ts';
import { MAP_SYMBOLS } from './map-symbols.ts';

/** Not `^` and `$`, which also match at a U+2028 inside a note's text. */
const ENTITY_LINE_PATTERN = /(\n +- )\{([^\n]*)\}(?=\n)/g;

const CODES_BY_CELL = new Uint8Array(256).fill('.'.charCodeAt(0));
for (const { symbol, cell } of MAP_SYMBOLS) CODES_BY_CELL[cell] = symbol.charCodeAt(0);

/** Returns the YAML of `definition`: one line for each entity, without the fields that are defaults. */
export function writeAdventure(definition: AdventureDefinition): string {
  const fileIds = chooseFileIds(definition);
  const hero = omitDefaults(HERO_FIELDS, definition.hero);
  const document = new Document(
    {
      torchstep: 'adventure',
      version: ADVENTURE_FILE_VERSION,
      title: definition.title,
      story: definition.story,
      gm: definition.gm,
      hero: Object.keys(hero).length > 0 ? hero : undefined,
      floors: definition.levels.map(({ name, environment, grid, entities }, depth) => ({
        name: name === getDefaultFloorName(depth) ? undefined : name,
        environment,
        map: Object.assign(new Scalar(writeRows(grid)), { type: Scalar.BLOCK_LITERAL }),
        entities: entities.map((entity) => toFileEntity(entity, fileIds)),
      })),
    },
    { aliasDuplicateObjects: false },
  );
  addComments(document, definition);
  visit(document, {
    Pair(_, { key, value }) {
      const name = String(key);
      if (name === 'items' && isSeq(value)) value.flow = true;
      if (name !== 'entities' || !isSeq(value)) return;
      for (const item of value.items) if (isMap(item)) item.flow = true;
    },
    Scalar(_, node) {
      // A plain scalar would continue on further lines, and cannot have an escape sequence.
      if (!node.type && /[\n\u00a0]/.test(String(node.value))) node.type = Scalar.QUOTE_DOUBLE;
    },
  });
  return document
    .toString({ lineWidth: 0, flowCollectionPadding: false, doubleQuotedAsJSON: true })
    .replaceAll('\u00a0', '\\u00a0')
    .replace(ENTITY_LINE_PATTERN, '$1{ $2 }');
}

/** Writes the `comment` that the editor keeps on the file, a floor or an entity, above it. */
function addComments(document: Document, definition: AdventureDefinition): void {
  const addComment = (owner: object, path: readonly (string | number)[]): void => {
    const node = 'comment' in owner && document.getIn(path, true);
    if (isMap(node)) node.commentBefore = Object(owner).comment;
  };
  addComment(definition, []);
  definition.levels.forEach((floor, depth) => {
    addComment(floor, ['floors', depth]);
    for (const [index, entity] of floor.entities.entries())
      addComment(entity, ['floors', depth, 'entities', index]);
  });
}

function writeRows({ width, height, cells }: Grid): string {
  const symbols = new TextDecoder().decode(cells.map((cell) => CODES_BY_CELL[cell] as number));
  let text = '';
  for (let y = height - 1; y >= 0; y--) text += `${symbols.slice(y * width, (y + 1) * width)}\n`;
  return text;
}

/** Maps each entity's id to the one to write. A reserved id is omitted, or renamed if it is needed. */
function chooseFileIds({ levels }: AdventureDefinition): Map<string, string> {
  const placed = listEntities({ levels });
  const placedById = new Map(placed.map((entry) => [entry.entity.id, entry]));
  const fileIds = new Map(
    [...placedById.keys()].filter((id) => !isReservedId(id)).map((id) => [id, id]),
  );
  const usedIds = new Set(fileIds.keys());
  const requireId = (id: string): void => {
    if (fileIds.has(id) || !placedById.has(id)) return;
    const baseId = id.replace(RESERVED_ID_CHARACTERS, '-').replaceAll(',', '-');
    let suffix = 1;
    while (usedIds.has(`${baseId}-${suffix}`)) suffix++;
    usedIds.add(`${baseId}-${suffix}`);
    fileIds.set(id, `${baseId}-${suffix}`);
  };
  for (const { entity, depth } of placed) {
    if ('targets' in entity) entity.targets.forEach(requireId);
    const other = entity.kind === 'stairs' ? placedById.get(entity.to ?? '') : undefined;
    if (!other || fileIds.has(entity.id)) continue;
    const isImplicit = Math.abs(other.depth - depth) === 1 && isSamePoint(other.entity, entity);
    if (!isImplicit) requireId(other.entity.id);
  }
  return fileIds;
}

function toFileEntity(entity: AdventureEntity, fileIds: ReadonlyMap<string, string>): object {
  const fields = omitDefaults(ENTITY_FIELDS[entity.kind], entity);
  if ('targets' in entity && fields.targets)
    fields.targets = entity.targets.map((id) => fileIds.get(id) ?? id);
  if (entity.kind === 'stairs' && entity.to !== undefined && isReservedId(entity.to))
    fields.to = fileIds.get(entity.to);
  const { kind, x, y } = entity;
  const { species, item, piece } = fields;
  return { kind, at: [x, y], id: fileIds.get(entity.id), species, item, piece, ...fields };
}

function omitDefaults(entries: v.ObjectEntries, values: object): Record<string, unknown> {
  const fields = Object.entries(entries).flatMap(([name, schema]) => {
    const value = Object(values)[name];
    const isDefault = JSON.stringify(value) === JSON.stringify(v.getDefault(schema));
    return value === undefined || isDefault ? [] : [[name, value]];
  });
  return Object.fromEntries(fields);
}
