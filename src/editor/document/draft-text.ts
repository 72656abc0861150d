import { GOAL_FLAG, type Grid, hasAnyCell, isGoal, PRIZE_CELLS } from '../../core/grid/grid.ts';
import type { MapError } from '../../core/world/map-error.ts';
import { createSingleLevelWorld, getStartLevel } from '../../core/world/world-definition.ts';
import { isAdventureText } from '../../formats/adventure/is-adventure-text.ts';
import { parseTextMap } from '../../formats/parse-text-map.ts';
import type { ParseResult } from '../../formats/parse-with-formats.ts';
import { getRowCells } from '../../formats/text/rows.ts';
import {
  fitsDungeonDat,
  writeKeyDungeon,
  writeMarkedMaze,
} from '../../formats/writers/write-map.ts';
import { parseAdventureDraft, writeDraft } from './adventure-text.ts';
import { BRUSH_CELLS, createDraft, type Draft, listGrids, toWorldDefinition } from './draft.ts';

/** Above this side length, a textarea updates too slowly to follow painting. */
export const MAX_TEXT_SIDE = 256;

/** The characters that the `mixed` form adds to a key dungeon. */
const MIXED_MARKERS = [
  { character: '$', cell: BRUSH_CELLS.treasure },
  { character: 'G', cell: BRUSH_CELLS.goal },
];

/** The header and the first square of the `mixed` form, as it is formatted. */
const MIXED_START_PATTERN = /^(\d+ \d+\n){3}[-WDOS$G]\s/;

/** Above this many entities, parsing the text at each keystroke is too slow. */
export const MAX_TEXT_ENTITY_COUNT = 500;

export const canShowText = (draft: Draft): boolean =>
  listGrids(draft).reduce((sum, { cells }) => sum + cells.length, 0) <= MAX_TEXT_SIDE ** 2 &&
  (draft.kind !== 'adventure' ||
    draft.levels.flatMap(({ entities }) => entities).length <= MAX_TEXT_ENTITY_COUNT);

export interface DraftText {
  /** `mixed` is a key dungeon with MIXED_MARKERS, which only the editor parses. */
  readonly form: 'maze' | 'marked-maze' | 'keys' | 'mixed' | 'adventure';
  readonly text: string;
}

/** Formats `draft` in the simplest form that represents every square. */
export function formatDraftText(draft: Draft): DraftText {
  if (draft.kind === 'adventure') return { form: 'adventure', text: writeDraft(draft) };
  const world = toWorldDefinition(draft);
  const { grid } = getStartLevel(world);
  if (world.kind === 'maze') {
    const text = writeMarkedMaze(world);
    const form = fitsDungeonDat(world) ? 'maze' : 'marked-maze';
    if (doesParseToGrid(text, grid)) return { form, text };
  }
  const text = writeKeyDungeon(world);
  if (!hasAnyCell(grid, PRIZE_CELLS)) return { form: 'keys', text };
  const lines = text.trimEnd().split('\n');
  const rows = lines.splice(-grid.height).map((line, index) => {
    const row = getRowCells(grid, index);
    return line.replace(
      /-/g,
      (floor, column: number) =>
        MIXED_MARKERS.find(({ cell }) => cell === row[column / 2])?.character ?? floor,
    );
  });
  return { form: 'mixed', text: `${[...lines, ...rows].join('\n')}\n` };
}

function doesParseToGrid(text: string, { width, cells }: Grid): boolean {
  const result = parseDraftText(text);
  if (!result.ok) return false;
  const { grid } = getStartLevel(result.world);
  const isSameSize = grid.width === width && grid.cells.length === cells.length;
  return isSameSize && cells.every((cell, index) => cell === grid.cells[index]);
}

/** Parses any text format that the game supports, and the `mixed` form. */
export function parseDraftText(text: string): ParseResult {
  const result = parseTextMap(text);
  if (result.ok && result.format === 'keys') return result;
  // Tried even if `text` parses, because one with many markers can be inferred to be a maze.
  return parseMixedText(text, result) ?? (result.ok ? removeDefaultGoal(result, text) : result);
}

