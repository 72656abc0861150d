import { isInGrid } from '../../core/grid/grid.ts';
import type { AdventureFloor } from '../../core/world/adventure-definition.ts';
import type { LevelView } from '../../core/world/level-view.ts';
import type { ModelEntity } from '../../games/adventure/rules/model.ts';
import { toSquare } from '../../games/adventure/rules/square.ts';
import { toApparentObject } from './known-square.ts';
import type { Table } from './table.ts';

/** A live view of one floor with its secrets. `isKnown` is true of the squares on the players' map. */
export function createGmLevelView({ world, perception }: Table, depth: number): LevelView {
  const { grid } = world.model.definition.levels[depth] as AdventureFloor;
  const getEntities = (x: number, y: number): readonly ModelEntity[] =>
    isInGrid(grid, x, y) ? world.getEntities(toSquare(x, y, depth)) : [];
  return {
    width: grid.width,
    height: grid.height,
    isWrapping: false,
    layout: 'passages',
    getTile(x, y) {
      if (!isInGrid(grid, x, y)) return 'wall';
      const isSecret = getEntities(x, y).some(({ kind }) => kind === 'secret-passage');
      return isSecret ? 'passage' : world.getTile(toSquare(x, y, depth));
    },
    getGround: (x, y) =>
      isInGrid(grid, x, y) ? world.getGround(toSquare(x, y, depth)) : undefined,
    getEntity: () => undefined,
    getObjects: (x, y) =>
      getEntities(x, y)
        .filter(({ kind }) => kind !== 'secret-passage' && kind !== 'room')
        .map((entity) => ({
          ...toApparentObject(world, entity, entity.id),
          lock: world.isLocked(entity) ? (entity.lock ?? 'round') : undefined,
        })),
    isKnown: (x, y) => perception.knownSquares.get(toSquare(x, y, depth)) !== undefined,
  };
}
