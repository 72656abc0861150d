// The table of an adventure's entity kinds. The file format and its JSON Schema are built from it.

import * as v from 'valibot';
import { DIRECTIONS, type Direction } from '../grid/direction.ts';
import { MAX_SIDE } from '../grid/grid.ts';
import { ITEM_KINDS, KEY_SHAPES, MONSTERS } from './entity-kinds.ts';
import { SCENERY_PIECES } from './scenery.ts';

const createRange = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const addDescription = <Schema extends v.GenericSchema>(schema: Schema, text: string) =>
  v.pipe(schema, v.description<v.InferOutput<Schema>, string>(text));

/**
 * `always`: only the game master reads the field. `until-found`: the players learn it by play, so
 * a copy of the map that is made for them omits it.
 */
export type Secrecy = 'always' | 'until-found';

/** Not valibot's metadata, which would become an unknown keyword of the JSON Schema. */
const SECRECY_BY_SCHEMA = new Map<object, Secrecy>();

function markSecret<Schema extends v.GenericSchema>(schema: Schema, secrecy: Secrecy): Schema {
  const copy = { ...schema };
  SECRECY_BY_SCHEMA.set(copy, secrecy);
  return copy;
}

/** `schema` is a field of the tables below. Returns undefined if the players may always know it. */
export const getSecrecy = (schema: object): Secrecy | undefined => SECRECY_BY_SCHEMA.get(schema);

export const MAX_NAME_LENGTH = 200;
export const MAX_LABEL_LENGTH = 8;
export const MAX_TEXT_LENGTH = 2000;
export const MAX_GM_TEXT_LENGTH = 20_000;

/** An optional string without a default. */
const createTextField = (maxLength: number, description: string) =>
  addDescription(v.optional(v.pipe(v.string(), v.maxLength(maxLength))), description);

export const ID_SCHEMA = v.pipe(v.string(), v.minLength(1), v.maxLength(100));
const COORDINATE = createRange(0, MAX_SIDE - 1);
export const POINT_SCHEMA = addDescription(
  v.strictTuple([COORDINATE, COORDINATE]),
  '[x, y] from the lower left.',
);

const DIRECTION = v.picklist(DIRECTIONS);
const HOLDS = v.pipe(v.array(v.picklist([...ITEM_KINDS, 'treasure'])), v.maxLength(20));

const GM_TEXT = {
  gm: markSecret(
    createTextField(MAX_GM_TEXT_LENGTH, 'Text for the game master. The players never see it.'),
    'always',
  ),
};
const SECRETS = {
  hidden: markSecret(
    addDescription(
      v.optional(v.boolean()),
      "Left off the players' map until the game master reveals it. Solo play always shows it.",
    ),
    'always',
  ),
  ...GM_TEXT,
};
const NAME = { name: createTextField(MAX_NAME_LENGTH, 'What the players know it as.') };
const LOOT_TEXT = {
  text: markSecret(
    createTextField(MAX_TEXT_LENGTH, 'What the players read when they collect it.'),
    'until-found',
  ),
};
const createStairsFields = (leadsDescription: string) => ({
  leads: addDescription(v.optional(v.picklist(['up', 'down'])), leadsDescription),
  facing: addDescription(v.optional(DIRECTION), 'The direction in which its steps are taken.'),
});
const createExtent = (direction: Direction) =>
  addDescription(
    v.optional(COORDINATE, 0),
    `How many squares the room extends to the ${direction} of its label.`,
  );

const SOURCE = {
  targets: markSecret(
    addDescription(
      v.optional(v.array(ID_SCHEMA), []),
      'The ids of the mechanisms that it signals.',
    ),
    'until-found',
  ),
};
const TARGET = {
  needs: addDescription(
    v.optional(v.picklist(['all', 'any']), 'all'),
    'Whether all of the switches that are wired to it must be on, or any one.',
  ),
  inverted: addDescription(v.optional(v.boolean(), false), 'Acts while it is not signalled.'),
};
const ON_WALL = {
  side: addDescription(
    v.optional(DIRECTION),
    'The wall that it is on. The default is the first one clockwise from north.',
  ),
};
const RHYTHM = {
  period: addDescription(v.optional(v.picklist([2, 3, 4, 6])), 'Strikes once in this many turns.'),
  phase: addDescription(v.optional(createRange(0, 5), 0), 'Delays the rhythm by this many turns.'),
};
const HOLE = {
  drop: addDescription(
    v.optional(v.boolean(), false),
    'Leads to the same square of the next floor, and does not kill.',
  ),
};

export const CORNERS = ['north-east', 'south-east', 'south-west', 'north-west'] as const;
export type Corner = (typeof CORNERS)[number];

