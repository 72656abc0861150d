// The strokes that draw a wire, join stairs or choose a teleporter's destination.

import { isSamePoint, type Point } from '../../core/grid/direction.ts';
import type { AdventureEntity } from '../../core/world/adventure-definition.ts';
import { getEntitiesAt } from '../../ui/map-view/floor-view.ts';
import { getFloorEntities } from '../document/draft.ts';
import { editAdventure } from '../edits/adventure-edit.ts';
import { addLink } from '../edits/links.ts';
import type { Stroke, StrokeContext } from './stroke.ts';

/** Returns the entity on `square` that passes `isAccepted`: the selected one, or else the last. */
export function pickEntity(
  { doc, selection }: StrokeContext,
  { x, y }: Point,
  isAccepted: (entity: AdventureEntity) => boolean = () => true,
): AdventureEntity | undefined {
  const entities = getEntitiesAt(getFloorEntities(doc.draft.value, doc.depth.value), x, y).filter(
    isAccepted,
  );
  return entities.find(({ id }) => id === selection.entityId.value) ?? entities.at(-1);
}

/** Links the selection's `linkOrigin` to what is on `square` of the floor that is shown. */
export function finishLink(
  { doc, selection }: StrokeContext,
  { x, y }: Point,
  mergeKey?: string,
): void {
  const origin = selection.linkOrigin.value;
  selection.linkOriginId.value = undefined;
  if (!origin) return;
  doc.commitEdit((history) => {
    editAdventure(history, (draft) => addLink(draft, origin, { x, y, depth: history.depth }));
    doc.feedback.value = 'Linked. The side panel lists each link, and can remove a wire.';
  }, mergeKey);
}

/**
 * Drags a link from `origin`. A press without a drag calls `onClick` if it is given, and otherwise
 * leaves the link pending, so that the next press can end it on any floor.
 */
export function createLinkStroke(
  context: StrokeContext,
  origin: AdventureEntity,
  onClick?: () => void,
): Stroke {
  const { doc, selection, anchor } = context;
  const depth = doc.depth.value;
  selection.selectEntity(origin.id);
  selection.linkOriginId.value = origin.id;
  return {
    hasTwoEnds: false,
    end(cursor, isOnMap) {
      if (!isOnMap) return;
      if (depth !== doc.depth.value || !isSamePoint(cursor, anchor)) finishLink(context, cursor);
      else if (onClick) {
        selection.linkOriginId.value = undefined;
        onClick();
      }
    },
  };
}

/** Ends the pending link where the stroke ends. A press on its origin keeps it pending. */
export function createLinkEndStroke(context: StrokeContext): Stroke {
  const { doc, selection } = context;
  return {
    hasTwoEnds: false,
    end(cursor, isOnMap) {
      const origin = selection.linkOrigin.value;
      const isOnOrigin = origin?.depth === doc.depth.value && isSamePoint(origin.entity, cursor);
      if (isOnMap && !isOnOrigin) finishLink(context, cursor);
    },
  };
}
