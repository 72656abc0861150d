// Puts entities on squares, and makes each square fit to hold its entity.

import {
  DIRECTIONS,
  type Direction,
  getNeighbor,
  type Point,
  reverseDirection,
} from '../../core/grid/direction.ts';
import { type Grid, getCell, isInGrid, isWallSquare, Terrain } from '../../core/grid/grid.ts';
import type {
  AdventureEntity,
  AdventureEntityKind,
} from '../../core/world/adventure-definition.ts';
import {
  createAdventureEntity,
  type EntityTemplate,
} from '../../core/world/create-adventure-entity.ts';
import { getCellGround, isHazard } from '../../core/world/ground.ts';
import { ENTITY_LIMIT_MESSAGE, MAX_ENTITY_COUNT } from '../../formats/adventure/limits.ts';
import { isOnWall, listSlots } from '../../formats/adventure/resolve-positions.ts';
import { getEntitiesAt } from '../../ui/map-view/floor-view.ts';
import {
  type AdventureDraft,
  type DraftFloor,
  getFloor,
  getFloorEntities,
  getGrid,
} from '../document/draft.ts';
import { EditError } from '../document/edit-error.ts';
import { type FieldValues, getRequiredValues } from '../document/field-descriptors.ts';
import type { UndoHistory } from '../document/undo-history.ts';
import { clampToGrid, createRect } from '../tools/shapes.ts';
import { editAdventure, requireAdventure } from './adventure-edit.ts';
import {
  createIdFactory,
  findEntity,
  mapEntities,
  removeEntities,
  updateFloor,
} from './entities.ts';

/** A kind, and any of its fields. */
export type EntityPreset = FieldValues & { readonly kind: AdventureEntityKind };

/** How far `findFreeSquare` searches, in squares. */
const MAX_SEARCH_RADIUS = 64;

/** Fills in every field that `preset` lacks. */
export function createEntity(preset: EntityPreset, id: string, square: Point): AdventureEntity {
  const template = { ...getRequiredValues(preset.kind, square), ...preset } as EntityTemplate;
  return createAdventureEntity(template, id, square);
}

const listWallSides = (grid: Grid, square: Point): Direction[] =>
  DIRECTIONS.filter((direction) => isWallSquare(grid, getNeighbor(square, direction)));
const getSide = (entity: AdventureEntity): Direction | undefined =>
  'side' in entity ? entity.side : undefined;

/**
 * Returns `entity` on `square`. A wall mechanism or a note that is put on a wall goes on the floor
 * in front of that wall. Returns undefined for a wall mechanism that has no wall.
 */
function positionEntity(
  grid: Grid,
  entity: AdventureEntity,
  square: Point,
): AdventureEntity | undefined {
  const { x, y } = square;
  if (!isOnWall(entity.kind) && entity.kind !== 'note') return { ...entity, x, y };
  if (isWallSquare(grid, square)) {
    const getFront = (side: Direction): Point => getNeighbor(square, reverseDirection(side));
    const side = DIRECTIONS.find((candidate) => !isWallSquare(grid, getFront(candidate)));
    return side && ({ ...entity, ...getFront(side), side } as AdventureEntity);
  }
  const sides = listWallSides(grid, square);
  const isMounted = isOnWall(entity.kind) || getSide(entity) !== undefined;
  const side = isMounted ? (sides.find((each) => each === getSide(entity)) ?? sides[0]) : undefined;
  return side || !isOnWall(entity.kind)
    ? ({ ...entity, x, y, side } as AdventureEntity)
    : undefined;
}

/** Turns the square of `entity` to floor, if its terrain cannot hold it. */
export function clearSquare(history: UndoHistory, entity: AdventureEntity, depth: number): void {
  const cell = getCell(getGrid(history.draft, depth), entity.x, entity.y);
  const slots = listSlots(entity);
  const isSuspended = isOnWall(entity.kind) || entity.kind === 'room' || slots.includes('ceiling');
  const isBlocked =
    cell === Terrain.Wall ||
    (isHazard(getCellGround(cell)) && !isSuspended) ||
    (cell === Terrain.Secret &&
      entity.kind !== 'door' &&
      (slots.includes('body') || slots.includes('barrier')));
  if (isBlocked) history.paintRect(createRect(entity), Terrain.Floor, depth);
}

function listConflicts(
  entities: readonly AdventureEntity[],
  entity: AdventureEntity,
): AdventureEntity[] {
  const slots = listSlots(entity);
  return getEntitiesAt(entities, entity.x, entity.y).filter(
    (other) => other.id !== entity.id && listSlots(other).some((slot) => slots.includes(slot)),
  );
}

