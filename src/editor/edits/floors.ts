// Edits of whole floors, of the start, and of the stairs between floors.

import type { Point } from '../../core/grid/direction.ts';
import { getCell, isInGrid, MAX_SIDE } from '../../core/grid/grid.ts';
import { clamp } from '../../core/math/clamp.ts';
import type { AdventureEntity } from '../../core/world/adventure-definition.ts';
import { listEntities } from '../../core/world/list-entities.ts';
import { getDefaultFloorName } from '../../formats/adventure/file-fields.ts';
import {
  FLOOR_LIMIT_MESSAGE,
  MAX_FLOOR_COUNT,
  MAX_SQUARE_COUNT,
} from '../../formats/adventure/limits.ts';
import {
  type AdventureDraft,
  BRUSH_CELLS,
  createRoomGrid,
  type Draft,
  type DraftFloor,
  findStart,
  getFloor,
  isSolid,
  listGrids,
} from '../document/draft.ts';
import { EditError } from '../document/edit-error.ts';
import type { UndoHistory } from '../document/undo-history.ts';
import { clampToGrid, createRect } from '../tools/shapes.ts';
import { editAdventure, requireAdventure } from './adventure-edit.ts';
import { findEntity, removeEntities, updateFloor } from './entities.ts';
import { joinStairs } from './links.ts';
import { findFreeSquare, moveEntity, placeEntities, remountEntities } from './placement.ts';

/** A new floor has the size of the one above it, up to this many squares a side. */
const MAX_NEW_FLOOR_SIDE = 64;

function assertSquareLimit(draft: Draft, addedCount: number): void {
  const count = listGrids(draft).reduce((sum, { cells }) => sum + cells.length, addedCount);
  if (count > MAX_SQUARE_COUNT)
    throw new EditError(`The limit for all floors together is ${MAX_SIDE}×${MAX_SIDE} squares.`);
}

/** A floor that has its default name gets the default for its new depth. */
function replaceFloors(draft: AdventureDraft, floors: readonly DraftFloor[]): AdventureDraft {
  const levels = floors.map((floor, depth) =>
    floor.name === getDefaultFloorName(draft.levels.indexOf(floor)) || floor.name === ''
      ? { ...floor, name: getDefaultFloorName(depth) }
      : floor,
  );
  return { ...draft, levels };
}

/** Adds an empty room below the current floor, and returns its depth. */
export function addFloor(history: UndoHistory): number {
  const draft = requireAdventure(history);
  if (draft.levels.length >= MAX_FLOOR_COUNT) throw new EditError(FLOOR_LIMIT_MESSAGE);
  const { grid, environment } = getFloor(draft, history.depth);
  const limitSide = (side: number): number => clamp(side, 3, MAX_NEW_FLOOR_SIDE);
  const room = createRoomGrid(limitSide(grid.width), limitSide(grid.height));
  assertSquareLimit(draft, room.cells.length);
  const floor = { name: '', environment, grid: room, entities: [] };
  history.setDraft(replaceFloors(draft, draft.levels.toSpliced(history.depth + 1, 0, floor)));
  return history.depth + 1;
}

/** Removes the current floor. If the start was on it, the start moves to the floor shown next. */
export function removeFloor(history: UndoHistory): void {
  const { depth } = history;
  const draft = requireAdventure(history);
  if (draft.levels.length === 1) throw new EditError('An adventure needs at least one floor.');
  const start = findStart(draft);
  const remaining = removeEntities(
    draft,
    new Set(getFloor(draft, depth).entities.map(({ id }) => id)),
  );
  history.setDraft(replaceFloors(remaining, remaining.levels.toSpliced(depth, 1)));
  if (start?.depth === depth)
    moveStart(history, findFreeSquare(getFloor(requireAdventure(history), history.depth), start));
}

/** Swaps the current floor with the one above (-1) or below (1). */
export function reorderFloor(history: UndoHistory, offset: -1 | 1): void {
  const { depth } = history;
  const draft = requireAdventure(history);
  const other = draft.levels[depth + offset];
  if (!other) return;
  const floors = draft.levels.with(depth, other).with(depth + offset, getFloor(draft, depth));
  history.setDraft(replaceFloors(draft, floors));
  history.setDepth(depth + offset);
}

