import * as v from 'valibot';
import { MAX_SEED } from '../../../core/engine/random.ts';
import {
  cloneGrid,
  type Grid,
  getCell,
  getItem,
  getTerrain,
  Item,
  MAX_SIDE,
  Terrain,
} from '../../../core/grid/grid.ts';
import { compressToBase64, decompressFromBase64 } from '../../../core/serialization/compression.ts';
import {
  assertValid,
  createIntegerSchema,
  createStringSchema,
  parseWithSchema,
} from '../../../core/serialization/validation.ts';
import { createSingleLevelWorld, getStartLevel } from '../../../core/world/world-definition.ts';
import { createItemLayout } from '../rules/item-layout.ts';
import { addItem } from '../rules/items.ts';
import { hasItemsToPlace } from '../rules/placement/placement.ts';
import type { CrawlSetup } from './crawl-run.ts';
import { getPackedLength, unpackCells } from './packed-cells.ts';
import { getGoalBitmapLength, packGoals, unpackGoals } from './packed-goals.ts';
import {
  fromStoredPose,
  STORED_POSE_SCHEMA,
  type StoredPose,
  toStoredPose,
} from './stored-pose.ts';

const MAX_NAME_LENGTH = 200;

/** The `setup` of a crawl's save. Its field names are part of the format. */
interface StoredCrawlSetup extends StoredPose {
  readonly game: 'maze' | 'keys';
  readonly title: string;
  readonly place?: string;
  readonly seed: number;
  readonly width: number;
  readonly height: number;
  /** Delta-encoded cell indices. */
  readonly keys: number[];
  readonly gems: number[];
  /** A compressed bitmap of the cells. Absent if there is no goal. */
  readonly goals?: string;
}

const STORED_SETUP_SCHEMA: v.GenericSchema<StoredCrawlSetup> = v.object({
  game: v.picklist(['maze', 'keys']),
  title: createStringSchema(MAX_NAME_LENGTH),
  place: v.optional(createStringSchema(MAX_NAME_LENGTH)),
  seed: createIntegerSchema(0, MAX_SEED),
  width: createIntegerSchema(1, MAX_SIDE),
  height: createIntegerSchema(1, MAX_SIDE),
  ...STORED_POSE_SCHEMA.entries,
  keys: v.array(createIntegerSchema(0)),
  gems: v.array(createIntegerSchema(0)),
  goals: v.optional(v.string()),
});

export function toStoredCrawlSetup(setup: CrawlSetup): StoredCrawlSetup {
  const { world, grid } = setup;
  const placedIndices = hasItemsToPlace(world) ? findPlacedIndices(grid) : [];
  const encodeDeltas = (item: Item): number[] =>
    placedIndices
      .filter((cellIndex) => getItem(grid.cells[cellIndex] as number) === item)
      .map((cellIndex, index, indices) => cellIndex - (indices[index - 1] ?? 0));
  return {
    game: world.kind,
    title: setup.title.slice(0, MAX_NAME_LENGTH),
    place: setup.environment?.slice(0, MAX_NAME_LENGTH),
    seed: setup.seed,
    width: grid.width,
    height: grid.height,
    ...toStoredPose(getStartLevel(world).start),
    keys: encodeDeltas(Item.Key),
    gems: encodeDeltas(Item.Gem),
    ...(setup.goalCount > 0 && { goals: compressToBase64(packGoals(grid)) }),
  };
}

export async function fromStoredCrawlSetup(json: unknown, map: string): Promise<CrawlSetup> {
  const stored = parseWithSchema(STORED_SETUP_SCHEMA, json, 'setup');
  const { game, title, place, seed, width, height, x, y, keys, gems, goals } = stored;
  const start = fromStoredPose(stored);
  const baseGrid = unpackCells(
    await decompressFromBase64(map, getPackedLength(width, height)),
    width,
    height,
  );
  assertValid(getTerrain(getCell(baseGrid, x, y)) !== Terrain.Wall, 'its start is in a wall');
  if (goals !== undefined)
    unpackGoals(await decompressFromBase64(goals, getGoalBitmapLength(baseGrid)), baseGrid);

  const grid = keys.length + gems.length > 0 ? cloneGrid(baseGrid) : baseGrid;
  const addItems = (deltas: readonly number[], item: Item): void => {
    let cellIndex = 0;
    for (const delta of deltas) {
      cellIndex += delta;
      const isFree = cellIndex < grid.cells.length && cellIndex !== y * width + x;
      assertValid(
        isFree && addItem(grid.cells, cellIndex, item),
        `cell ${cellIndex} cannot hold a key or gem`,
      );
    }
  };
  addItems(keys, Item.Key);
  addItems(gems, Item.Gem);
  const world = createSingleLevelWorld({
    kind: game,
    grid: baseGrid,
    start,
    keyCount: keys.length,
    gemCount: gems.length,
  });
  return {
    game: 'crawl',
    title,
    environment: place,
    seed,
    world,
    ...createItemLayout(world, grid),
  };
}

/** Returns the cell indices of the keys and gems. A reset calls this on the main thread. */
function findPlacedIndices({ cells }: Grid): number[] {
  const placedBit = Item.Key & Item.Gem;
  const indices: number[] = [];
  for (let index = 0; index < cells.length; index++)
    if ((cells[index] as number) & placedBit) indices.push(index);
  return indices;
}
