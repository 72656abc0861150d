// The strokes that place one entity each.

import { isSamePoint, type Point } from '../../core/grid/direction.ts';
import { getFloor, getFloorEntities, getFloorName } from '../document/draft.ts';
import { EditError } from '../document/edit-error.ts';
import type { UndoHistory } from '../document/undo-history.ts';
import { requireAdventure } from '../edits/adventure-edit.ts';
import { moveStart, pairStairs } from '../edits/floors.ts';
import { describeRefusal, type EntityPreset, placeEntities } from '../edits/placement.ts';
import { finishLink } from './link-stroke.ts';
import { createRect } from './shapes.ts';
import type { Stroke, StrokeContext } from './stroke.ts';

export function createStartStroke({ doc, selection }: StrokeContext): Stroke {
  return {
    hasTwoEnds: false,
    end(cursor, isOnMap) {
      if (isOnMap) doc.commitEdit((history) => moveStart(history, cursor));
      const entities = getFloorEntities(doc.draft.value, doc.depth.value);
      selection.selectEntity(entities.find(({ kind }) => kind === 'start')?.id);
    },
  };
}

function placeEntity(history: UndoHistory, preset: EntityPreset, square: Point): string {
  const id = placeEntities(history, preset, [square]);
  if (id === undefined) throw new EditError(describeRefusal(preset.kind));
  return id;
}

/** Places one entity where the stroke ends. Stairs also get their other end. */
export function createSingleStroke(
  { doc, selection }: StrokeContext,
  preset: EntityPreset,
): Stroke {
  return {
    hasTwoEnds: false,
    end(cursor, isOnMap) {
      if (!isOnMap) return;
      doc.commitEdit((history) => {
        const id = placeEntity(history, preset, cursor);
        const depth = pairStairs(history, id);
        selection.selectEntity(id);
        if (depth === undefined) return;
        const name = getFloorName(getFloor(requireAdventure(history), depth), depth);
        doc.feedback.value = `These stairs lead to ${name}. Choose its tab, above, to edit it.`;
      });
    },
  };
}

/** Places a switch or a teleporter where the stroke begins. A drag also links it to where it ends. */
export function createLinkedStroke(context: StrokeContext, preset: EntityPreset): Stroke {
  const { doc, selection, anchor } = context;
  doc.previewEdit((history) => {
    selection.linkOriginId.value = placeEntity(history, preset, anchor);
  });
  return {
    hasTwoEnds: false,
    end(cursor, isOnMap) {
      const origin = selection.linkOrigin.value;
      if (!origin) return;
      // The entity stays even if its link is refused.
      const mergeKey = `place ${origin.entity.id}`;
      doc.commitEdit(undefined, mergeKey);
      selection.selectEntity(origin.entity.id);
      if (isOnMap && !isSamePoint(cursor, anchor)) finishLink(context, cursor, mergeKey);
      // A teleporter is invalid without a destination, so the next press chooses one.
      else if (preset.kind !== 'teleporter') selection.linkOriginId.value = undefined;
    },
  };
}

/** Places a room over the dragged rectangle, with its label in the middle and the next free number. */
export function createRoomStroke({ doc, selection, anchor }: StrokeContext): Stroke {
  return {
    hasTwoEnds: true,
    getPreview: (cursor) => [createRect(anchor, cursor)],
    end(cursor) {
      const { left, right, bottom, top } = createRect(anchor, cursor);
      const [x, y] = [Math.floor((left + right) / 2), Math.floor((bottom + top) / 2)];
      const extents = { north: top - y, east: right - x, south: y - bottom, west: x - left };
      doc.commitEdit((history) => {
        const numbers = requireAdventure(history).levels.flatMap(({ entities }) =>
          entities.map((entity) => (entity.kind === 'room' && Number(entity.label)) || 0),
        );
        const label = String(Math.floor(Math.max(0, ...numbers)) + 1);
        selection.selectEntity(placeEntity(history, { kind: 'room', label, ...extents }, { x, y }));
      });
    },
  };
}
