import { isSamePoint, type Point, type Pose } from '../../core/grid/direction.ts';
import {
  cloneGrid,
  createWallGrid,
  GOAL_FLAG,
  type Grid,
  getCell,
  getItem,
  getTerrain,
  hasAnyCell,
  Item,
  isGoal,
  Terrain,
} from '../../core/grid/grid.ts';
import { createStartPose } from '../../core/grid/start-pose.ts';
import type {
  AdventureDefinition,
  AdventureEntity,
  AdventureFloor,
} from '../../core/world/adventure-definition.ts';
import { createStaticEntity } from '../../core/world/entity.ts';
import type { LevelView, Tile } from '../../core/world/level-view.ts';
import {
  createSingleLevelWorld,
  getStartLevel,
  type WorldDefinition,
} from '../../core/world/world-definition.ts';
import type { WorldPosition } from '../../core/world/world-position.ts';
import { getDefaultFloorName } from '../../formats/adventure/file-fields.ts';
import { createMazeWorld, getLowerRight } from '../../formats/start-position.ts';
import { createFloorView } from '../../ui/map-view/floor-view.ts';

/** A maze or a key dungeon being edited. It may mix features of several formats. */
export interface MapDraft extends Omit<WorldDefinition, 'levels'> {
  readonly title?: string;
  readonly grid: Grid;
  readonly start: Point;
  /** An environment's id, or undefined for the default. No map format holds it. */
  readonly environment?: string;
  /** The content of the text pane while it does not parse as a map. */
  readonly unparsedText: string | null;
}

/** The YAML comments that belong to a file, a floor or an entity, without their `#`. */
interface Commented {
  readonly comment?: string;
}

export type DraftFloor = AdventureFloor & Commented;

/** An adventure being edited. Each field's value is valid, but the whole need not be. */
export interface AdventureDraft extends AdventureDefinition, Commented {
  readonly levels: readonly DraftFloor[];
  readonly unparsedText: string | null;
}

/** Its cells are mutated in place. Everything else is immutable. */
export type Draft = MapDraft | AdventureDraft;

/** A draft that has a `Value` in place of each grid. */
export type DraftWith<Value> =
  | (Omit<MapDraft, 'grid'> & { readonly grid: Value })
  | (Omit<AdventureDraft, 'levels'> & {
      readonly levels: readonly (Omit<DraftFloor, 'grid'> & { readonly grid: Value })[];
    });

export function mapGrids<From, To>(
  draft: DraftWith<From>,
  transform: (grid: From, depth: number) => To,
): DraftWith<To> {
  if (draft.kind !== 'adventure') return { ...draft, grid: transform(draft.grid, 0) };
  const levels = draft.levels.map((floor, depth) => ({
    ...floor,
    grid: transform(floor.grid, depth),
  }));
  return { ...draft, levels };
}

export const listGrids = (draft: Draft): Grid[] =>
  draft.kind === 'adventure' ? draft.levels.map(({ grid }) => grid) : [draft.grid];

export const getFloor = ({ levels }: AdventureDraft, depth: number): DraftFloor =>
  levels[depth] as DraftFloor;

export const getFloorName = ({ name }: AdventureFloor, depth: number): string =>
  name || getDefaultFloorName(depth);

export const getGrid = (draft: Draft, depth: number): Grid =>
  draft.kind === 'adventure' ? getFloor(draft, depth).grid : draft.grid;

export const getFloorEntities = (draft: Draft, depth: number): readonly AdventureEntity[] =>
  draft.kind === 'adventure' ? getFloor(draft, depth).entities : NO_ENTITIES;

const NO_ENTITIES: readonly AdventureEntity[] = [];

/** Returns undefined for an adventure that has no start. */
export function findStart(draft: Draft): WorldPosition | undefined {
  if (draft.kind !== 'adventure') return { ...draft.start, depth: 0 };
  for (const [depth, { entities }] of draft.levels.entries()) {
    const start = entities.find(({ kind }) => kind === 'start');
    if (start) return { x: start.x, y: start.y, depth };
  }
  return undefined;
}

/** The cell value that each brush paints on a MapDraft. */
export const BRUSH_CELLS = {
  wall: Terrain.Wall,
  floor: Terrain.Floor,
  treasure: Terrain.Floor | Item.Treasure,
  goal: Terrain.Floor | Item.Treasure | GOAL_FLAG,
  door: Terrain.LockedDoor,
  doorway: Terrain.OpenDoor,
  secret: Terrain.Secret,
};

