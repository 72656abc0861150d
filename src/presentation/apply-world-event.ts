import type { WorldEvent } from '../core/engine/events.ts';
import type { PlayerView } from '../core/engine/rules.ts';
import { getNeighbor, rotateDirection } from '../core/grid/direction.ts';
import { PLAYER_ID } from '../core/world/entity.ts';
import { wrapPoint } from '../core/world/level-view.ts';

/** Returns `view` with the player's pose and depth after `event`. Ignores every other event. */
export function applyWorldEvent<View extends PlayerView>(view: View, event: WorldEvent): View {
  if (!isPlayerMove(event)) return view;
  const { pose } = view;
  switch (event.type) {
    case 'turned':
      return {
        ...view,
        pose: { ...pose, facing: rotateDirection(pose.facing, event.quarterTurns) },
      };
    case 'stepped': {
      const square = wrapPoint(view.getLevel(view.depth), getNeighbor(pose, event.heading));
      return { ...view, pose: { ...pose, ...square } };
    }
    case 'travelled': {
      const { x, y, depth } = event.destination;
      return { ...view, pose: { ...pose, x, y }, depth };
    }
  }
}

const MOVE_TYPES = ['turned', 'stepped', 'travelled'] as const;
type PlayerMoveEvent = Extract<WorldEvent, { type: (typeof MOVE_TYPES)[number] }>;

function isPlayerMove(event: WorldEvent): event is PlayerMoveEvent {
  return MOVE_TYPES.some((type) => type === event.type) && event.entity.id === PLAYER_ID;
}
