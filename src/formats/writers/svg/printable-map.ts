import type { Grid } from '../../../core/grid/grid.ts';
import type { AdventureDefinition } from '../../../core/world/adventure-definition.ts';
import { createAdventureEntity } from '../../../core/world/create-adventure-entity.ts';
import { getStartLevel, type WorldDefinition } from '../../../core/world/world-definition.ts';

/**
 * An adventure whose grids may also hold the doors, items and goals of a maze or key dungeon. They
 * stay in the grid because a map can have far more of them than an adventure can have entities.
 */
export type PrintableMap = AdventureDefinition;

/** `itemGrid` is the grid of `world` with its keys and gems placed. */
export function toPrintableMap(
  world: WorldDefinition,
  title: string,
  itemGrid?: Grid,
): PrintableMap {
  const { grid, start } = getStartLevel(world);
  const entities = [createAdventureEntity({ kind: 'start', facing: start.facing }, 'start', start)];
  return {
    kind: 'adventure',
    title,
    hero: { health: 1, items: [] },
    levels: [{ name: '', grid: itemGrid ?? grid, entities }],
  };
}