/** Anchors the top left corner. Cropped entities are removed, except the start, which moves. */
export function resizeFloor(history: UndoHistory, width: number, height: number): void {
  const { draft: previous, depth, grid: previousGrid } = history;
  assertSquareLimit(previous, width * height - previousGrid.cells.length);
  history.resizeGrid(width, height);
  const { draft, grid } = history;
  if (grid === previousGrid) return;
  const shiftPoint = ({ x, y }: Point): Point => ({ x, y: y + height - previousGrid.height });
  if (draft.kind !== 'adventure') {
    moveStart(history, clampToGrid(grid, shiftPoint(draft.start)));
    return;
  }
  const shiftEntity = (entity: AdventureEntity): AdventureEntity => {
    if (entity.kind !== 'teleporter') return { ...entity, ...shiftPoint(entity) };
    const { x, y } = clampToGrid(grid, shiftPoint({ x: entity.to[0], y: entity.to[1] }));
    return { ...entity, ...shiftPoint(entity), to: [x, y] };
  };
  const entities = getFloor(draft, depth).entities.map(shiftEntity);
  const cropped = entities.filter(({ x, y }) => !isInGrid(grid, x, y));
  const remaining = removeEntities(
    updateFloor(draft, depth, { entities }),
    new Set(cropped.map(({ id }) => id)),
  );
  history.setDraft(remountEntities(remaining));
  const start = cropped.find(({ kind }) => kind === 'start');
  if (start) moveStart(history, findFreeSquare(getFloor(remaining, depth), start));
}

/** Moves the start to `square` of the current floor, or creates it there. */
export function moveStart(history: UndoHistory, { x, y }: Point): void {
  const { draft } = history;
  if (draft.kind === 'adventure') {
    const start = listEntities(draft).find(({ entity }) => entity.kind === 'start');
    if (start) moveEntity(history, start.entity.id, { x, y });
    else placeEntities(history, { kind: 'start' }, [{ x, y }]);
    return;
  }
  history.setProperties({ start: { x, y } });
  if (isSolid(getCell(draft.grid, x, y)))
    history.paintRect(createRect({ x, y }), BRUSH_CELLS.floor);
}

const isUnpaired = (entity: AdventureEntity): boolean =>
  entity.kind === 'stairs' && entity.to === undefined && entity.leads === undefined;

/**
 * Gives the stairs `id` another end, unless they have one: the nearest stairs that lack one, or
 * else new stairs. Returns the depth of that end.
 */
export function pairStairs(history: UndoHistory, id: string): number | undefined {
  const draft = requireAdventure(history);
  const { entity: stairs, depth = 0 } = findEntity(draft, id) ?? {};
  if (stairs?.kind !== 'stairs' || !isUnpaired(stairs)) return undefined;
  const [unpaired] = listEntities(draft)
    .filter((other) => isUnpaired(other.entity) && other.depth !== depth)
    .sort((a, b) => Math.abs(a.depth - depth) - Math.abs(b.depth - depth));
  const otherDepth = unpaired?.depth ?? chooseAdjacentFloor(draft, depth) ?? addFloor(history);
  const square = findFreeSquare(getFloor(requireAdventure(history), otherDepth), stairs);
  const otherId =
    unpaired?.entity.id ?? placeEntities(history, { kind: 'stairs' }, [square], otherDepth);
  if (otherId) editAdventure(history, (current) => joinStairs(current, id, otherId));
  return otherDepth;
}

/** Prefers a floor that no stairs of this one lead to, then the floor below. Undefined means a new floor. */
function chooseAdjacentFloor(draft: AdventureDraft, depth: number): number | undefined {
  const joinedDepths = getFloor(draft, depth).entities.map(
    (entity) => entity.kind === 'stairs' && findEntity(draft, entity.to)?.depth,
  );
  const [below, above] = [depth + 1, depth - 1].map((each) =>
    draft.levels[each] ? each : undefined,
  );
  return [below, above].find((each) => each !== undefined && !joinedDepths.includes(each)) ?? below;
}