const BLANK_DRAFT_SIZE = { width: 15, height: 11 };

export const isSolid = (cell: number): boolean =>
  cell === BRUSH_CELLS.wall || cell === BRUSH_CELLS.door;

export function createDraft(world: WorldDefinition, environment?: string): MapDraft {
  const { kind, keyCount, gemCount } = world;
  const { grid: sourceGrid, start } = getStartLevel(world);
  const grid = cloneGrid(sourceGrid);
  // Every goal gets a treasure, as it has in any text that marks it.
  const { cells } = grid;
  const emptyGoal = Terrain.Floor | GOAL_FLAG;
  for (let index = cells.indexOf(emptyGoal); index >= 0; index = cells.indexOf(emptyGoal, index))
    cells[index] = BRUSH_CELLS.goal;
  return {
    kind,
    grid,
    start: { x: start.x, y: start.y },
    keyCount,
    gemCount,
    environment,
    unparsedText: null,
  };
}

/** Creates a grid of floor with a border of wall. */
export function createRoomGrid(width: number, height: number): Grid {
  const grid = createWallGrid(width, height);
  for (let y = 1; y < height - 1; y++) {
    grid.cells.fill(BRUSH_CELLS.floor, y * width + 1, (y + 1) * width - 1);
  }
  return grid;
}

/** Creates a draft of one empty room. */
export function createBlankDraft(): MapDraft {
  const { width, height } = BLANK_DRAFT_SIZE;
  const grid = createRoomGrid(width, height);
  return {
    kind: 'maze',
    grid,
    start: { x: width - 2, y: 1 },
    keyCount: 0,
    gemCount: 0,
    unparsedText: null,
  };
}

/** Returns a playable copy of `draft`, which later edits do not affect. */
export function toWorldDefinition(draft: MapDraft): WorldDefinition {
  const { grid, keyCount, gemCount } = draft;
  const kind = isMaze(draft) ? 'maze' : 'keys';
  return createSingleLevelWorld({
    kind,
    grid: cloneGrid(grid),
    start: getStartPose(draft, draft.start),
    keyCount,
    gemCount,
  });
}

/** Returns the pose that an exported file would give a player who starts on `square`. */
export function getStartPose(draft: MapDraft, square: Point): Pose {
  const { grid } = draft;
  if (!isMaze(draft)) return createStartPose(grid, square);
  const isDungeonDat =
    isSamePoint(square, getLowerRight(grid)) && !grid.cells.includes(BRUSH_CELLS.goal);
  return getStartLevel(createMazeWorld(grid, square, isDungeonDat)).start;
}

/** A maze remains one until it gains a feature that only key dungeons have. */
function isMaze({ kind, grid, keyCount, gemCount }: MapDraft): boolean {
  const keyDungeonCells = [BRUSH_CELLS.door, BRUSH_CELLS.doorway, BRUSH_CELLS.secret];
  return kind === 'maze' && keyCount + gemCount === 0 && !hasAnyCell(grid, keyDungeonCells);
}

export const cloneDraft = (draft: Draft): Draft => mapGrids(draft, cloneGrid);

const TILE_BY_TERRAIN: Readonly<Record<Terrain, Tile>> = {
  [Terrain.Wall]: 'wall',
  [Terrain.Floor]: 'floor',
  [Terrain.LockedDoor]: 'door',
  [Terrain.OpenDoor]: 'doorway',
  [Terrain.Secret]: 'passage',
};

/** Returns a view of one floor in which every square and secret passage is visible. */
export function createDraftLevelView(draft: Draft, depth: number): LevelView {
  if (draft.kind === 'adventure') return createFloorView(draft.levels, depth);
  const { grid } = draft;
  return {
    width: grid.width,
    height: grid.height,
    isWrapping: false,
    layout: 'passages',
    getTile: (x, y) => TILE_BY_TERRAIN[getTerrain(getCell(grid, x, y))],
    getEntity(x, y) {
      const cell = getCell(grid, x, y);
      if (getItem(cell) !== Item.Treasure) return undefined;
      return createStaticEntity(isGoal(cell) ? 'goal' : 'treasure', { x, y, depth: 0 });
    },
    isKnown: () => true,
  };
}
