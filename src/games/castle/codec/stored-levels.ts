import * as v from 'valibot';
import type { StoredProgress } from '../../../core/serialization/codec.ts';
import { parseWithSchema } from '../../../core/serialization/validation.ts';
import {
  CASTLE_SIZE,
  ROOMS_PER_LEVEL,
  type RoomContent,
  type RoomKnowledge,
} from '../rules/rooms.ts';
import type { CastleState } from '../rules/state.ts';

type RoomState = Pick<CastleState, 'rooms' | 'knowledge'>;

/** A `level N` chunk has one digit per room: its knowledge level, plus this if it was emptied. */
const EMPTIED_OFFSET = 3;
const LEVEL_SCHEMA = v.pipe(v.string(), v.length(ROOMS_PER_LEVEL), v.regex(/^[0-5]*$/));

const LEVEL_KEYS = Array.from({ length: CASTLE_SIZE }, (_, depth) => `level ${depth}`);

export function encodeLevels(
  state: RoomState,
  initialRooms: readonly RoomContent[],
): StoredProgress {
  const isEmptied = (roomIndex: number): boolean =>
    state.rooms[roomIndex] !== initialRooms[roomIndex];
  const digits = state.knowledge
    .map((knowledge, roomIndex) => knowledge + (isEmptied(roomIndex) ? EMPTIED_OFFSET : 0))
    .join('');
  return Object.fromEntries(
    LEVEL_KEYS.map((key, depth) => [
      key,
      digits.slice(depth * ROOMS_PER_LEVEL, (depth + 1) * ROOMS_PER_LEVEL),
    ]),
  );
}

export function decodeLevels(
  progress: StoredProgress,
  initialRooms: readonly RoomContent[],
): RoomState {
  const digits = LEVEL_KEYS.flatMap((key) =>
    [...parseWithSchema(LEVEL_SCHEMA, progress[key], key)].map(Number),
  );
  return {
    rooms: initialRooms.map((content, roomIndex) =>
      (digits[roomIndex] as number) >= EMPTIED_OFFSET ? 'empty' : content,
    ),
    knowledge: digits.map((digit) => (digit % EMPTIED_OFFSET) as RoomKnowledge),
  };
}
