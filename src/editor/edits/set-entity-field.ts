import type { AdventureEntity } from '../../core/world/adventure-definition.ts';
import type { UndoHistory } from '../document/undo-history.ts';
import { editAdventure } from './adventure-edit.ts';
import { mapEntities, updateEntity } from './entities.ts';
import { pairStairs } from './floors.ts';

/** Stairs that come to lead off the map lose their other end, and get one again if they cease to. */
export function setEntityField(
  history: UndoHistory,
  entity: AdventureEntity,
  name: string,
  value: unknown,
): void {
  const { id } = entity;
  editAdventure(history, (draft) => updateEntity(draft, id, { [name]: value }));
  if (entity.kind !== 'stairs' || name !== 'leads') return;
  editAdventure(history, (draft) =>
    mapEntities(draft, (each) =>
      each.kind === 'stairs' && (each.id === id || each.to === id)
        ? { ...each, to: undefined }
        : each,
    ),
  );
  pairStairs(history, id);
}
