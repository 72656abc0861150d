// An adventure's floor as its author sees it: the initial state, with nothing hidden.

import { getCell, getTerrain, Terrain } from '../../core/grid/grid.ts';
import type { AdventureEntity, AdventureFloor } from '../../core/world/adventure-definition.ts';
import type { EntityKind } from '../../core/world/entity-kinds.ts';
import { getCellGround } from '../../core/world/ground.ts';
import type { LevelView, Tile } from '../../core/world/level-view.ts';
import { resolveEntityKind } from '../../core/world/resolve-entity-kind.ts';
import type { WorldObject } from '../../core/world/world-object.ts';

type Entities = readonly AdventureEntity[];

/** Greater than any x coordinate. */
const KEY_STRIDE = 1 << 13;
const NO_ENTITIES: Entities = [];
const TILES_BY_KIND: Readonly<Record<string, Tile>> = {
  'cracked-wall': 'wall',
  archway: 'doorway',
};
const indexCache = new WeakMap<Entities, Map<number, AdventureEntity[]>>();

/** Returns the members of `entities` on a square. The array is indexed once, so it must be immutable. */
export function getEntitiesAt(entities: Entities, x: number, y: number): Entities {
  let index = indexCache.get(entities);
  if (!index) {
    index = new Map();
    for (const entity of entities) {
      const key = entity.y * KEY_STRIDE + entity.x;
      if (!index.get(key)?.push(entity)) index.set(key, [entity]);
    }
    indexCache.set(entities, index);
  }
  return index.get(y * KEY_STRIDE + x) ?? NO_ENTITIES;
}

/**
 * Returns a view of `levels[depth]` for `drawMap`, which should also get `showsUnseen` and
 * `showsHidden`. The floors need not be valid. The `start` is not drawn: place a `HeroToken` on it.
 */
export function createFloorView(levels: readonly AdventureFloor[], depth: number): LevelView {
  const { grid, entities } = levels[depth] as AdventureFloor;
  const leadsUp = (partnerId: string | undefined): boolean =>
    levels.slice(0, depth).some((floor) => floor.entities.some(({ id }) => id === partnerId));
  function getTile(x: number, y: number): Tile {
    const terrain = getTerrain(getCell(grid, x, y));
    if (terrain === Terrain.Wall) return 'wall';
    if (terrain === Terrain.Secret) return 'passage';
    const entity = getEntitiesAt(entities, x, y).find(({ kind }) => TILES_BY_KIND[kind]);
    return TILES_BY_KIND[entity?.kind ?? ''] ?? 'floor';
  }
  return {
    width: grid.width,
    height: grid.height,
    isWrapping: false,
    layout: 'passages',
    getTile,
    getGround: (x, y) => getCellGround(getCell(grid, x, y)),
    getEntity: () => undefined,
    getObjects: (x, y) =>
      getEntitiesAt(entities, x, y).map((entity) =>
        toInitialObject(
          entity,
          entity.kind === 'stairs' && (entity.leads ? entity.leads === 'up' : leadsUp(entity.to)),
        ),
      ),
    isKnown: () => true,
  };
}

function isInitiallyActive(entity: AdventureEntity): boolean {
  if (entity.kind === 'lever') return entity.on;
  if (entity.kind === 'brazier') return entity.lit;
  if (entity.kind === 'teleporter' || entity.kind === 'spikes') return true;
  return 'inverted' in entity && entity.inverted;
}

function toInitialObject(entity: AdventureEntity, leadsUp: boolean): WorldObject {
  return {
    id: entity.id,
    kind: resolveEntityKind(entity, leadsUp) as EntityKind,
    facing: Object(entity).side ?? Object(entity).facing,
    corner: entity.kind === 'scenery' ? entity.corner : undefined,
    isActive: isInitiallyActive(entity),
    lock: entity.kind === 'door' ? entity.key : undefined,
    isDrop: 'drop' in entity && entity.drop,
    creature:
      entity.kind === 'monster'
        ? {
            status: entity.awake ? 'awake' : 'asleep',
            isAsleep: !entity.awake,
            health: 1,
            maxHealth: 1,
            damage: 0,
            counterDamage: 0,
            carriedKinds: entity.holds,
          }
        : undefined,
  };
}
