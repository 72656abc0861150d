// A table's stored format, version 1. It is described in docs/table.md.

import * as v from 'valibot';
import { DIRECTIONS } from '../../core/grid/direction.ts';
import {
  assertValid,
  createIntegerSchema,
  parseWithSchema,
} from '../../core/serialization/validation.ts';
import type { AdventureDefinition } from '../../core/world/adventure-definition.ts';
import { CORNERS } from '../../core/world/adventure-schema.ts';
import { type EntityKind, isMonster } from '../../core/world/entity-kinds.ts';
import { GROUNDS } from '../../core/world/ground.ts';
import type { WorldObject } from '../../core/world/world-object.ts';
import { NOWHERE, type Square, toPosition, toSquare } from '../../games/adventure/rules/square.ts';
import { IDLE_CREATURE } from '../rules/known-square.ts';
import type { EntityOverride, KnownSquare, TableState, UndoEntry } from '../rules/table-state.ts';

export const TABLE_FORMAT_VERSION = 1;

/** The game master's private notes, by the id of a room. '' is the note about the whole table. */
export type PrivateNotes = ReadonlyMap<string, string>;

type Chunk = readonly [name: string, value: unknown];

const BLOCK_SIDE = 16;
const TILES = ['wall', 'floor', 'door', 'doorway', 'passage'] as const;

const INDEX = createIntegerSchema(0);
const POSITION = v.tuple([INDEX, INDEX, INDEX]);
const FLAG = v.optional(v.boolean());
const PARTY_FIELDS = {
  at: POSITION,
  facing: v.picklist(DIRECTIONS),
  handout: v.optional(v.object({ title: v.string(), text: v.string() })),
};
const SCENE = v.object({ ...PARTY_FIELDS, map: v.boolean(), noHud: v.boolean() });
const ENTITY = v.object({ at: v.nullish(POSITION), active: FLAG, locked: FLAG, hidden: FLAG });
const OBJECT = v.object({
  id: v.string(),
  kind: v.string(),
  active: v.boolean(),
  facing: v.optional(v.picklist(DIRECTIONS)),
  name: v.optional(v.string()),
  corner: v.optional(v.picklist(CORNERS)),
  drop: FLAG,
});
const SQUARE = v.object({
  at: POSITION,
  tile: v.picklist(TILES),
  ground: v.optional(v.picklist(GROUNDS)),
  objects: v.optional(v.array(OBJECT), []),
});
const BLOCK = v.array(SQUARE);
const UNDO = v.object({
  ...PARTY_FIELDS,
  entities: v.array(v.tuple([INDEX, v.nullable(ENTITY)])),
  known: BLOCK,
  unknown: v.array(POSITION),
});

type StoredPosition = v.InferOutput<typeof POSITION>;

function toStoredPosition(square: Square): StoredPosition {
  const { x, y, depth } = toPosition(square);
  return [x, y, depth];
}

const toPartyFields = ({
  party,
  handout,
}: Pick<TableState, 'party' | 'handout'>): Pick<
  v.InferInput<typeof SCENE>,
  keyof typeof PARTY_FIELDS
> => ({
  at: toStoredPosition(party.square),
  facing: party.facing,
  handout: handout && { title: handout.title, text: handout.text },
});

function toSceneChunk(state: TableState): Chunk {
  const { isMapShown: map, isHudHidden: noHud } = state.display;
  return ['scene', { ...toPartyFields(state), map, noHud } satisfies v.InferInput<typeof SCENE>];
}

function toStoredEntity(override: EntityOverride): v.InferInput<typeof ENTITY> {
  const { square, isActive: active, isLocked: locked, isHidden: hidden } = override;
  const at =
    square === undefined ? undefined : square === NOWHERE ? null : toStoredPosition(square);
  return { at, active, locked, hidden };
}

function toEntityChunk({ overrides }: TableState, index: number): Chunk {
  const override = overrides.get(index);
  return [`entity ${index}`, override && toStoredEntity(override)];
}

const toStoredSquare = (
  square: Square,
  { tile, ground, objects }: KnownSquare,
): v.InferInput<typeof SQUARE> => ({
  at: toStoredPosition(square),
  tile,
  ...(ground && { ground }),
  ...(objects.length > 0 && { objects: objects.map(toStoredObject) }),
});

function toUndoChunk({ history }: TableState, sequence: number): Chunk {
  const entry = history.get(sequence);
  const squares = [...(entry?.knownSquares ?? [])];
  const undo: v.InferInput<typeof UNDO> | undefined = entry && {
    ...toPartyFields(entry),
    entities: Array.from(entry.overrides, ([index, override]) => [
      index,
      override ? toStoredEntity(override) : null,
    ]),
    known: squares.flatMap(([square, known]) => (known ? [toStoredSquare(square, known)] : [])),
    unknown: squares.flatMap(([square, known]) => (known ? [] : [toStoredPosition(square)])),
  };
  return [`undo ${sequence}`, undo];
}

