// The strokes of the select tool.

import { isSamePoint, type Point } from '../../core/grid/direction.ts';
import type { AdventureEntity } from '../../core/world/adventure-definition.ts';
import { isSwitch, isTarget } from '../edits/links.ts';
import { moveEntity } from '../edits/placement.ts';
import { clampOffset, moveRegion } from '../edits/regions.ts';
import { finishLink, pickEntity } from './link-stroke.ts';
import { containsPoint, createRect, type SquareRect, translateRect } from './shapes.ts';
import type { Stroke, StrokeContext } from './stroke.ts';

/** Drags the selected rectangle, or an entity, or else selects a new rectangle. */
export function createSelectStroke(context: StrokeContext): Stroke {
  const { selection, anchor } = context;
  const rect = selection.entity.value ? undefined : selection.rect.value;
  if (rect && containsPoint(rect, anchor)) return createRegionDrag(context, rect);
  const entity = pickEntity(context, anchor);
  if (entity) return createEntityDrag(context, entity);
  return {
    hasTwoEnds: true,
    getPreview: (cursor) => [createRect(anchor, cursor)],
    end(cursor) {
      if (isSamePoint(cursor, anchor)) selection.selectEntity(undefined);
      else selection.selectRect(createRect(anchor, cursor));
    },
  };
}

function createRegionDrag(context: StrokeContext, rect: SquareRect): Stroke {
  const { doc, selection, anchor } = context;
  const getOffset = ({ x, y }: Point): Point =>
    clampOffset(doc.grid.value, rect, { x: x - anchor.x, y: y - anchor.y });
  return {
    hasTwoEnds: true,
    getPreview: (cursor) => [translateRect(rect, getOffset(cursor))],
    end(cursor) {
      const offset = getOffset(cursor);
      if (isSamePoint(cursor, anchor)) selection.selectEntity(pickEntity(context, cursor)?.id);
      if (offset.x === 0 && offset.y === 0) return;
      doc.commitEdit((history) => moveRegion(history, rect, offset));
      selection.selectRect(translateRect(rect, offset));
    },
  };
}

/** A switch that is dropped on a target is wired to it, and does not move. */
function createEntityDrag(context: StrokeContext, entity: AdventureEntity): Stroke {
  const { doc, selection, anchor } = context;
  selection.selectEntity(entity.id);
  return {
    hasTwoEnds: true,
    getPreview: (cursor) => [createRect(cursor)],
    end(cursor, isOnMap) {
      if (!isOnMap || isSamePoint(cursor, anchor)) return;
      if (isSwitch(entity.kind) && pickEntity(context, cursor, isTarget)) {
        selection.linkOriginId.value = entity.id;
        finishLink(context, cursor);
      } else doc.commitEdit((history) => moveEntity(history, entity.id, cursor));
    },
  };
}
