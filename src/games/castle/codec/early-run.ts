// Converts a castle run that release 0.1.0 left in localStorage to a version 1 save. Both forms are
// frozen, so this file shares no types with the rules.
import { compressToBase64 } from '../../../core/serialization/compression.ts';
import { ROOM_BYTES } from './room-bytes.ts';

interface EarlyRandom {
  readonly state: readonly number[];
}

/** Each topic has some of the optional fields, and others that a save stores under the same name. */
interface EarlyPrompt {
  readonly topic: string;
  readonly max?: number;
  readonly options?: readonly string[];
  readonly listings?: readonly { readonly ware: string }[];
}

export interface EarlyCastleRun {
  readonly setup: {
    readonly game: 'castle';
    readonly plan: {
      readonly rooms: readonly string[];
      readonly secrets: unknown;
      readonly random: EarlyRandom;
    };
  };
  readonly score: unknown;
  /** Its other fields have the names and values of a save's `moment`. */
  readonly state: {
    readonly random: EarlyRandom;
    readonly flavour: EarlyRandom;
    readonly rooms: readonly string[];
    readonly known: readonly number[];
    readonly hero: unknown;
    readonly prompt: EarlyPrompt;
  };
  readonly log: readonly { readonly id: number }[];
}

const LEVEL_COUNT = 8;
const ROOMS_PER_LEVEL = 64;
const LOG_SLOT_COUNT = 80;
const EMPTIED_OFFSET = 3;

export function convertEarlyCastleRun({ setup, score, state, log }: EarlyCastleRun): object {
  const { plan, ...options } = setup;
  const { random, flavour, rooms, known, hero, prompt, ...scalars } = state;
  const digits = known
    .map((digit, room) => digit + (rooms[room] === plan.rooms[room] ? 0 : EMPTIED_OFFSET))
    .join('');
  const levels = Array.from({ length: LEVEL_COUNT }, (_, depth) => [
    `level ${depth}`,
    digits.slice(depth * ROOMS_PER_LEVEL, (depth + 1) * ROOMS_PER_LEVEL),
  ]);
  const question = {
    ...prompt,
    left: prompt.max,
    from: prompt.listings?.[0]?.ware,
    isOpening: prompt.options?.includes('bribe'),
  };
  const roomBytes = plan.rooms.map((name) => ROOM_BYTES[name as keyof typeof ROOM_BYTES]);
  return {
    torchstep: 'save',
    version: 1,
    setup: { ...options, secrets: plan.secrets, dice: plan.random.state },
    map: compressToBase64(Uint8Array.from(roomBytes)),
    progress: {
      score,
      hero,
      moment: { ...scalars, question, dice: random.state, flavour: flavour.state },
      ...Object.fromEntries(levels),
      ...Object.fromEntries(log.map((line) => [`log ${line.id % LOG_SLOT_COUNT}`, line])),
    },
  };
}
