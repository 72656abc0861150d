// Checks each entity against the map and against the others on its square, and resolves `side`.

import { DIRECTIONS, getNeighbor, isSamePoint, type Point } from '../../core/grid/direction.ts';
import {
  type Grid,
  getCell,
  getCellIndex,
  isInGrid,
  isWallSquare,
  Terrain,
} from '../../core/grid/grid.ts';
import { formatYamlPoint } from '../../core/text/format-point.ts';
import type {
  AdventureEntity,
  AdventureEntityKind,
} from '../../core/world/adventure-definition.ts';
import { isSwitchKind } from '../../core/world/entity-kinds.ts';
import { getCellGround, isHazard } from '../../core/world/ground.ts';
import { isOverheadScenery } from '../../core/world/scenery.ts';
import { type DraftEntity, describeEntity } from './draft-entity.ts';
import type { ErrorLocator } from './yaml-source.ts';

/** Two entities conflict if they take the same slot of a square. */
type Slot = 'body' | 'barrier' | 'passage' | 'footing' | 'plate' | 'spikes' | 'ceiling';

const SOLID_SLOTS: readonly Slot[] = ['body', 'barrier', 'passage', 'plate', 'spikes'];
const SLOTS: Partial<Record<AdventureEntityKind, readonly Slot[]>> = {
  start: ['body'],
  monster: ['body', 'footing'],
  block: ['body', 'footing'],
  door: ['body', 'barrier'],
  'cracked-wall': ['body', 'barrier'],
  gate: ['barrier'],
  archway: ['barrier'],
  brazier: SOLID_SLOTS,
  chest: SOLID_SLOTS,
  scenery: SOLID_SLOTS,
  exit: ['body', 'passage'],
  stairs: ['passage', 'footing'],
  teleporter: ['passage'],
  trapdoor: ['passage'],
  pit: ['body', 'passage', 'plate', 'spikes'],
  plate: ['plate'],
  spikes: ['spikes'],
};

export const isOnWall = (kind: AdventureEntityKind): boolean =>
  isSwitchKind(kind) || kind === 'launcher';
const isOverhead = (entity: AdventureEntity): boolean =>
  entity.kind === 'scenery' && isOverheadScenery(entity.piece);

/** Also turns the square of each cracked wall in `grids` to floor. */
export function resolvePositions(
  source: ErrorLocator,
  drafts: readonly DraftEntity[],
  grids: readonly Grid[],
): void {
  for (const { entity, depth } of drafts) {
    const grid = grids[depth] as Grid;
    if (
      entity.kind === 'cracked-wall' &&
      isInGrid(grid, entity.x, entity.y) &&
      isWallSquare(grid, entity)
    )
      grid.cells[getCellIndex(grid, entity)] = Terrain.Floor;
  }
  const draftBySlot = new Map<string, DraftEntity>();
  for (const draft of drafts) {
    const grid = grids[draft.depth] as Grid;
    assertOnFloor(source, draft, grid);
    assertSupported(source, draft, grid);
    resolveSide(source, draft, grid);
    assertDestination(source, draft, grids);
    claimSlots(source, draft, grid, draftBySlot);
  }
}

/** Returns why `point` cannot be stood on, or undefined. */
function describeObstacle(grid: Grid, point: Point): string | undefined {
  if (!isInGrid(grid, point.x, point.y))
    return `off the map, which ends at ${formatYamlPoint({ x: grid.width - 1, y: grid.height - 1 })}`;
  return isWallSquare(grid, point) ? 'in a wall' : undefined;
}

function assertOnFloor(source: ErrorLocator, { entity, path }: DraftEntity, grid: Grid): void {
  const obstacle = describeObstacle(grid, entity);
  if (!obstacle) return;
  const advice =
    isOnWall(entity.kind) || entity.kind === 'note'
      ? 'Put it on the floor square in front of its wall, and name the wall in "side".'
      : 'Squares count from [0, 0] at the lower left.';
  throw source.createError(
    [...path, 'at'],
    `The ${entity.kind} at ${formatYamlPoint(entity)} is ${obstacle}. ${advice}`,
  );
}

