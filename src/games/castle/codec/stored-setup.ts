import * as v from 'valibot';
import { MAX_SEED } from '../../../core/engine/random.ts';
import { createIntegerSchema } from '../../../core/serialization/validation.ts';
import { MONSTER_COUNTS } from '../rules/bestiary.ts';
import { ROOM_COUNT, type RoomContent } from '../rules/rooms.ts';
import type { CastleSetup } from './castle-run.ts';
import { ROOM_BYTES } from './room-bytes.ts';

/** The `setup` field of a save. The field names are frozen. */
export interface StoredCastleSetup {
  readonly game: 'castle';
  readonly seed: number;
  readonly monsters: number;
  readonly reveal: boolean;
  readonly secrets: {
    readonly runestaff: number;
    readonly orb: number;
    readonly curses: {
      readonly lethargy: number;
      readonly leech: number;
      readonly forgetfulness: number;
    };
  };
  readonly dice: readonly number[];
}

export const ROOM_INDEX_SCHEMA = createIntegerSchema(0, ROOM_COUNT - 1);

/** The state of a xoroshiro128+ generator. An all-zero state would yield only zeros. */
export const RANDOM_STATE_SCHEMA = v.pipe(
  v.array(createIntegerSchema(-(2 ** 31), 2 ** 31 - 1)),
  v.length(4),
  v.someItem((word) => word !== 0),
);

export const SETUP_SCHEMA: v.GenericSchema<StoredCastleSetup> = v.object({
  game: v.literal('castle'),
  seed: createIntegerSchema(0, MAX_SEED),
  monsters: v.picklist(MONSTER_COUNTS),
  reveal: v.boolean(),
  secrets: v.object({
    runestaff: ROOM_INDEX_SCHEMA,
    orb: ROOM_INDEX_SCHEMA,
    curses: v.object({
      lethargy: ROOM_INDEX_SCHEMA,
      leech: ROOM_INDEX_SCHEMA,
      forgetfulness: ROOM_INDEX_SCHEMA,
    }),
  }),
  dice: RANDOM_STATE_SCHEMA,
});

export function toStoredCastleSetup(setup: CastleSetup): StoredCastleSetup {
  const { secrets, random } = setup.layout;
  const { lethargy, leech, forgetfulness } = secrets.curses;
  return {
    game: 'castle',
    seed: setup.seed,
    monsters: setup.monsterCount,
    reveal: setup.isRevealed,
    secrets: {
      runestaff: secrets.runestaff,
      orb: secrets.orb,
      curses: { lethargy, leech, forgetfulness },
    },
    dice: [...random.state],
  };
}

export function fromStoredCastleSetup(
  stored: StoredCastleSetup,
  rooms: RoomContent[],
): CastleSetup {
  const { lethargy, leech, forgetfulness } = stored.secrets.curses;
  return {
    game: 'castle',
    seed: stored.seed,
    monsterCount: stored.monsters,
    isRevealed: stored.reveal,
    layout: {
      rooms,
      secrets: {
        runestaff: stored.secrets.runestaff,
        orb: stored.secrets.orb,
        curses: { lethargy, leech, forgetfulness },
      },
      random: { state: stored.dice },
    },
  };
}

export const encodeRooms = ({ layout }: CastleSetup): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(layout.rooms, (content) => ROOM_BYTES[content]);
