import type { PlayerView } from '../../core/engine/rules.ts';
import { type Direction, getNeighbor, rotateDirection } from '../../core/grid/direction.ts';
import { SIGHT_RANGE } from '../../core/grid/field-of-view.ts';
import { isOpaqueTile } from '../../core/world/level-view.ts';
import type { WorldObject } from '../../core/world/world-object.ts';
import { describeObject, getName } from '../../games/adventure/text/names.ts';

const QUARTER_TURNS_BY_SIDE = { Ahead: 0, Left: -1, Right: 1 } as const;

/** A table has no health or turns, so a monster or spikes are only named. */
const nameObject = (object: WorldObject): string =>
  object.name ??
  (object.creature || object.kind === 'spikes' ? getName(object.kind) : describeObject(object));

/** For a screen reader in the players' window: the nearest thing on each side, with its distance. */
export function describeSurroundings({ pose, depth, getLevel }: PlayerView): string {
  const level = getLevel(depth);
  function describeDirection(direction: Direction): string {
    let { x, y } = pose;
    for (let distance = 1; distance <= SIGHT_RANGE; distance++) {
      ({ x, y } = getNeighbor({ x, y }, direction));
      const [object] = level.getObjects?.(x, y) ?? [];
      if (object || isOpaqueTile(level.getTile(x, y)))
        return `${object ? nameObject(object) : 'wall'} in ${distance}`;
    }
    return 'open';
  }
  const sides = Object.entries(QUARTER_TURNS_BY_SIDE).map(
    ([side, quarterTurns]) =>
      `${side}: ${describeDirection(rotateDirection(pose.facing, quarterTurns))}.`,
  );
  return [`Facing ${pose.facing}.`, ...sides].join(' ');
}
