import { type Move, resolveMove } from '../../../core/engine/moves.ts';
import {
  type Direction,
  getNeighbor,
  type Point,
  rotateDirection,
} from '../../../core/grid/direction.ts';
import { computeFieldOfView } from '../../../core/grid/field-of-view.ts';
import { type Grid, getCell, getTerrain, isInGrid, Terrain } from '../../../core/grid/grid.ts';
import { addSquare } from '../../../core/grid/square-set.ts';
import { createStaticEntity, PLAYER } from '../../../core/world/entity.ts';
import { isOpaqueTile, type Tile } from '../../../core/world/level-view.ts';
import { createCrawlLevelView, getLoot } from './crawl-level-view.ts';
import type { CrawlEvent, CrawlState } from './crawl-state.ts';
import { addToInventory, removeFromInventory } from './items.ts';
import { markGoalReached } from './win-condition.ts';

export function applyMove(grid: Grid, state: CrawlState, move: Move): CrawlEvent[] {
  const events = applyTurnAndStep(grid, state, move);
  if (events.some(({ type }) => type === 'stepped')) updateSeenSquares(grid, state);
  return events;
}

/** Does not update `state.seen`. */
export function applyTurnAndStep(grid: Grid, state: CrawlState, move: Move): CrawlEvent[] {
  const { quarterTurns, heading } = resolveMove(move, state.pose.facing);
  const events: CrawlEvent[] = [];
  if (quarterTurns !== 0) {
    state.pose = { ...state.pose, facing: rotateDirection(state.pose.facing, quarterTurns) };
    events.push({ type: 'turned', entity: PLAYER, quarterTurns });
  }
  if (heading) events.push(...applyStep(grid, state, heading));
  return events;
}

export function updateSeenSquares(grid: Grid, state: CrawlState): void {
  const level = createCrawlLevelView(grid, state);
  computeFieldOfView(
    state.pose,
    (x, y) => isOpaqueTile(level.getTile(x, y)),
    (x, y) => isInGrid(level, x, y) && addSquare(state.seen, x, y),
  );
}

/** Does not update `state.seen`. */
export function applyStep(grid: Grid, state: CrawlState, heading: Direction): CrawlEvent[] {
  const position = getNeighbor(state.pose, heading);
  if (getTerrain(getCell(grid, position.x, position.y)) === Terrain.Wall) {
    return [{ type: 'bumped', entity: PLAYER, heading, obstacle: 'wall' }];
  }

  const events: CrawlEvent[] = [];
  const tile = createCrawlLevelView(grid, state).getTile(position.x, position.y);
  if (tile === 'door' && !removeFromInventory(state.inventory, 'key')) {
    return [{ type: 'bumped', entity: PLAYER, heading, obstacle: 'door' }];
  }
  if (isOpaqueTile(tile)) {
    addSquare(state.opened, position.x, position.y);
    events.push(createOpenedEvent(tile, position));
  }

  const from = { x: state.pose.x, y: state.pose.y, depth: 0 };
  state.pose = { ...position, facing: state.pose.facing };
  events.push(
    { type: 'stepped', entity: PLAYER, from, heading },
    ...collectLoot(grid, state, position),
  );
  markGoalReached(grid, state, position);
  return events;
}

function createOpenedEvent(tile: Tile, position: Point): CrawlEvent {
  const square = { ...position, depth: 0 };
  return tile === 'door'
    ? { type: 'unlocked', entity: createStaticEntity('door', square), position }
    : { type: 'revealed', entity: createStaticEntity('secret-passage', square), position };
}

function collectLoot(grid: Grid, state: CrawlState, position: Point): CrawlEvent[] {
  const entity = getLoot(grid, state, position.x, position.y);
  if (!entity) return [];
  addSquare(state.taken, position.x, position.y);
  addToInventory(state.inventory, entity.kind);
  return [{ type: 'collected', entity, position }];
}
