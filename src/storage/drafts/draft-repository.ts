import { createDatabaseOpener } from '../database-opener.ts';
import { requestPersistence } from '../persistence.ts';

/** The fields that the repository reads, in memory and in a stored record alike. */
interface DraftMetadata {
  readonly revision: number;
  readonly savedAt: number;
}

interface DraftCodec<Saved> {
  toStored(savedDraft: Saved): DraftMetadata;
  /** Returns undefined if `record` is invalid. */
  fromStored(record: unknown): Saved | undefined;
}

export interface DraftListEntry<Saved> {
  readonly id: string;
  /** Undefined if the record is invalid. Such a record is kept until the user deletes it. */
  readonly savedDraft: Saved | undefined;
  /** Whether the write failed, so that the draft exists only in memory. */
  readonly isUnsaved: boolean;
}

export interface DraftList<Saved> {
  readonly entries: readonly DraftListEntry<Saved>[];
  readonly isBlocked: boolean;
}

/** Another tab has saved the draft since this tab read it. */
export class RevisionConflictError extends Error {}

const STORE_NAME = 'drafts';

/** Stores the editor's drafts in IndexedDB. A draft whose write fails is kept in memory. */
export class DraftRepository<Saved extends DraftMetadata> {
  private readonly codec: DraftCodec<Saved>;
  private readonly unsavedDrafts = new Map<string, Saved>();
  private readonly getDatabase = createDatabaseOpener('torchstep-drafts', (database) =>
    database.createObjectStore(STORE_NAME),
  );

  constructor(codec: DraftCodec<Saved>) {
    this.codec = codec;
  }

  get hasUnsavedDrafts(): boolean {
    return this.unsavedDrafts.size > 0;
  }

  /** Writes `draft` as revision `draft.revision + 1`, or throws and leaves storage unchanged. */
  async saveDraft(id: string, draft: Saved): Promise<void> {
    try {
      const { store, done } = (await this.getDatabase()).transaction(STORE_NAME, 'readwrite');
      const writeRecord = async (): Promise<void> => {
        const current: DraftMetadata | undefined = await store.get(id);
        if (current && current.revision !== draft.revision) throw new RevisionConflictError();
        await store.put(this.codec.toStored({ ...draft, revision: draft.revision + 1 }), id);
      };
      await Promise.all([writeRecord(), done]);
      requestPersistence();
      this.unsavedDrafts.delete(id);
    } catch (error) {
      if (error instanceof RevisionConflictError) this.unsavedDrafts.delete(id);
      else this.unsavedDrafts.set(id, draft);
      throw error;
    }
  }

  /** Resolves to undefined if the draft is missing or invalid. */
  loadDraft(id: string): Promise<Saved | undefined> {
    return this.getDatabase()
      .then((database) => database.get(STORE_NAME, id))
      .then(this.codec.fromStored, () => undefined);
  }

  /** Lists stored and unsaved drafts, newest first. */
  async listDrafts(): Promise<DraftList<Saved>> {
    const { codec, unsavedDrafts } = this;
    const records = await this.readAllRecords().catch(() => undefined);
    const drafts = (records ?? []).map(([id, record]) => [id, codec.fromStored(record)] as const);
    const entries = [...new Map([...drafts, ...unsavedDrafts])].map(([id, savedDraft]) => ({
      id,
      savedDraft,
      isUnsaved: unsavedDrafts.has(id),
    }));
    entries.sort((a, b) => (b.savedDraft?.savedAt ?? 0) - (a.savedDraft?.savedAt ?? 0));
    return { entries, isBlocked: !records };
  }

  async deleteDraft(id: string): Promise<void> {
    const wasNeverStored = this.unsavedDrafts.get(id)?.revision === 0;
    if (!wasNeverStored) await (await this.getDatabase()).delete(STORE_NAME, id);
    this.unsavedDrafts.delete(id);
  }

  private async readAllRecords(): Promise<[id: string, record: unknown][]> {
    const { store, done } = (await this.getDatabase()).transaction(STORE_NAME);
    const [ids, records] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
    return ids.map((id, index) => [id as string, records[index]]);
  }
}