/** Returns undefined unless `text` has the `mixed` form. `plainResult` is that of `parseTextMap`. */
function parseMixedText(text: string, plainResult: ParseResult): ParseResult | undefined {
  const markers = MIXED_MARKERS.filter(({ character }) => text.includes(character));
  if (markers.length === 0) return undefined;
  const toFloor = (source: string): string =>
    markers.reduce((replaced, { character }) => replaced.replaceAll(character, '-'), source);
  const floorResult = parseTextMap(toFloor(text));
  if (!floorResult.ok) {
    const { line = 0, column = 0 } = (!plainResult.ok && plainResult.error.location) || {};
    const errorCharacter = text.split('\n')[line - 1]?.[column - 1];
    const isMarkerError = markers.some(({ character }) => character === errorCharacter);
    return isMarkerError || MIXED_START_PATTERN.test(text) ? floorResult : undefined;
  }
  if (floorResult.format !== 'keys') return undefined;
  const { cells } = getStartLevel(floorResult.world).grid;
  for (const marker of markers) {
    // A marker is on the floor squares that become doorways when it is replaced by `O`.
    const doorwayResult = parseTextMap(toFloor(text.replaceAll(marker.character, 'O')));
    if (!doorwayResult.ok) return undefined;
    getStartLevel(doorwayResult.world).grid.cells.forEach((cell, index) => {
      if (cell === BRUSH_CELLS.doorway && cells[index] === BRUSH_CELLS.floor)
        cells[index] = marker.cell;
    });
  }
  return floorResult;
}

/**
 * A maze without markers gets its far opening as the goal. In the editor's own form it gets none,
 * so that a draft can have a gap in its border and no goal.
 */
function removeDefaultGoal(result: ParseResult & { ok: true }, text: string): ParseResult {
  const { grid, start } = getStartLevel(result.world);
  if (result.reading?.markedGoalCount !== 0 || !grid.cells.some(isGoal)) return result;
  const cells = grid.cells.map((cell) => cell & ~GOAL_FLAG);
  const world = createSingleLevelWorld({ ...result.world, grid: { ...grid, cells }, start });
  const isOwnForm = writeMarkedMaze(world).trim() === text.trim();
  // The first note gives the legend, and the second the goal.
  return isOwnForm ? { ...result, world, notes: result.notes.slice(0, 1) } : result;
}

/** Returns the draft that `text` describes, or `draft` with `unparsedText` if it has an error. */
export function applyTypedText(draft: Draft, text: string): Draft {
  if (draft.kind === 'adventure' || isAdventureText(text)) {
    const result = parseAdventureDraft(text);
    return result.ok ? result.draft : { ...draft, unparsedText: text };
  }
  const result = parseDraftText(text);
  return result.ok
    ? { ...createDraft(result.world, draft.environment), title: draft.title }
    : { ...draft, unparsedText: text };
}

/** Returns the error, or else the notes, of what `applyTypedText` parses. */
export function checkTypedText(
  draft: Draft,
  text: string,
): { error?: MapError; notes: readonly string[] } {
  const isAdventure = draft.kind === 'adventure' || isAdventureText(text);
  const result = isAdventure ? parseAdventureDraft(text) : parseDraftText(text);
  if (!result.ok) return { error: result.error, notes: [] };
  return { notes: 'draft' in result ? result.notes : listReadingNotes(result) };
}

/** Returns everything that was inferred or ignored in reading a text. */
export function listReadingNotes({ notes, reading }: ParseResult & { ok: true }): string[] {
  const alternatives = reading?.alternatives ?? [];
  if (alternatives.length === 0) return notes;
  return [...notes, `Check the grid: the text could also mean ${alternatives.join(', or ')}.`];
}
