import type { Direction } from '../../core/grid/direction.ts';
import { findRoute } from '../../core/grid/find-route.ts';
import {
  getAdjacent,
  getDepth,
  NOWHERE,
  type Square,
  toHeading,
  toPosition,
  toSquare,
} from '../../games/adventure/rules/square.ts';
import { createGmLevelView } from './gm-level-view.ts';
import { findObstacle, isWalkable } from './obstacles.ts';
import type { Table } from './table.ts';

/**
 * Returns the compass moves that take the party to `target`, opening unlocked doors on the way.
 * It does not avoid what is hidden, as the party would not.
 */
export function findPartyRoute(table: Table, target: Square): Direction[] | undefined {
  const { world } = table;
  const start = toPosition(world.party.square);
  if (getDepth(target) !== start.depth || target === world.party.square) return undefined;
  function isUnlockedDoor(square: Square): boolean {
    const obstacle = findObstacle(world, square);
    return obstacle?.kind === 'door' && !world.isLocked(obstacle);
  }
  const leadsAway = (square: Square): boolean =>
    world.getApparentEntities(square).some(({ destination }) => destination !== NOWHERE);
  const level = createGmLevelView(table, start.depth);
  const route = findRoute(level, start, toPosition(target), (_from, _heading, { x, y }) => {
    const square = toSquare(x, y, start.depth);
    const isPassable = isWalkable(world, square) || isUnlockedDoor(square);
    return isPassable && (square === target || !leadsAway(square));
  });
  if (typeof route === 'string') return undefined;
  let square = world.party.square;
  return route.flatMap((heading) => {
    square = getAdjacent(square, toHeading(heading));
    return isUnlockedDoor(square) ? [heading, heading] : [heading];
  });
}
