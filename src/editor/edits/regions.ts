// Copies, moves, pastes and erases rectangles of squares with their entities.

import type { Point } from '../../core/grid/direction.ts';
import {
  createWallGrid,
  type Grid,
  getCell,
  isWallSquare,
  PRIZE_CELLS,
  Terrain,
} from '../../core/grid/grid.ts';
import type { AdventureEntity } from '../../core/world/adventure-definition.ts';
import { isReservedId } from '../../core/world/entity-ids.ts';
import { convertCells } from '../document/convert-draft.ts';
import {
  BRUSH_CELLS,
  type Draft,
  findStart,
  getFloorEntities,
  getGrid,
} from '../document/draft.ts';
import type { UndoHistory } from '../document/undo-history.ts';
import {
  clampToGrid,
  containsPoint,
  createRect,
  getGridRect,
  getRectSize,
  listSquares,
  type SquareRect,
  translateRect,
} from '../tools/shapes.ts';
import { editAdventure, requireAdventure } from './adventure-edit.ts';
import {
  createIdFactory,
  mapEntities,
  mapReferences,
  removeEntities,
  updateFloor,
} from './entities.ts';
import { moveStart, pairStairs } from './floors.ts';
import { clearSquare, moveEntity, remountEntities } from './placement.ts';

/** A copy of a rectangle, without the start. */
export interface Region {
  /** Where it was copied from. `entities` have their coordinates from there. */
  readonly rect: SquareRect;
  readonly grid: Grid;
  /** Undefined if it comes from a maze or a key dungeon, whose doors and treasure are cells. */
  readonly entities: readonly AdventureEntity[] | undefined;
  /** True for one entity without its terrain. Pasting it keeps what is on the square. */
  readonly isOverlay?: boolean;
}

/** The cells of a MapDraft that the eraser turns to floor. */
const ERASABLE_CELLS = [...PRIZE_CELLS, BRUSH_CELLS.door, BRUSH_CELLS.doorway];

/** Never includes the start. */
const listEntitiesIn = (draft: Draft, depth: number, rect: SquareRect): AdventureEntity[] =>
  getFloorEntities(draft, depth).filter(
    (entity) => entity.kind !== 'start' && containsPoint(rect, entity),
  );

const toIdSet = (entities: readonly AdventureEntity[]): Set<string> =>
  new Set(entities.map(({ id }) => id));

export function copyRegion(draft: Draft, depth: number, rect: SquareRect): Region {
  const source = getGrid(draft, depth);
  const { width, height } = getRectSize(rect);
  const grid = createWallGrid(width, height);
  for (let y = 0; y < height; y++) {
    const offset = (rect.bottom + y) * source.width + rect.left;
    grid.cells.set(source.cells.subarray(offset, offset + width), y * width);
  }
  const entities = draft.kind === 'adventure' ? listEntitiesIn(draft, depth, rect) : undefined;
  return { rect, grid, entities };
}

/** Removes everything in `rect` but its terrain and the start. */
export function eraseRect(history: UndoHistory, rect: SquareRect): void {
  const { draft, depth, grid } = history;
  if (draft.kind === 'adventure')
    history.setDraft(removeEntities(draft, toIdSet(listEntitiesIn(draft, depth, rect))));
  else
    history.setCells(rect, (x, y) =>
      ERASABLE_CELLS.includes(getCell(grid, x, y)) ? Terrain.Floor : undefined,
    );
}

/** Wall if `rect` is mostly surrounded by wall, and floor otherwise. */
function getBackgroundCell(grid: Grid, { left, right, bottom, top }: SquareRect): number {
  const edges = [
    ...[bottom - 1, top + 1].map((y) => createRect({ x: left, y }, { x: right, y })),
    ...[left - 1, right + 1].map((x) => createRect({ x, y: bottom }, { x, y: top })),
  ];
  const squares = [...listSquares(edges)];
  const wallCount = squares.filter((square) => isWallSquare(grid, square)).length;
  return 2 * wallCount > squares.length ? Terrain.Wall : Terrain.Floor;
}

/** Empties `rect`, and fills it with the terrain around it. */
export function clearRect(history: UndoHistory, rect: SquareRect): void {
  eraseRect(history, rect);
  history.paintRect(rect, getBackgroundCell(history.grid, rect));
  repairFloor(history);
}

/** Returns the offset nearest to `offset` that keeps `rect` on `grid`, or else its top left corner. */
export function clampOffset(grid: Grid, rect: SquareRect, { x, y }: Point): Point {
  return {
    x: Math.max(-rect.left, Math.min(x, grid.width - 1 - rect.right)),
    y: Math.min(grid.height - 1 - rect.top, Math.max(y, -rect.bottom)),
  };
}

