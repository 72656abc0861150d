import * as v from 'valibot';
import type { ProgressScope, StoredProgress } from '../../../core/serialization/codec.ts';
import {
  assertValid,
  createIntegerSchema,
  parseWithSchema,
} from '../../../core/serialization/validation.ts';
import type { AdventureState } from '../rules/adventure-state.ts';
import { createModel } from '../rules/create-model.ts';
import { FIELD_COUNT, Field, type StatePatch } from '../rules/simulation.ts';
import { toPosition } from '../rules/square.ts';
import type { AdventureRun, AdventureSetup } from './adventure-run.ts';
import { assertValidState } from './assert-valid-state.ts';
import {
  decodeList,
  encodeChunk,
  encodeTail,
  MOVE_LIST,
  NOTE_LIST,
  UNDO_LIST,
  VALUE_LIST,
} from './stored-lists.ts';
import { decodeSeen, encodeAllSeen, encodeSeenNear } from './stored-seen.ts';

/** The `lengths` chunk. Its field names are part of the format. */
const LENGTHS_SCHEMA = v.object({
  values: createIntegerSchema(0),
  undo: createIntegerSchema(0),
  notes: createIntegerSchema(0),
});

/** What a state held when it was last encoded. An undo removes its patch from the state itself. */
interface Checkpoint {
  readonly history: StatePatch[];
  noteCount: number;
}

const checkpoints = new WeakMap<AdventureState, Checkpoint>();

function createCheckpoint(state: AdventureState): void {
  checkpoints.set(state, { history: [...state.history], noteCount: state.readNotes.length });
}

export function encodeProgress(run: AdventureRun, scope: ProgressScope): StoredProgress {
  const { values, history, readNotes, seen } = run.state;
  const progress: StoredProgress = {
    lengths: { values: values.length, undo: history.length, notes: readNotes.length },
    treasures: run.peakTreasureCount,
    ...(run.isHinted && { hinted: true }),
  };
  const checkpoint = checkpoints.get(run.state);
  if (checkpoint && scope === 'latest') {
    encodeChanges(progress, run, checkpoint);
    return progress;
  }
  // An export must not advance the checkpoint, because autosave does not receive its chunks.
  if (!checkpoint) createCheckpoint(run.state);
  encodeTail(progress, VALUE_LIST, values, 0);
  encodeTail(progress, UNDO_LIST, history, 0);
  encodeTail(progress, MOVE_LIST, run.moves, 0);
  encodeTail(progress, NOTE_LIST, readNotes, 0);
  encodeAllSeen(progress, seen);
  return progress;
}

/** Encodes any number of moves and undos since `checkpoint`, and advances it. */
function encodeChanges(
  progress: StoredProgress,
  { setup, state, moves }: AdventureRun,
  checkpoint: Checkpoint,
): void {
  const { values, history, readNotes, seen } = state;
  let commonLength = Math.min(history.length, checkpoint.history.length);
  while (commonLength > 0 && history[commonLength - 1] !== checkpoint.history[commonLength - 1])
    commonLength--;
  const [undonePatches, newPatches] = [
    checkpoint.history.splice(commonLength),
    history.slice(commonLength),
  ];
  // The player is the first entity, so its fields are also slots.
  const playerSquares = new Set([values[Field.Square] as number]);
  for (const patch of undonePatches)
    for (let index = 0; index < patch.length; index += 2)
      encodeChunk(progress, VALUE_LIST, values, patch[index] as number);
  for (const [patchIndex, patch] of newPatches.entries()) {
    checkpoint.history.push(patch);
    for (let index = 0; index < patch.length; index += 2) {
      encodeChunk(progress, VALUE_LIST, values, patch[index] as number);
      if (patchIndex > 0 && patch[index] === Field.Square)
        playerSquares.add(patch[index + 1] as number);
    }
  }
  encodeTail(progress, UNDO_LIST, history, commonLength);
  encodeTail(progress, MOVE_LIST, moves, commonLength);
  encodeTail(progress, NOTE_LIST, readNotes, checkpoint.noteCount);
  checkpoint.noteCount = readNotes.length;
  for (const square of playerSquares)
    encodeSeenNear(progress, seen, setup.definition.levels, toPosition(square));
}

export function decodeProgress(
  setup: AdventureSetup,
  progress: StoredProgress,
): Omit<AdventureRun, 'setup' | 'stats'> {
  const model = createModel(setup.definition);
  const lengths = parseWithSchema(LENGTHS_SCHEMA, progress.lengths, 'lengths');
  const slotCount = model.entities.length * FIELD_COUNT;
  assertValid(
    lengths.values === slotCount,
    `lengths.values is ${lengths.values}, but the adventure has ${slotCount}`,
  );
  const state = {
    values: decodeList(progress, VALUE_LIST, lengths.values),
    history: decodeList(progress, UNDO_LIST, lengths.undo),
    seen: decodeSeen(progress, model.definition.levels),
    readNotes: decodeList(progress, NOTE_LIST, lengths.notes),
  };
  assertValidState(model, state);
  createCheckpoint(state);
  return {
    state,
    moves: decodeList(progress, MOVE_LIST, lengths.undo),
    peakTreasureCount: parseWithSchema(
      createIntegerSchema(0, 1e12),
      progress.treasures,
      'treasures',
    ),
    isHinted: parseWithSchema(v.optional(v.boolean(), false), progress.hinted, 'hinted'),
  };
}
