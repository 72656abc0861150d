import { isSamePoint } from '../../../core/grid/direction.ts';
import { findRoute } from '../../../core/grid/find-route.ts';
import { capitalizeFirst } from '../../../core/text/capitalize-first.ts';
import type { LevelView } from '../../../core/world/level-view.ts';
import type { WorldPosition } from '../../../core/world/world-position.ts';
import { createRejectedTap, type TapPlan } from '../../../ui/map-view/tap-plan.ts';
import type { PromptTopic } from '../rules/prompts.ts';
import type { CastleView } from '../rules/view.ts';
import { getRoomKind, type RoomKind } from '../text/map-legend.ts';
import { getContentName, type VisibleContent } from '../text/names.ts';
import { formatRoomPosition, toRoomCoordinates } from '../text/room-coordinates.ts';
import { isExit } from './describe-exit.ts';

/** A route may end in one of these rooms, but never passes through one. */
const UNSAFE_KINDS: readonly RoomKind[] = ['unknown', 'monster', 'vendor', 'warp', 'sinkhole'];

/** Plans the response to a tap on the room at `position` while the prompt is on `topic`. */
export function planRoomTap(
  view: CastleView,
  topic: PromptTopic,
  position: WorldPosition,
): TapPlan {
  // Checked first, so that every room gives a blind player the same response.
  if (view.isBlind) return createRejectedTap('You cannot find a route while blind');
  const level = view.getLevel(position.depth);
  // A touch screen has no tooltip, so a rejection also names the room.
  const description = `${describeRoom(level, position)}.`;
  if (topic === 'over') return createRejectedTap('The game is over', description);
  if (topic !== 'roam') return createRejectedTap('Answer the question first', description);
  if (position.depth !== view.depth) {
    const heroCoordinates = toRoomCoordinates({ ...view.pose, depth: view.depth });
    return createRejectedTap(`You are on level ${heroCoordinates.level}`, description);
  }
  const route = findRoute(level, view.pose, position, (from, heading, next) => {
    if (isExit(level, from, heading)) return false;
    return (
      isSamePoint(next, position) || !UNSAFE_KINDS.includes(getRoomKind(level, next.x, next.y))
    );
  });
  return Array.isArray(route)
    ? { moves: route }
    : createRejectedTap('You know no safe way there', 'Go a room at a time.');
}

export function describeRoom(level: LevelView, position: WorldPosition): string {
  const content = (level.getEntity(position.x, position.y)?.kind ?? 'empty') as VisibleContent;
  const contentName = level.isKnown(position.x, position.y) ? getContentName(content) : 'unknown';
  return `${capitalizeFirst(formatRoomPosition(position))}: ${contentName}`;
}
