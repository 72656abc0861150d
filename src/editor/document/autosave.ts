import { effect, signal } from '@preact/signals';
import { RevisionConflictError } from '../../storage/drafts/draft-repository.ts';
import { createRandomId } from '../../storage/random-id.ts';
import { coalesceCalls } from '../coalesce-calls.ts';
import { cloneDraft } from './draft.ts';
import type { EditorDocument } from './editor-document.ts';
import { draftRepository } from './stored-draft.ts';

export type AutosaveState = 'unmodified' | 'saving' | 'saved' | 'full' | 'blocked';

/** A draft's key in the repository, and the revision that this tab last read or wrote. */
export interface DraftRef {
  readonly id: string;
  readonly revision: number;
  /** True if the draft is not in storage yet, so that it is saved as soon as it opens. */
  readonly isUnsaved?: boolean;
}

/** Saves a document after every committed step. An unmodified document is never saved. */
export class Autosave {
  readonly state = signal<AutosaveState>('unmodified');
  draftRef: DraftRef;
  private readonly doc: EditorDocument;
  private readonly onForked: () => void;

  constructor(doc: EditorDocument, draftRef: DraftRef | undefined, onForked: () => void) {
    this.doc = doc;
    this.onForked = onForked;
    this.draftRef = draftRef ?? { id: createRandomId(), revision: 0 };
    const draft = doc.committedDraft.peek();
    let isDirty = draftRef?.isUnsaved;
    effect(() => {
      isDirty = doc.committedDraft.value !== draft || isDirty;
      if (isDirty) queueMicrotask(this.saveDocument);
    });
  }

  readonly saveDocument = coalesceCalls(async () => {
    const { title, history } = this.doc;
    const draft = cloneDraft(history.draft);
    const { id, revision } = this.draftRef;
    // A failure state remains until a save succeeds.
    if (!this.hasFailed) this.state.value = 'saving';
    try {
      await draftRepository.saveDraft(id, {
        revision,
        savedAt: Date.now(),
        title: title.value,
        draft,
      });
      this.draftRef = { id, revision: revision + 1 };
      this.state.value = 'saved';
    } catch (error) {
      if (error instanceof RevisionConflictError) this.forkDraft();
      else this.state.value = (error as Error)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  });

  get hasFailed(): boolean {
    return this.state.value === 'full' || this.state.value === 'blocked';
  }

  /** Continues under a new id. */
  private forkDraft(): void {
    this.draftRef = { id: createRandomId(), revision: 0 };
    this.doc.setTitle(`${this.doc.title.value} (copy)`);
    this.saveDocument();
    this.onForked();
  }
}
