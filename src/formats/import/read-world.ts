// A maze or a key dungeon as the floor of an adventure.

import type { Point } from '../../core/grid/direction.ts';
import { isSamePoint } from '../../core/grid/direction.ts';
import {
  type Grid,
  getCellPoint,
  getItem,
  getTerrain,
  Item,
  isGoal,
  Terrain,
} from '../../core/grid/grid.ts';
import { formatYamlPoint } from '../../core/text/format-point.ts';
import { getStartLevel, type WorldDefinition } from '../../core/world/world-definition.ts';
import { addExit } from './add-exit.ts';
import { addKeys } from './add-keys.ts';
import { countSecretPassages, FloorBuilder } from './floor-builder.ts';
import { reportCount } from './import-report.ts';
import { listReachableIndices } from './walk-floor.ts';

export function readWorld(world: WorldDefinition): FloorBuilder {
  const { grid, start } = getStartLevel(world);
  const floor = new FloorBuilder({ grid, start });
  const { kept, dropped } = floor.report;
  const reachable = listReachableIndices(floor, start);
  const treasures = addCellEntities(floor, grid, start, reachable);
  if (floor.listEntities('item').length === 0) addKeys(floor);
  if (world.gemCount > 0 && treasures.length === 0)
    treasures.push(...spreadGems(floor, reachable, world.gemCount));
  const treasureCount = Math.min(treasures.length, floor.remainingCount);
  for (const index of treasures.slice(0, treasureCount))
    floor.addEntity({ kind: 'treasure' }, getCellPoint(grid, index));

  kept.push('the walls and the start');
  reportCount(kept, floor.listEntities('door').length, 'locked door');
  reportCount(kept, floor.listEntities('archway').length, 'open door');
  reportCount(kept, countSecretPassages(floor.grid), 'secret passage');
  reportCount(kept, floor.listEntities('exit').length, 'goal');
  if (world.kind === 'keys')
    reportCount(kept, treasureCount, 'gem', ', as treasure on fixed squares');
  else reportCount(kept, treasureCount, 'treasure');
  reportCount(dropped, treasures.length - treasureCount, 'treasure', ' over the limit of entities');
  if (treasureCount === 0 && floor.listEntities('exit').length === 0) addExit(floor);
  return floor;
}

/** Adds the doors, keys and goals of `grid`. Returns the indices of its reachable treasure. */
function addCellEntities(
  floor: FloorBuilder,
  grid: Grid,
  start: Point,
  reachable: readonly number[],
): number[] {
  const isReachable = new Uint8Array(grid.cells.length);
  for (const index of reachable) isReachable[index] = 1;
  const treasures: number[] = [];
  let unreachableCount = 0;
  grid.cells.forEach((cell, index) => {
    if (cell === Terrain.Wall || cell === Terrain.Floor) return;
    const [point, terrain, item] = [getCellPoint(grid, index), getTerrain(cell), getItem(cell)];
    const isStart = isSamePoint(point, start);
    if (item === Item.Key) floor.addEntity({ kind: 'item', item: 'round-key' }, point);
    else if (item !== Item.None && isReachable[index]) treasures.push(index);
    else if (item !== Item.None) unreachableCount++;
    if (isStart) return;
    if (terrain === Terrain.LockedDoor) floor.addEntity({ kind: 'door', key: 'round' }, point);
    else if (terrain === Terrain.OpenDoor) floor.addEntity({ kind: 'archway' }, point);
    else if (isGoal(cell) && isReachable[index]) floor.addEntity({ kind: 'exit' }, point);
    else if (isGoal(cell))
      floor.report.dropped.push(`the unreachable goal at ${formatYamlPoint(point)}`);
  });
  reportCount(floor.report.dropped, unreachableCount, 'treasure', ' that cannot be reached');
  return treasures;
}

/** Returns the indices of `gemCount` vacant squares, evenly spaced by distance up to the farthest. */
function spreadGems(floor: FloorBuilder, reachable: readonly number[], gemCount: number): number[] {
  const vacant = reachable.filter((index) => floor.isVacant(getCellPoint(floor.grid, index)));
  const count = Math.min(gemCount, vacant.length);
  return Array.from(
    { length: count },
    (_, gemIndex) => vacant[Math.floor(((gemIndex + 1) * vacant.length) / count) - 1] as number,
  );
}