/** A teleporter's destination moves if it is in `rect`, whether or not the teleporter is. */
function translateEntity(
  entity: AdventureEntity,
  rect: SquareRect,
  offset: Point,
): AdventureEntity {
  const translatePoint = ({ x, y }: Point): Point =>
    containsPoint(rect, { x, y }) ? { x: x + offset.x, y: y + offset.y } : { x, y };
  if (entity.kind !== 'teleporter')
    return containsPoint(rect, entity) ? { ...entity, ...translatePoint(entity) } : entity;
  const { x, y } = translatePoint({ x: entity.to[0], y: entity.to[1] });
  return { ...entity, ...translatePoint(entity), to: [x, Math.max(0, y)] };
}

/** Writes the cells of `region`, and returns the part of the grid that they cover. */
function writeCells(history: UndoHistory, region: Region, offset: Point): SquareRect {
  const { left, right, bottom, top } = translateRect(region.rect, offset);
  const clipped = createRect(
    { x: left, y: top },
    clampToGrid(history.grid, { x: right, y: bottom }),
  );
  history.setCells(clipped, (x, y) => getCell(region.grid, x - left, y - bottom));
  return clipped;
}

/** Keeps the start walkable and each wall mechanism on a wall, after terrain has been overwritten. */
function repairFloor(history: UndoHistory): void {
  const { draft, depth } = history;
  if (draft.kind !== 'adventure') {
    moveStart(history, draft.start);
    return;
  }
  const start = getFloorEntities(draft, depth).find(({ kind }) => kind === 'start');
  if (start) clearSquare(history, start, depth);
  editAdventure(history, remountEntities);
}

/** Moves `rect` by `offset`, which must keep it on the grid. Its entities keep all their wiring. */
export function moveRegion(history: UndoHistory, rect: SquareRect, offset: Point): void {
  const { draft, depth, grid } = history;
  const region = copyRegion(draft, depth, rect);
  const backgroundCell = getBackgroundCell(grid, rect);
  history.setCells(rect, backgroundCell);
  const destination = writeCells(history, region, offset);
  const start = findStart(draft);
  if (draft.kind === 'adventure') {
    const covered = listEntitiesIn(draft, depth, destination).filter(
      (entity) => !containsPoint(rect, entity),
    );
    history.setDraft(
      mapEntities(removeEntities(draft, toIdSet(covered)), (entity, entityDepth) =>
        entityDepth === depth ? translateEntity(entity, rect, offset) : entity,
      ),
    );
  } else if (start && containsPoint(rect, start))
    moveStart(history, { x: start.x + offset.x, y: start.y + offset.y });
  repairFloor(history);
}

/** Turns the doors and treasure of a region from a MapDraft into entities. */
function toAdventureRegion(region: Region): Region {
  const { grid, entities } = convertCells(region.grid);
  const origin = { x: region.rect.left, y: region.rect.bottom };
  const translated = entities.map((entity) => translateEntity(entity, getGridRect(grid), origin));
  return { rect: region.rect, grid, entities: translated };
}

/**
 * Writes `source` at `offset` from where it was copied, and returns the rectangle that it covers.
 * The copies get new ids, and keep only the wiring between themselves.
 */
export function pasteRegion(history: UndoHistory, source: Region, offset: Point): SquareRect {
  if (source.entities) requireAdventure(history);
  const isAdventure = history.draft.kind === 'adventure';
  const region = isAdventure && !source.entities ? toAdventureRegion(source) : source;
  const rect = region.isOverlay
    ? translateRect(region.rect, offset)
    : writeCells(history, region, offset);
  if (region.entities) {
    if (!region.isOverlay) eraseRect(history, rect);
    const draft = requireAdventure(history);
    const createId = createIdFactory(draft);
    const moved = region.entities
      .map((entity) => translateEntity(entity, region.rect, offset))
      .filter((entity) => containsPoint(rect, entity));
    const newIds = new Map(moved.map(({ id, kind }) => [id, createId(kind, !isReservedId(id))]));
    const copies = moved.map((entity) =>
      mapReferences({ ...entity, id: newIds.get(entity.id) as string }, (id) => newIds.get(id)),
    );
    const entities = [...getFloorEntities(draft, history.depth), ...copies];
    history.setDraft(updateFloor(draft, history.depth, { entities }));
    for (const copy of copies) {
      if (region.isOverlay) moveEntity(history, copy.id, copy);
      if (copy.kind === 'stairs') pairStairs(history, copy.id);
    }
  }
  repairFloor(history);
  return rect;
}
