import { Terrain } from '../../core/grid/grid.ts';
import { ENTITY_LIMIT_MESSAGE, MAX_ENTITY_COUNT } from '../../formats/adventure/limits.ts';
import { convertDraft } from '../document/convert-draft.ts';
import type { AdventureDraft } from '../document/draft.ts';
import { EditError } from '../document/edit-error.ts';
import type { UndoHistory } from '../document/undo-history.ts';

/** Returns the draft as an adventure. A maze or a key dungeon is converted, in the pending step. */
export function requireAdventure(history: UndoHistory): AdventureDraft {
  if (history.draft.kind !== 'adventure') history.setDraft(convertDraft(history.draft));
  return history.draft as AdventureDraft;
}

export function editAdventure(
  history: UndoHistory,
  transform: (draft: AdventureDraft) => AdventureDraft,
): void {
  history.setDraft(transform(requireAdventure(history)));
}

/** Throws an EditError if the file of `draft` would be too large to open again. */
export function assertEntityLimit({ levels }: AdventureDraft): void {
  let count = 0;
  for (const { grid, entities } of levels) {
    for (const entity of entities) count += 1 + ('holds' in entity ? entity.holds.length : 0);
    for (let index = -1; count <= MAX_ENTITY_COUNT; count++) {
      index = grid.cells.indexOf(Terrain.Secret, index + 1);
      if (index < 0) break;
    }
  }
  if (count > MAX_ENTITY_COUNT) throw new EditError(ENTITY_LIMIT_MESSAGE);
}
