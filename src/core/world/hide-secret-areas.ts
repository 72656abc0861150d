// Finds the squares that only secrets lead to.

import { forEachNeighbor, type Grid, getCellIndex, Terrain } from '../grid/grid.ts';
import { findRegions, type Regions } from '../grid/regions.ts';
import type { AdventureEntity, AdventureFloor } from './adventure-definition.ts';

const VISIBLE_TERRAINS = [Terrain.Floor, Terrain.LockedDoor, Terrain.OpenDoor];

/** A connected area of one floor without secret passages, as a node of the graph of all floors. */
interface Area {
  readonly size: number;
  readonly openLinks: Area[];
  readonly secretLinks: Area[];
  visibility?: 'visible' | 'secret';
}

export const isHidden = (entity: AdventureEntity): boolean =>
  'hidden' in entity && entity.hidden === true;

/**
 * Returns each floor's grid, with a wall for each secret passage and for each square that the start
 * reaches only through one, or through a hidden link between floors. In a part of the map that the
 * start does not reach at all, the largest area stands for the start.
 */
export function hideSecretAreas(levels: readonly AdventureFloor[]): Grid[] {
  const hasSecrets = levels.some(
    ({ grid, entities }) => grid.cells.includes(Terrain.Secret) || entities.some(isHidden),
  );
  if (!hasSecrets) return levels.map(({ grid }) => grid);

  const floors = levels.map(createFloorAreas);
  const startArea = linkFloors(levels, floors);
  const areas = floors.flatMap(({ areas }) => areas).sort((a, b) => b.size - a.size);
  for (const origin of startArea ? [startArea, ...areas] : areas) {
    // A secret passage has size 0, and is never an origin.
    if (origin.visibility || (origin.size === 0 && origin !== startArea)) continue;
    const visibleAreas = markReachable([origin], 'visible');
    markReachable(
      visibleAreas.flatMap(({ secretLinks }) => secretLinks),
      'secret',
    );
  }
  return floors.map(({ grid, getArea }) => ({
    ...grid,
    cells: grid.cells.map((cell, index) =>
      cell !== Terrain.Secret && getArea(index)?.visibility === 'visible' ? cell : Terrain.Wall,
    ),
  }));
}

/** Marks and returns the unmarked areas that `origins` lead to. Only `secret` crosses secrets. */
function markReachable(origins: readonly Area[], visibility: 'visible' | 'secret'): Area[] {
  const marked: Area[] = [];
  const markArea = (area: Area): void => {
    if (area.visibility) return;
    area.visibility = visibility;
    marked.push(area);
  };
  origins.forEach(markArea);
  for (const { openLinks, secretLinks } of marked) {
    openLinks.forEach(markArea);
    if (visibility === 'secret') secretLinks.forEach(markArea);
  }
  return marked;
}

interface FloorAreas {
  readonly grid: Grid;
  readonly areas: readonly Area[];
  /** Undefined for a wall. */
  getArea(cellIndex: number): Area | undefined;
}

/** Each secret passage is an area too, with secret links to its neighbors. */
function createFloorAreas({ grid }: AdventureFloor): FloorAreas {
  const { labels, sizes }: Regions = findRegions(grid, VISIBLE_TERRAINS);
  const createArea = (size: number): Area => ({ size, openLinks: [], secretLinks: [] });
  const areas = Array.from(sizes.subarray(1), createArea);
  const getArea = (cellIndex: number): Area | undefined => {
    const label = labels[cellIndex];
    return label ? areas[label - 1] : undefined;
  };
  const secretIndices: number[] = [];
  grid.cells.forEach((cell, index) => {
    if (cell !== Terrain.Secret) return;
    labels[index] = areas.push(createArea(0));
    secretIndices.push(index);
  });
  for (const index of secretIndices) {
    const passage = getArea(index) as Area;
    forEachNeighbor(grid, index, (neighborIndex) => {
      const neighbor = getArea(neighborIndex);
      if (!neighbor) return;
      passage.secretLinks.push(neighbor);
      neighbor.secretLinks.push(passage);
    });
  }
  return { grid, areas, getArea };
}

/** Adds the links of stairs, teleporters and drops. Returns the area of the start. */
function linkFloors(
  levels: readonly AdventureFloor[],
  floors: readonly FloorAreas[],
): Area | undefined {
  const findArea = (depth: number, x: number, y: number): Area | undefined => {
    const floor = floors[depth];
    return floor && x < floor.grid.width
      ? floor.getArea(getCellIndex(floor.grid, { x, y }))
      : undefined;
  };
  const placed = levels.flatMap(({ entities }, depth) =>
    entities.map((entity) => ({ entity, depth, area: findArea(depth, entity.x, entity.y) })),
  );
  const areasById = new Map(placed.map(({ entity, area }) => [entity.id, area]));
  const findDestination = (entity: AdventureEntity, depth: number): Area | undefined => {
    if (entity.kind === 'stairs') return areasById.get(entity.to ?? '');
    if (entity.kind === 'teleporter') return findArea(depth, ...entity.to);
    return 'drop' in entity && entity.drop ? findArea(depth + 1, entity.x, entity.y) : undefined;
  };
  for (const { entity, depth, area } of placed) {
    const destination = findDestination(entity, depth);
    if (destination) area?.[isHidden(entity) ? 'secretLinks' : 'openLinks'].push(destination);
  }
  return placed.find(({ entity }) => entity.kind === 'start')?.area;
}
