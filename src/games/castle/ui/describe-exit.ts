import type { Direction, Point } from '../../../core/grid/direction.ts';
import type { LevelView } from '../../../core/world/level-view.ts';

export const isExit = (level: LevelView, from: Point, direction: Direction): boolean =>
  direction === 'north' && level.getEntity(from.x, from.y)?.kind === 'entrance';

/** Names the entrance's north door for a screen reader: it leads out, not to the wrapped room. */
export function describeExit(
  level: LevelView,
  from: Point,
  direction: Direction,
): string | undefined {
  return isExit(level, from, direction) ? 'the way out' : undefined;
}
