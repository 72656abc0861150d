import {
  GOAL_CELLS,
  type Grid,
  getCell,
  getTerrain,
  hasAnyCell,
  Item,
  stripPlacedItem,
  Terrain,
} from '../grid/grid.ts';
import type {
  AdventureDefinition,
  AdventureEntity,
  AdventureEntityKind,
} from './adventure-definition.ts';
import { ENTITY_FIELDS, getSecrecy } from './adventure-schema.ts';
import { createAdventureEntity, type EntityTemplate } from './create-adventure-entity.ts';
import { hideSecretAreas, isHidden } from './hide-secret-areas.ts';
import { listEntities } from './list-entities.ts';

/** Whether each kind is on the players' copy: architecture is, but traps and contents are not. */
const IS_PUBLIC_KIND: Readonly<Record<AdventureEntityKind, boolean>> = {
  start: true,
  exit: true,
  stairs: true,
  steps: true,
  door: true,
  gate: true,
  archway: true,
  lever: true,
  button: true,
  block: true,
  brazier: true,
  'cracked-wall': true,
  scenery: true,
  room: true,
  plate: false,
  pit: false,
  trapdoor: false,
  teleporter: false,
  spikes: false,
  launcher: false,
  note: false,
  item: false,
  chest: false,
  treasure: false,
  monster: false,
};

/**
 * Returns the players' copy of `definition`, which is for drawing, and need not be playable. Its
 * floors keep their sizes and depths. A floor that is wholly secret is all wall, and has no name.
 */
export function removeSecrets(definition: AdventureDefinition): AdventureDefinition {
  const { title, story, levels } = definition;
  const grids = hideSecretAreas(levels);
  const publicEntities = levels.map(({ entities }, depth) =>
    entities.filter(
      (entity) =>
        IS_PUBLIC_KIND[entity.kind] &&
        !isHidden(entity) &&
        getCell(grids[depth] as Grid, entity.x, entity.y) !== Terrain.Wall,
    ),
  );
  // An author's id, such as `false-exit`, may itself be a secret.
  const publicIds = new Map(publicEntities.flat().map(({ id }, index) => [id, `e${index}`]));
  const depthsById = new Map(
    listEntities(definition).map(({ entity, depth }) => [entity.id, depth]),
  );

  const toPublicEntity = (entity: AdventureEntity, depth: number): AdventureEntity => {
    const template: Record<string, unknown> = { kind: entity.kind };
    for (const [name, schema] of Object.entries<object>(ENTITY_FIELDS[entity.kind]))
      if (name in entity && !getSecrecy(schema)) template[name] = Object(entity)[name];
    if (entity.kind === 'stairs' && entity.to !== undefined) {
      template.to = publicIds.get(entity.to);
      if (!template.to) template.leads = (depthsById.get(entity.to) ?? 0) < depth ? 'up' : 'down';
    }
    const id = publicIds.get(entity.id) as string;
    return createAdventureEntity(template as EntityTemplate, id, entity);
  };

  return {
    kind: 'adventure',
    title,
    story,
    hero: definition.hero,
    levels: levels.map(({ name, environment }, depth) => {
      const grid = removeCellSecrets(grids[depth] as Grid);
      if (grid.cells.every((cell) => cell === Terrain.Wall))
        return { name: '', grid, entities: [] };
      const entities = (publicEntities[depth] ?? []).map((entity) => toPublicEntity(entity, depth));
      return { name, environment, grid, entities };
    }),
  };
}

/** Removes a crawl's locks and items. The treasure of a maze without a goal stays, as its goal. */
function removeCellSecrets(grid: Grid): Grid {
  const hasGoal = hasAnyCell(grid, GOAL_CELLS);
  const cells = grid.cells.map((cell) => {
    if (getTerrain(cell) === Terrain.LockedDoor) return Terrain.OpenDoor;
    return stripPlacedItem(cell) & ~(hasGoal ? Item.Treasure : 0);
  });
  return { ...grid, cells };
}
