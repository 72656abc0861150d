// The estimate for a large floor of doors and monsters, such as an imported dungeon: the walk to an
// exit, by way of a key if the player needs one. There the relaxation is slow, and misleads, because
// it lets one key open every door.

import { mixHash } from '../../../../core/engine/search/key-table.ts';
import { PriorityQueue } from '../../../../core/engine/search/priority-queue.ts';
import { forEachNeighbor, type Grid, getCellIndex, Terrain } from '../../../../core/grid/grid.ts';
import type { ModelEntity } from '../model.ts';
import { BELT, type Square, toPosition } from '../square.ts';
import type { AdventureSpace } from './adventure-space.ts';
import { StateFeature } from './state-feature.ts';

/** With fewer entities the relaxation is cheap, and can also prove a state lost. */
const MIN_ENTITY_COUNT = 150;
/** The estimate knows nothing of these, nor of signals. */
const PUZZLE_KINDS = ['block', 'teleporter', 'cracked-wall'];
/** Makes progress outweigh the health that it costs. */
const ESTIMATE_WEIGHT = 8;
const NO_ROUTE_COST = 2 ** 16;
const MAX_SQUARE_COUNT = 2 ** 16;
const MAX_CACHED_FIELD_COUNT = 200;
/** Filling this many squares takes about as long as playing a turn. */
const SQUARES_PER_STATE = 400;
/** In turns. Exceeds most detours for the next key, so that opening a lock counts as progress. */
const LOCK_COST = 60;
const MONSTER_COST = 5;

type SearchOrigin = readonly [cellIndex: number, distance: number];

const isKey = ({ kind }: ModelEntity): boolean => kind.endsWith('-key');

/** Returns undefined if it does not apply. */
export function createRouteEstimator(space: AdventureSpace): (() => number) | undefined {
  const { simulation } = space;
  const { definition, entities, player } = simulation.model;
  const [floor, otherFloor] = definition.levels;
  if (!floor || otherFloor || space.needsTreasure || floor.grid.cells.length > MAX_SQUARE_COUNT)
    return undefined;
  const hasPuzzle = entities.some(
    ({ kind, targets }) => targets.length > 0 || PUZZLE_KINDS.includes(kind),
  );
  if (hasPuzzle || entities.length < MIN_ENTITY_COUNT) return undefined;
  const { grid } = floor;
  const toIndex = (square: Square): number => getCellIndex(grid, toPosition(square));
  const baseCosts = grid.cells.map((cell) => Number(cell !== Terrain.Wall));
  const keySquares = new Map<ModelEntity, Square>();
  for (const entity of entities) {
    if (entity.species) baseCosts[toIndex(entity.home)] = MONSTER_COST;
    // Without a block, nothing fills it.
    if (entity.kind === 'pit') baseCosts[toIndex(entity.home)] = 0;
    for (const item of [entity, ...entity.contents])
      if (isKey(item)) keySquares.set(item, entity.home);
  }
  const exits = entities.flatMap(({ kind, home }): SearchOrigin[] =>
    kind === 'exit' ? [[toIndex(home), 1]] : [],
  );
  const locks = entities.filter(({ lock }) => lock);
  const isInPlace = (key: ModelEntity): boolean => simulation.getSquare(key) === key.home;

  function computeField(): Int32Array {
    space.stateCount += Math.ceil(grid.cells.length / SQUARES_PER_STATE);
    const costs = baseCosts.slice();
    const closedIndices = locks.flatMap((door) =>
      simulation.isActive(door) ? [] : toIndex(door.home),
    );
    for (const index of closedIndices) costs[index] = LOCK_COST;
    const keyedField = fillDistances(grid, costs, exits);
    if (simulation.getEntities(BELT).some(isKey)) return keyedField;
    for (const index of closedIndices) costs[index] = 0;
    const keys = [...keySquares].flatMap(([key, square]): SearchOrigin[] => {
      const distance = square >= 0 && isInPlace(key) && keyedField[toIndex(square)];
      return distance ? [[toIndex(square), distance]] : [];
    });
    return fillDistances(grid, costs, [...exits, ...keys]);
  }

  const layout = new StateFeature(space, (entity) => {
    if (entity.lock) return mixHash(entity.index, Number(simulation.isActive(entity)));
    return isKey(entity) ? mixHash(entity.index, Number(isInPlace(entity))) : 0;
  });
  const fields = new Map<number, Int32Array>();
  return () => {
    const layoutHash = layout.update();
    if (fields.size > MAX_CACHED_FIELD_COUNT) fields.clear();
    const field = fields.get(layoutHash) ?? computeField();
    fields.set(layoutHash, field);
    return (
      ESTIMATE_WEIGHT * (field[toIndex(simulation.getSquare(player))] as number) || NO_ROUTE_COST
    );
  };
}

/** Dijkstra's algorithm. A cost of 0 is impassable, and a distance of 0 is unreached. */
function fillDistances(
  grid: Grid,
  costs: Uint8Array,
  sources: readonly SearchOrigin[],
): Int32Array {
  const distances = new Int32Array(costs.length);
  const queue = new PriorityQueue();
  const relaxSquare = (index: number, distance: number): void => {
    const known = distances[index] as number;
    if (costs[index] === 0 || (known > 0 && known <= distance)) return;
    distances[index] = distance;
    queue.push(index, distance);
  };
  for (const source of sources) relaxSquare(...source);
  while (queue.size > 0) {
    const index = queue.pop();
    const distance = (distances[index] as number) + (costs[index] as number);
    forEachNeighbor(grid, index, (neighbor) => relaxSquare(neighbor, distance));
  }
  return distances;
}
