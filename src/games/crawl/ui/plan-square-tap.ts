import type { Direction, Point } from '../../../core/grid/direction.ts';
import { isSamePoint } from '../../../core/grid/direction.ts';
import { findRoute, type RouteResult } from '../../../core/grid/find-route.ts';
import { isInGrid } from '../../../core/grid/grid.ts';
import { formatCount } from '../../../core/text/format-count.ts';
import type { LevelView } from '../../../core/world/level-view.ts';
import { createRejectedTap, type TapPlan } from '../../../ui/map-view/tap-plan.ts';

/** A second tap within this interval is a double tap, made before the notice could be read. */
const MIN_CONFIRM_DELAY_MS = 500;

export interface SquareTap {
  readonly square: Point;
  readonly timeMs: number;
}

interface SquareTapContext {
  readonly level: LevelView;
  readonly position: Point;
  readonly keyCount: number;
  /** Whether the map also shows squares that the player has not seen. */
  readonly showsUnseen: boolean;
  readonly previousTap?: SquareTap;
}

/**
 * Plans the response to a tap in the overhead view. It reads only squares that the map draws, and a
 * secret passage is a `wall` in a `LevelView`, so no notice can reveal either.
 */
export function planSquareTap(tap: SquareTap, context: SquareTapContext): TapPlan {
  const { level, position, showsUnseen } = context;
  const { square } = tap;
  const isDrawn = ({ x, y }: Point): boolean =>
    showsUnseen ? isInGrid(level, x, y) : level.isKnown(x, y);
  if (!isDrawn(square))
    return createRejectedTap(showsUnseen ? 'That is off the map' : 'You have not explored there');
  const tile = level.getTile(square.x, square.y);
  if (tile === 'wall') return createRejectedTap('That is a wall');

  const searchRoute = (canPassDoors: boolean): RouteResult =>
    findRoute(level, position, square, (_from, _heading, next) => {
      const nextTile = isDrawn(next) ? level.getTile(next.x, next.y) : 'wall';
      return nextTile === 'door' ? canPassDoors || isSamePoint(next, square) : nextTile !== 'wall';
    });
  const route = searchRoute(false);
  if (route === 'too-far') return createRejectedTap('That is too far', 'Choose a nearer square.');
  if (route !== 'unreachable')
    return tile === 'door' ? planDoorTap(route, tap, context) : { moves: route };
  return Array.isArray(searchRoute(true))
    ? createRejectedTap('A locked door is in the way')
    : createRejectedTap('You know no way there');
}

/** `route` ends on the door. A wasted key can lose the game, so unlocking takes a second tap. */
function planDoorTap(
  route: readonly Direction[],
  { square, timeMs }: SquareTap,
  { keyCount, previousTap }: SquareTapContext,
): TapPlan {
  const isConfirmed =
    previousTap &&
    isSamePoint(previousTap.square, square) &&
    timeMs - previousTap.timeMs >= MIN_CONFIRM_DELAY_MS;
  if (keyCount > 0 && route.length === 1 && isConfirmed) return { moves: route };
  const detailText =
    keyCount > 0
      ? `Tap it again to spend a key. You have ${formatCount(keyCount, 'key')}.`
      : 'It needs a key, and you have none.';
  return { ...createRejectedTap('The door is locked', detailText), moves: route.slice(0, -1) };
}
