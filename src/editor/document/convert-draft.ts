// Makes an adventure of a maze or a key dungeon that is being edited. Unlike `convertToAdventure`,
// it keeps what cannot be reached yet, and adds no exit.

import * as v from 'valibot';
import { isSamePoint } from '../../core/grid/direction.ts';
import { findCells, type Grid, getCellIndex, PRIZE_CELLS, Terrain } from '../../core/grid/grid.ts';
import type { AdventureEntity } from '../../core/world/adventure-definition.ts';
import { HERO_FIELDS } from '../../core/world/adventure-schema.ts';
import {
  createAdventureEntity,
  type EntityTemplate,
} from '../../core/world/create-adventure-entity.ts';
import { createStaticEntity } from '../../core/world/entity.ts';
import { MapError } from '../../core/world/map-error.ts';
import { getDefaultFloorName } from '../../formats/adventure/file-fields.ts';
import { ENTITY_LIMIT_MESSAGE, MAX_ENTITY_COUNT } from '../../formats/adventure/limits.ts';
import { convertToAdventure } from '../../formats/import/convert-to-adventure.ts';
import {
  type AdventureDraft,
  BRUSH_CELLS,
  getStartPose,
  type MapDraft,
  toWorldDefinition,
} from './draft.ts';
import { EditError } from './edit-error.ts';

const TEMPLATE_BY_CELL = new Map<number, EntityTemplate>([
  [BRUSH_CELLS.treasure, { kind: 'treasure' }],
  [BRUSH_CELLS.goal, { kind: 'exit' }],
  [BRUSH_CELLS.door, { kind: 'door', key: 'round' }],
  [BRUSH_CELLS.doorway, { kind: 'archway' }],
]);

/** Returns a new grid, on which the doors, treasure and goals of `source` are entities. */
export function convertCells(source: Grid): { grid: Grid; entities: AdventureEntity[] } {
  const entities = [...TEMPLATE_BY_CELL].flatMap(([cell, template]) =>
    findCells(source, [cell], MAX_ENTITY_COUNT + 1).map((square) =>
      createAdventureEntity(
        template,
        createStaticEntity(template.kind, { ...square, depth: 0 }).id,
        square,
      ),
    ),
  );
  if (entities.length > MAX_ENTITY_COUNT) throw new EditError(ENTITY_LIMIT_MESSAGE);
  const cells = source.cells.slice();
  for (const { x, y } of entities) cells[y * source.width + x] = Terrain.Floor;
  return { grid: { ...source, cells }, entities };
}

/** Gives fixed squares to the keys and gems that a key dungeon places at random. */
function placeRandomItems(draft: MapDraft): AdventureEntity[] {
  if (draft.keyCount + draft.gemCount === 0) return [];
  const cells = draft.grid.cells.map((cell) => (PRIZE_CELLS.includes(cell) ? Terrain.Floor : cell));
  try {
    const { definition } = convertToAdventure({
      world: toWorldDefinition({ ...draft, grid: { ...draft.grid, cells } }),
    });
    return definition.levels
      .flatMap(({ entities }) => entities)
      .filter(({ kind }) => kind === 'item' || kind === 'treasure')
      .map((entity) => ({ ...entity, id: `${entity.id}/random` }));
  } catch (error) {
    throw error instanceof MapError ? new EditError(error.message) : error;
  }
}

export function convertDraft(draft: MapDraft): AdventureDraft {
  const { title = '', environment, start } = draft;
  const { grid, entities: cellEntities } = convertCells(draft.grid);
  grid.cells[getCellIndex(grid, start)] = Terrain.Floor;
  const { facing } = getStartPose(draft, start);
  const entities = [
    createAdventureEntity({ kind: 'start', facing }, 'start@1', start),
    ...cellEntities.filter((entity) => entity.kind !== 'exit' || !isSamePoint(entity, start)),
    ...placeRandomItems(draft),
  ];
  return {
    kind: 'adventure',
    title,
    hero: v.parse(v.object(HERO_FIELDS), {}),
    levels: [{ name: getDefaultFloorName(0), environment, grid, entities }],
    unparsedText: null,
  };
}
