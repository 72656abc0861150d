import type { Furnishing, LevelView } from '../../core/world/level-view.ts';
import type { CastleSetup } from './codec/castle-run.ts';
import { isRelic, ROOM_COUNT, type RoomContent, toRoomIndex } from './rules/rooms.ts';

/**
 * Returns `level` with a furnishing for each known room. It follows the room's first content, which
 * every save holds, so it outlasts a kill or a pickup. It never reads the castle's secrets.
 */
export function addFurnishings(
  level: LevelView,
  depth: number,
  { seed, layout }: Pick<CastleSetup, 'seed' | 'layout'>,
): LevelView {
  function getFurnishing(x: number, y: number): Furnishing | undefined {
    if (!level.isKnown(x, y)) return undefined;
    const roomIndex = toRoomIndex({ x, y, depth });
    const content = layout.rooms[roomIndex] as RoomContent;
    // A flare does not tell which monster it is, so its lair must not either.
    const isUnidentified = level.getEntity(x, y)?.kind === 'monster';
    return {
      content: isUnidentified ? 'monster' : isRelic(content) ? 'treasure' : content,
      seed: (Math.imul(seed, ROOM_COUNT + 1) + roomIndex) | 0,
    };
  }
  return { ...level, getFurnishing };
}