/** Each kind's fields, besides `kind`, `at` and `id`. */
export const ENTITY_FIELDS = {
  start: { facing: v.optional(DIRECTION, 'north'), ...GM_TEXT },
  exit: {
    ...createStairsFields('Draws it as stairs. Reaching an exit wins, with or without them.'),
    ...SECRETS,
  },
  stairs: {
    to: addDescription(
      v.optional(ID_SCHEMA),
      'The id of the other end. The default is the stairs on the same square of an adjacent floor.',
    ),
    ...createStairsFields('Makes them lead off the map, with no other end.'),
    ...SECRETS,
  },
  door: {
    key: markSecret(
      addDescription(v.optional(v.picklist(KEY_SHAPES)), 'The key that opening it spends.'),
      'until-found',
    ),
    ...GM_TEXT,
  },
  gate: {
    ...TARGET,
    manual: addDescription(v.optional(v.boolean()), 'The player can lift it, and it stays open.'),
    ...GM_TEXT,
  },
  lever: { ...SOURCE, ...ON_WALL, on: v.optional(v.boolean(), false), ...SECRETS },
  button: {
    ...SOURCE,
    ...ON_WALL,
    turns: addDescription(v.optional(createRange(1, 99), 3), 'How many turns it signals for.'),
    ...SECRETS,
  },
  plate: { ...SOURCE, ...SECRETS },
  block: GM_TEXT,
  pit: { ...NAME, ...HOLE, ...SECRETS },
  trapdoor: { ...TARGET, ...HOLE, ...SECRETS },
  teleporter: { ...TARGET, to: markSecret(POINT_SCHEMA, 'until-found'), ...SECRETS },
  spikes: { ...NAME, ...TARGET, ...RHYTHM, ...SECRETS },
  launcher: { ...NAME, ...TARGET, ...RHYTHM, ...ON_WALL, ...SECRETS },
  brazier: { ...SOURCE, lit: v.optional(v.boolean(), false), ...GM_TEXT },
  'cracked-wall': GM_TEXT,
  note: {
    text: markSecret(v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH)), 'until-found'),
    side: addDescription(
      v.optional(DIRECTION),
      'The wall that it is written on. Without one, it describes the room.',
    ),
    ...SECRETS,
  },
  item: { item: v.picklist(ITEM_KINDS), ...SECRETS },
  chest: {
    holds: markSecret(v.optional(HOLDS, ['treasure']), 'until-found'),
    facing: v.optional(DIRECTION, 'south'),
    ...LOOT_TEXT,
    ...SECRETS,
  },
  treasure: { ...LOOT_TEXT, ...SECRETS },
  monster: {
    ...SOURCE,
    species: v.picklist(MONSTERS),
    ...NAME,
    facing: v.optional(DIRECTION, 'south'),
    holds: markSecret(
      addDescription(v.optional(HOLDS, []), 'What it drops when it dies.'),
      'until-found',
    ),
    awake: v.optional(v.boolean(), false),
    ...SECRETS,
  },
  scenery: {
    piece: addDescription(
      v.picklist(SCENERY_PIECES),
      'A set piece. All but chandelier and daylight block their square.',
    ),
    facing: v.optional(DIRECTION, 'south'),
    corner: addDescription(
      v.optional(v.picklist(CORNERS)),
      'Stands it on this corner of its square, where it blocks nothing.',
    ),
    ...GM_TEXT,
  },
  archway: GM_TEXT,
  steps: {
    facing: addDescription(v.optional(DIRECTION, 'south'), 'The direction in which they descend.'),
    ...GM_TEXT,
  },
  room: {
    label: markSecret(
      createTextField(MAX_LABEL_LENGTH, 'Its number or letter in the key.'),
      'until-found',
    ),
    name: markSecret(NAME.name, 'until-found'),
    shape: v.optional(v.picklist(['rectangle', 'round']), 'rectangle'),
    north: createExtent('north'),
    east: createExtent('east'),
    south: createExtent('south'),
    west: createExtent('west'),
    text: markSecret(
      createTextField(MAX_TEXT_LENGTH, 'What the players read when they enter it.'),
      'until-found',
    ),
    ...GM_TEXT,
  },
} as const;

/** The adventure's own text. */
export const STORY_FIELDS = {
  story: createTextField(MAX_TEXT_LENGTH, 'What the players read at the start.'),
  ...GM_TEXT,
} as const;

export const HERO_FIELDS = {
  health: v.optional(createRange(1, 99), 10),
  items: addDescription(
    v.optional(v.pipe(v.array(v.picklist(ITEM_KINDS)), v.maxLength(99)), ['sword']),
    'What the belt holds at the start.',
  ),
} as const;