const hasPreset = (entity: AdventureEntity, preset: EntityPreset): boolean =>
  Object.entries(preset).every(([name, value]) => Object(entity)[name] === value);

/**
 * Adds an entity on each of `squares`, in place of any that cannot share its square, except the
 * start. A square that has such an entity already keeps it. Returns the last one's id, if any.
 */
export function placeEntities(
  history: UndoHistory,
  preset: EntityPreset,
  squares: Iterable<Point>,
  depth = history.depth,
): string | undefined {
  const draft = requireAdventure(history);
  const { grid, entities } = getFloor(draft, depth);
  const createId = createIdFactory(draft);
  const added = new Map<string, AdventureEntity>();
  const replacedIds = new Set<string>();
  let lastId: string | undefined;
  for (const square of squares) {
    // A gate with no id is fixed bars, and would get no warning that it has no source.
    const id = createId(preset.kind, preset.kind === 'gate');
    const entity = positionEntity(grid, createEntity(preset, id, square), square);
    if (!entity) continue;
    const existing = getEntitiesAt(entities, entity.x, entity.y).find(
      (other) => hasPreset(other, preset) && getSide(other) === getSide(entity),
    );
    const conflicts = listConflicts(entities, entity);
    if (existing) lastId = existing.id;
    if (existing || conflicts.some(({ kind }) => kind === 'start')) continue;
    for (const conflict of conflicts) replacedIds.add(conflict.id);
    added.set([entity.x, entity.y, getSide(entity)].join(), entity);
    lastId = id;
    if (added.size > MAX_ENTITY_COUNT) throw new EditError(ENTITY_LIMIT_MESSAGE);
  }
  if (added.size === 0) return lastId;
  for (const entity of added.values()) clearSquare(history, entity, depth);
  const extended = updateFloor(draft, depth, { entities: [...entities, ...added.values()] });
  history.setDraft(removeEntities(extended, replacedIds));
  return lastId;
}

/** Why `placeEntities` or `moveEntity` could not put an entity of `kind` on a square. */
export const describeRefusal = (kind: AdventureEntityKind): string =>
  isOnWall(kind) || kind === 'note'
    ? `A ${kind} goes on a wall: choose a wall that has floor beside it, or that floor.`
    : 'That cannot share a square with the start.';

/** Moves the entity `id` to `square` of the current floor, from any floor. */
export function moveEntity(history: UndoHistory, id: string, square: Point): void {
  const entity = findEntity(requireAdventure(history), id)?.entity;
  if (!entity) return;
  const { depth, grid } = history;
  const entities = getFloorEntities(history.draft, depth);
  const moved = positionEntity(grid, entity, square);
  if (!moved) throw new EditError(describeRefusal(entity.kind));
  const [conflict] = listConflicts(entities, moved);
  if (conflict)
    throw new EditError(`The ${entity.kind} cannot share that square with the ${conflict.kind}.`);
  clearSquare(history, moved, depth);
  editAdventure(history, (draft) => {
    if (entities.includes(entity))
      return mapEntities(draft, (each) => (each === entity ? moved : each));
    const remaining = mapEntities(draft, (each) => (each === entity ? undefined : each));
    return updateFloor(remaining, depth, { entities: [...entities, moved] });
  });
}

/** Turns each entity whose wall has gone to another wall of its square, if there is one. */
export function remountEntities(draft: AdventureDraft): AdventureDraft {
  return mapEntities(draft, (entity, depth) => {
    const side = getSide(entity);
    const grid = getGrid(draft, depth);
    if (side ? isWallSquare(grid, getNeighbor(entity, side)) : !isOnWall(entity.kind))
      return entity;
    return (!isWallSquare(grid, entity) && positionEntity(grid, entity, entity)) || entity;
  });
}

/** Returns the empty floor square nearest to `origin`, or else `origin` clamped to the grid. */
export function findFreeSquare({ grid, entities }: DraftFloor, origin: Point): Point {
  const center = clampToGrid(grid, origin);
  for (let radius = 0; radius <= MAX_SEARCH_RADIUS; radius++) {
    for (let offsetX = -radius; offsetX <= radius; offsetX++) {
      for (const sign of [1, -1]) {
        const [x, y] = [center.x + offsetX, center.y + sign * (radius - Math.abs(offsetX))];
        const isFloor = isInGrid(grid, x, y) && getCell(grid, x, y) === Terrain.Floor;
        if (isFloor && getEntitiesAt(entities, x, y).length === 0) return { x, y };
      }
    }
  }
  return center;
}
