import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { isInGrid } from '../../core/grid/grid.ts';
import type { PlacedEntity } from '../../core/world/adventure-definition.ts';
import { EditError } from '../document/edit-error.ts';
import type { EditorDocument } from '../document/editor-document.ts';
import { editAdventure } from '../edits/adventure-edit.ts';
import { findEntity, removeEntities } from '../edits/entities.ts';
import { clearRect, copyRegion, eraseRect } from '../edits/regions.ts';
import { setCopiedRegion } from './clipboard.ts';
import { createRect, type SquareRect } from './shapes.ts';

/** The selected entity or rectangle. Whatever an edit or an undo removes is no longer selected. */
export class Selection {
  readonly entityId = signal<string>();
  /** The entity from which a link is being drawn. */
  readonly linkOriginId = signal<string>();
  private readonly doc: EditorDocument;
  private readonly region = signal<{ readonly rect: SquareRect; readonly depth: number }>();

  readonly entity = this.createEntitySignal(this.entityId);
  readonly linkOrigin = this.createEntitySignal(this.linkOriginId);

  /** The selected squares of the floor that is shown. */
  readonly rect = computed((): SquareRect | undefined => {
    const placed = this.entity.value;
    const region = placed
      ? { rect: createRect(placed.entity), depth: placed.depth }
      : this.region.value;
    if (region?.depth !== this.doc.depth.value) return undefined;
    return isInGrid(this.doc.grid.value, region.rect.right, region.rect.top)
      ? region.rect
      : undefined;
  });

  constructor(doc: EditorDocument) {
    this.doc = doc;
  }

  selectEntity(id: string | undefined): void {
    batch(() => {
      this.entityId.value = id;
      this.region.value = undefined;
    });
  }

  selectRect(rect: SquareRect): void {
    batch(() => {
      this.entityId.value = undefined;
      this.region.value = { rect, depth: this.doc.depth.value };
    });
  }

  applyCommand(command: 'copy' | 'cut' | 'delete'): void {
    const { doc } = this;
    const [rect, entity] = [this.rect.value, this.entity.value?.entity];
    if (!rect) return;
    if (command !== 'delete') {
      const region = copyRegion(doc.draft.value, doc.depth.value, rect);
      const entities = region.entities?.filter(({ id }) => !entity || id === entity.id);
      setCopiedRegion({ ...region, entities, isOverlay: entity !== undefined });
      doc.feedback.value = 'Copied. Paste puts it on any floor, or in another draft.';
    }
    if (command === 'copy') return;
    doc.commitEdit((history) => {
      if (entity?.kind === 'start') throw new EditError('The start can be moved, but not removed.');
      if (entity) editAdventure(history, (draft) => removeEntities(draft, new Set([entity.id])));
      else (command === 'cut' ? clearRect : eraseRect)(history, rect);
    });
  }

  private createEntitySignal(
    id: ReadonlySignal<string | undefined>,
  ): ReadonlySignal<PlacedEntity | undefined> {
    let previous: PlacedEntity | undefined;
    return computed(() => {
      const draft = this.doc.draft.value;
      const placed =
        id.value !== undefined && draft.kind === 'adventure'
          ? findEntity(draft, id.value)
          : undefined;
      // An equal result keeps its identity, so that painting does not render the inspector again.
      if (placed?.entity !== previous?.entity || placed?.depth !== previous?.depth)
        previous = placed;
      return previous;
    });
  }
}