/** Returns the chunk of each block that contains one of `squares`. */
function toKnownChunks({ knownSquares }: TableState, squares: Iterable<Square>): Chunk[] {
  const chunks = new Map<string, v.InferInput<typeof BLOCK>>();
  for (const changedSquare of squares) {
    const { x, y, depth } = toPosition(changedSquare);
    const [left, bottom] = [x - (x % BLOCK_SIDE), y - (y % BLOCK_SIDE)];
    const name = `known ${depth} ${left} ${bottom}`;
    if (chunks.has(name)) continue;
    const block: v.InferInput<typeof BLOCK> = [];
    for (let index = 0; index < BLOCK_SIDE ** 2; index++) {
      const square = toSquare(
        left + (index % BLOCK_SIDE),
        bottom + Math.floor(index / BLOCK_SIDE),
        depth,
      );
      const known = knownSquares.get(square);
      if (known) block.push(toStoredSquare(square, known));
    }
    chunks.set(name, block);
  }
  return [...chunks];
}

export const toNoteChunk = (roomId: string, text: string): Chunk => [
  `note ${roomId}`,
  text || undefined,
];

export const toChangedChunks = (
  state: TableState,
  changes: Record<'changedEntities' | 'changedSquares' | 'changedHistory', Iterable<number>>,
): Chunk[] => [
  toSceneChunk(state),
  ...Array.from(changes.changedEntities, (index) => toEntityChunk(state, index)),
  ...toKnownChunks(state, changes.changedSquares),
  ...Array.from(changes.changedHistory, (sequence) => toUndoChunk(state, sequence)),
];

export const toAllChunks = (state: TableState): Chunk[] =>
  toChangedChunks(state, {
    changedEntities: state.overrides.keys(),
    changedSquares: state.knownSquares.keys(),
    changedHistory: state.history.keys(),
  });

function toStoredObject(object: WorldObject): v.InferInput<typeof OBJECT> {
  const { id, kind, isActive, facing, name, corner, isDrop } = object;
  return { id, kind, active: isActive, facing, name, corner, drop: isDrop };
}

function fromStoredObject(stored: v.InferOutput<typeof OBJECT>): WorldObject {
  const { id, kind, active, facing, name, corner, drop } = stored;
  return {
    id,
    kind: kind as EntityKind,
    facing,
    isActive: active,
    ...(name && { name }),
    ...(corner && { corner }),
    ...(drop && { isDrop: true }),
    ...(isMonster(kind) && { creature: IDLE_CREATURE }),
  };
}

/** `state` is undefined if the table has not begun. Throws a SaveFormatError for a damaged chunk. */
export function fromStoredTable(
  { levels }: AdventureDefinition,
  chunks: ReadonlyMap<string, unknown>,
): { state: TableState | undefined; notes: PrivateNotes } {
  function fromStoredPosition([x, y, depth]: StoredPosition): Square {
    const { width = 0, height = 0 } = levels[depth]?.grid ?? {};
    assertValid(x < width && y < height, `[${x}, ${y}] is not on floor ${depth + 1}`);
    return toSquare(x, y, depth);
  }
  function fromStoredEntity(stored: v.InferOutput<typeof ENTITY>): EntityOverride {
    const { at, active: isActive, locked: isLocked, hidden: isHidden } = stored;
    const square = at === null ? NOWHERE : at && fromStoredPosition(at);
    return { square, isActive, isLocked, isHidden };
  }
  const fromStoredBlock = (block: v.InferOutput<typeof BLOCK>): [Square, KnownSquare][] =>
    block.map(({ at, tile, ground, objects }) => [
      fromStoredPosition(at),
      { tile, ...(ground && { ground }), objects: objects.map(fromStoredObject) },
    ]);
  function fromStoredUndo(stored: v.InferOutput<typeof UNDO>): UndoEntry {
    const { at, facing, handout, entities, known, unknown } = stored;
    return {
      party: { square: fromStoredPosition(at), facing },
      handout,
      overrides: new Map(
        entities.map(([index, entity]) => [index, entity ? fromStoredEntity(entity) : undefined]),
      ),
      knownSquares: new Map([
        ...fromStoredBlock(known),
        ...unknown.map((position) => [fromStoredPosition(position), undefined] as const),
      ]),
    };
  }
  const overrides = new Map<number, EntityOverride>();
  const knownSquares = new Map<Square, KnownSquare>();
  const history = new Map<number, UndoEntry>();
  const notes = new Map<string, string>();
  for (const [name, value] of chunks) {
    const [, type, key = ''] = /^(\w+) (.*)$/s.exec(name) ?? [];
    const parseKey = (): number => parseWithSchema(INDEX, Number(key), name);
    if (type === 'note') notes.set(key, parseWithSchema(v.string(), value, name));
    else if (type === 'entity')
      overrides.set(parseKey(), fromStoredEntity(parseWithSchema(ENTITY, value, name)));
    else if (type === 'undo')
      history.set(parseKey(), fromStoredUndo(parseWithSchema(UNDO, value, name)));
    else if (type === 'known')
      for (const [square, known] of fromStoredBlock(parseWithSchema(BLOCK, value, name)))
        knownSquares.set(square, known);
  }
  if (!chunks.has('scene')) return { state: undefined, notes };
  const { at, facing, handout, map, noHud } = parseWithSchema(SCENE, chunks.get('scene'), 'scene');
  const party = { square: fromStoredPosition(at), facing };
  const display = { isMapShown: map, isHudHidden: noHud };
  return { state: { party, handout, display, overrides, knownSquares, history }, notes };
}
