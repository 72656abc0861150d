import {
  DIRECTIONS,
  type Direction,
  getNeighbor,
  isSamePoint,
  type Point,
} from '../../../core/grid/direction.ts';
import { findRoute } from '../../../core/grid/find-route.ts';
import { isSwitchKind } from '../../../core/world/entity-kinds.ts';
import { isHazard } from '../../../core/world/ground.ts';
import { isSolidScenery } from '../../../core/world/scenery.ts';
import type { WorldObject } from '../../../core/world/world-object.ts';
import { createRejectedTap, type TapPlan } from '../../../ui/map-view/tap-plan.ts';
import type { AdventureView } from '../rules/adventure-state.ts';

/** `command` is pressed like a key, so it is applied even if it costs health. */
export type AdventureTapPlan = TapPlan | { readonly command: Direction | 'use' | 'wait' };

/** Whether a route must go around `object`, because a step onto it does something else. */
function isRouteObstacle({ kind, isActive, creature, corner }: WorldObject): boolean {
  if (kind === 'door' || kind === 'gate' || kind === 'pit') return !isActive;
  if (kind === 'trapdoor' || kind === 'teleporter') return isActive;
  return (
    creature !== undefined ||
    (isSolidScenery(kind) && !corner) ||
    ['block', 'chest', 'brazier', 'exit', 'stairs-up', 'stairs-down'].includes(kind)
  );
}

const isTrigger = ({ kind }: WorldObject): boolean =>
  kind === 'plate' || kind === 'spikes' || kind === 'fire';

/** Plans the response to a tap in the overhead view, from only what the map draws. */
export function planTap(view: AdventureView, target: Point): AdventureTapPlan {
  const { pose } = view;
  const level = view.getLevel(view.depth);
  const getDrawnObjects = ({ x, y }: Point): WorldObject[] =>
    (level.getObjects?.(x, y) ?? []).filter(({ creature }) => !creature || level.isVisible?.(x, y));
  if (isSamePoint(pose, target)) {
    const hasSwitch = getDrawnObjects(pose).some(({ kind }) => isSwitchKind(kind));
    return { command: hasSwitch ? 'use' : 'wait' };
  }
  const direction = DIRECTIONS.find((heading) => isSamePoint(getNeighbor(pose, heading), target));
  if (direction) return { command: direction };
  if (!level.isKnown(target.x, target.y)) return createRejectedTap('You have not explored there');

  const searchRoute = (isAvoided: (square: Point) => boolean) =>
    findRoute(
      level,
      pose,
      target,
      (_from, _heading, next) =>
        isSamePoint(next, target) ||
        (level.isKnown(next.x, next.y) &&
          level.getTile(next.x, next.y) !== 'wall' &&
          !isHazard(level.getGround?.(next.x, next.y)) &&
          !getDrawnObjects(next).some(isRouteObstacle) &&
          !isAvoided(next)),
    );
  const safeRoute = searchRoute(
    (square) =>
      getDrawnObjects(square).some(isTrigger) ||
      level.getLastSeenMonster?.(square.x, square.y) !== undefined,
  );
  const route = Array.isArray(safeRoute) ? safeRoute : searchRoute(() => false);
  if (route === 'too-far') return createRejectedTap('That is too far', 'Choose a nearer square.');
  return route === 'unreachable' ? createRejectedTap('You know no way there') : { moves: route };
}