function assertSupported(source: ErrorLocator, { entity, path }: DraftEntity, grid: Grid): void {
  const ground = getCellGround(getCell(grid, entity.x, entity.y));
  if (!isHazard(ground) || isOnWall(entity.kind) || isOverhead(entity) || entity.kind === 'room')
    return;
  throw source.createError(
    [...path, 'at'],
    `The ${entity.kind} at ${formatYamlPoint(entity)} is in the ${ground}. Only a lever, a button, a launcher, a chandelier or daylight can be there.`,
  );
}

function resolveSide(source: ErrorLocator, draft: DraftEntity, grid: Grid): void {
  const { entity, path } = draft;
  const side = 'side' in entity ? entity.side : undefined;
  if (!side && !isOnWall(entity.kind)) return;
  const walls = DIRECTIONS.filter((direction) =>
    isWallSquare(grid, getNeighbor(entity, direction)),
  );
  if (walls.length === 0)
    throw source.createError(
      [...path, 'at'],
      `Expected a wall beside ${describeEntity(draft)}, but there is none.`,
    );
  if (side && !walls.includes(side))
    throw source.createError(
      [...path, 'side'],
      `There is no wall to the ${side} of ${describeEntity(draft)}. Did you mean "${walls[0]}"?`,
    );
  Object.assign(entity, { side: side ?? walls[0] });
}

function assertDestination(source: ErrorLocator, draft: DraftEntity, grids: readonly Grid[]): void {
  const { entity, depth, path } = draft;
  if (entity.kind === 'teleporter') {
    const destination = { x: entity.to[0], y: entity.to[1] };
    const obstacle = isSamePoint(destination, entity)
      ? 'its own square'
      : describeObstacle(grids[depth] as Grid, destination);
    if (obstacle)
      throw source.createError(
        [...path, 'to'],
        `The teleporter leads to ${formatYamlPoint(destination)}, which is ${obstacle}.`,
      );
  } else if ('drop' in entity && entity.drop) {
    const below = grids[depth + 1];
    const obstacle = below && describeObstacle(below, entity);
    if (below && !obstacle) return;
    const reason = below
      ? `that square of the next floor is ${obstacle}`
      : 'this is the last floor';
    throw source.createError(
      [...path, 'drop'],
      `Expected an open square below ${describeEntity(draft)}, but ${reason}.`,
    );
  }
}

/** Two entities can share a square unless they have a slot in common. */
export function listSlots(entity: AdventureEntity): readonly string[] {
  if (isOnWall(entity.kind) && 'side' in entity && entity.side) return [entity.side];
  if (entity.kind === 'scenery' && entity.corner) return [entity.corner];
  return isOverhead(entity) ? ['ceiling'] : (SLOTS[entity.kind] ?? []);
}

function claimSlots(
  source: ErrorLocator,
  draft: DraftEntity,
  grid: Grid,
  draftBySlot: Map<string, DraftEntity>,
): void {
  const { entity, depth, path } = draft;
  const side = isOnWall(entity.kind) && 'side' in entity ? entity.side : undefined;
  const subject = `The ${entity.kind} at ${formatYamlPoint(entity)}`;
  for (const slot of listSlots(entity)) {
    if (
      (slot === 'body' || slot === 'barrier') &&
      entity.kind !== 'door' &&
      getCell(grid, entity.x, entity.y) === Terrain.Secret
    ) {
      const advice = entity.kind === 'start' ? ' In a map, S does not mark the start.' : '';
      throw source.createError(
        [...path, 'at'],
        `${subject} cannot be in a secret passage.${advice}`,
      );
    }
    const key = `${entity.x},${entity.y},${depth},${slot}`;
    const other = draftBySlot.get(key);
    if (other) {
      const shared = side ? `the ${side} wall` : 'a square';
      const { line } = source.locatePath(other.path);
      throw source.createError(
        [...path, side ? 'side' : 'at'],
        `${subject} cannot share ${shared} with the ${other.entity.kind} on line ${line}.`,
      );
    }
    draftBySlot.set(key, draft);
  }
}
