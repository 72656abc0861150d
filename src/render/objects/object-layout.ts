import { DIRECTIONS, getNeighbor } from '../../core/grid/direction.ts';
import type { LevelView } from '../../core/world/level-view.ts';
import { isScenery } from '../../core/world/scenery.ts';
import type { WorldObject } from '../../core/world/world-object.ts';
import { type CellLayout, createCellLayout } from '../layout/cell-layout.ts';
import { createTerrainLayout } from '../terrain/terrain-layout.ts';
import { getObjectAppearance } from './drawing/appearances.ts';
import type { SquareSnapshot } from './state/level-snapshot.ts';
import { hasLitBrazier } from './state/object-scene.ts';

/** These look like an inscription, stones to throw, a lever, and the light of an exit. */
const MISLEADING_DECOR = ['tablet', 'rubble', 'fallen-blocks', 'manacles', 'light-shaft', 'shaft'];

/** Only kinds that never move can affect a cell's mesh, which is built once. */
const FLOOR_FIXTURE_KINDS: ReadonlySet<string> = new Set([
  ...['plate', 'pit', 'trapdoor', 'teleporter', 'spikes', 'brazier', 'chest'],
  ...['stairs-up', 'stairs-down', 'exit'],
]);

const isOnWall = ({ kind, facing }: WorldObject): boolean =>
  facing !== undefined && getObjectAppearance(kind)?.mount === 'wall';

/** Returns the layout of a level that has objects. Its squares come from `getSquare`. */
export function createObjectLayout(
  level: LevelView,
  getSquare: (x: number, y: number) => SquareSnapshot,
): CellLayout {
  const hasCrackedWall = ({ objects }: SquareSnapshot): boolean =>
    objects.some(({ kind }) => kind === 'cracked-wall');
  const hasFloorFixture = (x: number, y: number): boolean =>
    getSquare(x, y).objects.some(({ kind }) => FLOOR_FIXTURE_KINDS.has(kind));
  return {
    ...createTerrainLayout({
      // A mechanism in water stands on an island of paving.
      getGround: (x, y) =>
        level.getGround?.(x, y) && getSquare(x, y).tile !== 'wall' && !hasFloorFixture(x, y)
          ? level.getGround(x, y)
          : undefined,
      getObjects: (x, y) => getSquare(x, y).objects,
    }),
    ...createCellLayout({
      ...level,
      getTile: (x, y) => getSquare(x, y).tile,
      getEntity: () => undefined,
    }),
    // A column would hide a monster or a plate, and look like cover.
    columnSpacing: undefined,
    contents: 'mechanisms',
    excludedDecor: MISLEADING_DECOR,
    // Together these bring the whole floor of the next square into view.
    cameraBackOffset: 0.36,
    cameraPitchOffset: 0.08,
    getReservedArea(x, y) {
      const { objects } = getSquare(x, y);
      const isBesideCrackedWall = DIRECTIONS.map((side) => getNeighbor({ x, y }, side)).some(
        (neighbor) => hasCrackedWall(getSquare(neighbor.x, neighbor.y)),
      );
      if (isBesideCrackedWall || objects.some(isOnWall)) return 'walls';
      return hasFloorFixture(x, y) || objects.some(({ kind }) => isScenery(kind))
        ? 'floor'
        : undefined;
    },
    getFloorHole: (x, y) =>
      getSquare(x, y)
        .objects.map(({ kind }) => getObjectAppearance(kind)?.floorHole)
        .find(Boolean),
    hasFire: (x, y) => hasLitBrazier(getSquare(x, y)),
  };
}
