import { decompressFromBase64 } from '../../../core/serialization/compression.ts';
import {
  assertValid,
  parseWithSchema,
  SaveFormatError,
} from '../../../core/serialization/validation.ts';
import { MONSTER_COUNTS } from '../rules/bestiary.ts';
import { hasSinkholeCycle } from '../rules/generate-rooms.ts';
import { ENTRANCE, ROOM_COUNT, toRoomIndex } from '../rules/rooms.ts';
import type { CastleSetup } from './castle-run.ts';
import { decodeRoomByte } from './room-bytes.ts';
import { fromStoredCastleSetup, SETUP_SCHEMA } from './stored-setup.ts';

/** A generated castle has 49. Many more could make one step chain forced moves without end. */
const MAX_TRAP_COUNT = 128;

export async function decodeCastleSetup(
  json: unknown,
  compressedMap: string,
): Promise<CastleSetup> {
  // A new monster adds a larger castle size without changing the format version.
  const { monsters } = Object(json);
  const isNewer = Number.isInteger(monsters) && monsters > Math.max(...MONSTER_COUNTS);
  if (isNewer) throw new SaveFormatError('newer', `${monsters} monsters`);
  const stored = parseWithSchema(SETUP_SCHEMA, json, 'setup');
  const bytes = await decompressFromBase64(compressedMap, ROOM_COUNT);
  const rooms = [...bytes].flatMap((byte) => decodeRoomByte(byte) ?? []);
  assertValid(rooms.length === ROOM_COUNT, `map has ${rooms.length} rooms; expected ${ROOM_COUNT}`);
  const entranceIndex = toRoomIndex(ENTRANCE);
  assertValid(rooms[entranceIndex] === 'entrance', `map has no entrance in room ${entranceIndex}`);
  const traps = rooms.filter((content) => content === 'warp' || content === 'sinkhole');
  assertValid(
    traps.length <= MAX_TRAP_COUNT,
    `map has ${traps.length} traps; the maximum is ${MAX_TRAP_COUNT}`,
  );
  assertValid(!hasSinkholeCycle(rooms), 'map has a sinkhole at one position on every level');
  return fromStoredCastleSetup(stored, rooms);
}
