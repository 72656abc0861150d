import { COMBAT_SOUNDS } from './combat.ts';
import { DISTANT_SOUNDS } from './distant.ts';
import { MAGIC_SOUNDS } from './magic.ts';
import { MOVEMENT_SOUNDS } from './movement.ts';
import { PICKUP_SOUNDS } from './pickups.ts';
import { QUEST_SOUNDS } from './quest.ts';
import { ROOM_SOUNDS } from './rooms.ts';
import { VOICE_SOUNDS } from './voices.ts';

/** Sounds that every game uses. */
export const COMMON_SOUNDS = { ...MOVEMENT_SOUNDS, ...PICKUP_SOUNDS };
export const CASTLE_SOUNDS = { ...COMBAT_SOUNDS, ...MAGIC_SOUNDS, ...ROOM_SOUNDS, ...QUEST_SOUNDS };
/** Castle sounds with little treble, which need a lower bitrate. */
export const LOW_BITRATE_SOUNDS = { ...VOICE_SOUNDS, ...DISTANT_SOUNDS };
