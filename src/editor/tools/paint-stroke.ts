// The strokes of the pencil, line, rectangle and fill tools.

import type { Point } from '../../core/grid/direction.ts';
import type { UndoHistory } from '../document/undo-history.ts';
import { editAdventure, requireAdventure } from '../edits/adventure-edit.ts';
import { type EntityPreset, placeEntities, remountEntities } from '../edits/placement.ts';
import { eraseRect } from '../edits/regions.ts';
import { type Brush, getBrushCell, isBasicBrush } from './brushes.ts';
import {
  clampToGrid,
  createRect,
  findFloodSpans,
  listSquares,
  rasterizeLine,
  type SquareRect,
} from './shapes.ts';
import type { Stroke, StrokeContext } from './stroke.ts';

export type PaintTool = 'pencil' | 'line' | 'rectangle' | 'fill';

/** The number of rows or flood-fill spans between checks of the time budget. */
const SPANS_PER_YIELD = 64;

/** `preset` is defined if `brush` places entities. */
export function createPaintStroke(
  { doc, selection, anchor }: StrokeContext,
  tool: PaintTool,
  brush: Brush,
  preset: EntityPreset | undefined,
): Stroke {
  const cell = getBrushCell(brush);
  let placedId: string | undefined;

  function* paintRects(history: UndoHistory, rects: Iterable<SquareRect>): Generator<void> {
    if (!isBasicBrush(brush)) requireAdventure(history);
    if (preset) {
      placedId = placeEntities(history, preset, listSquares(rects)) ?? placedId;
      return;
    }
    let spanCount = 0;
    for (const rect of rects) {
      for (let y = rect.bottom; y <= rect.top; y++) {
        const span = { ...rect, bottom: y, top: y };
        if (cell === undefined) eraseRect(history, span);
        else history.paintRect(span, cell);
        if (++spanCount % SPANS_PER_YIELD === 0) yield;
      }
    }
  }

  function* finishStroke(history: UndoHistory, rects: Iterable<SquareRect>): Generator<void> {
    yield* paintRects(history, rects);
    if (history.draft.kind === 'adventure') editAdventure(history, remountEntities);
  }

  function getPreview(cursor: Point): SquareRect[] {
    const origin = clampToGrid(doc.grid.value, anchor);
    if (tool === 'line') return rasterizeLine(origin, cursor);
    return tool === 'rectangle' ? [createRect(origin, cursor)] : [];
  }

  return {
    hasTwoEnds: tool === 'line' || tool === 'rectangle',
    getPreview,
    extend(squares) {
      if (tool === 'pencil') doc.previewEdit((history) => [...paintRects(history, squares)]);
    },
    end(cursor, isOnMap) {
      if (tool === 'fill' && !isOnMap) return;
      const rects = tool === 'fill' ? findFloodSpans(doc.grid.value, cursor) : getPreview(cursor);
      doc.runLongEdit(finishStroke(doc.history, rects));
      if (placedId) selection.selectEntity(placedId);
    },
  };
}
