import { type Signal, signal } from '@preact/signals';
import type { Run } from '../../core/engine/run.ts';
import type { Codec } from '../../core/serialization/codec.ts';
import { packSetup } from '../../core/serialization/packed-setup.ts';
import { encodeRunProgress } from '../../core/serialization/save-file.ts';
import { FORMAT_VERSION } from '../../core/serialization/validation.ts';
import { requestPersistence } from '../persistence.ts';
import { createRandomId } from '../random-id.ts';
import { commitDelta, deleteSave } from './save-database.ts';
import type {
  SaveClaim,
  SaveDelta,
  SaveMetadata,
  SaveRecord,
  SaveRevision,
} from './save-records.ts';
import { deleteLogEntry, writeLogEntry } from './write-ahead-log.ts';

export type StorageErrorKind = 'full' | 'blocked';

/** The error of this page's latest commit, if it failed. */
export const storageError = signal<StorageErrorKind>();

/** The revision of this page's latest successful commit. */
export const lastCommit = signal<SaveRevision>();

const RETRY_DELAY_MS = 3000;
/** A run with fewer steps, and nothing collected, may be only accidental key presses. */
const MIN_PROGRESS_STEPS = 10;

/** Writes one run to the database incrementally. */
export class SaveWriter {
  /** Undefined until the first `recordRun` of a new run. */
  readonly saveId: Signal<string | undefined>;
  private readonly codec: Codec;
  private writerId = createRandomId();
  /** The latest revision known to be committed. */
  private baseRevision: SaveRevision | undefined;
  private sequence = 0;
  /** The JSON of every chunk, by name. */
  private readonly chunks: Map<string, string>;
  /** The chunks that may be uncommitted, each with the `sequence` of its last change. */
  private readonly dirtyChunks = new Map<string, number>();
  private run: Run;
  private supersededSave: SaveClaim | undefined;
  /**
   * Stored as `savedAt`, which orders the saves for Continue, so a live reload must not advance it.
   */
  private lastMoveTime: number;
  private isWriting = false;
  private hasFailed = false;

  constructor(codec: Codec, run: Run, record?: SaveRecord) {
    this.codec = codec;
    this.run = run;
    this.saveId = signal(record?.metadata.saveId);
    this.baseRevision = record?.metadata.revision;
    this.lastMoveTime = record?.metadata.savedAt ?? Date.now();
    this.chunks = new Map(record?.chunks);
  }

  /** Call after every move. The first call may follow any number of moves. */
  recordRun(run: Run): void {
    if (run.stats.moveCount !== this.run.stats.moveCount) this.lastMoveTime = Date.now();
    const changes = {
      ...encodeRunProgress(this.codec, run, this.chunks.size === 0 ? 'whole' : 'latest'),
      // The setup changes during a run if the player chooses another environment.
      ...(run.setup !== this.run.setup && { setup: packSetup(this.codec, run.setup).setup }),
    };
    this.run = run;
    this.sequence++;
    for (const [name, value] of Object.entries(changes)) {
      const json = JSON.stringify(value);
      if (this.chunks.get(name) === json) continue;
      this.chunks.set(name, json);
      this.dirtyChunks.set(name, this.sequence);
    }
    this.saveId.value = this.saveId.peek() ?? createRandomId();
    this.flushChanges();
  }

  /** Continues in a copy under a new id, leaving the save to the tab that has opened it. */
  forkSave(): void {
    this.switchSave(createRandomId());
    for (const name of this.chunks.keys()) this.dirtyChunks.set(name, this.sequence);
    this.flushChanges();
  }

  /** Deletes the save. A later `recordRun` creates a new one. */
  discardSave(): void {
    const claim = this.releaseSave();
    // A failed deletion loses no data.
    if (claim) deleteSave(claim.saveId, claim).catch(() => undefined);
  }

  /**
   * Inherits `predecessor`'s position in the list of saves after a map edit, which is not a move.
   * With `isReplacement`, the first commit also deletes the predecessor's save, in the same
   * transaction.
   */
  continueFrom(predecessor: SaveWriter, isReplacement: boolean): void {
    if (this.run.stats.moveCount > 0) this.lastMoveTime = predecessor.lastMoveTime + 1;
    if (isReplacement) this.supersededSave = predecessor.releaseSave();
  }

  private releaseSave(): SaveClaim | undefined {
    const { writerId, baseRevision } = this;
    const saveId = this.saveId.peek();
    this.switchSave(undefined);
    this.chunks.clear();
    this.dirtyChunks.clear();
    return saveId === undefined ? undefined : { saveId, writerId, baseRevision };
  }

  private switchSave(newSaveId: string | undefined): void {
    deleteLogEntry(this.writerId);
    this.writerId = createRandomId();
    this.baseRevision = undefined;
    this.saveId.value = newSaveId;
  }

  private flushChanges(): void {
    // While commits fail the dirty set grows, so moves skip serializing it until the retry.
    if (this.dirtyChunks.size === 0 || this.hasFailed) return;
    const delta = this.createDelta();
    writeLogEntry(delta);
    if (!this.isWriting) this.writeDelta(delta);
  }

  private createDelta(): SaveDelta {
    const { codec, run, baseRevision } = this;
    const { setup, map, mapId } = packSetup(codec, run.setup);
    const { title, summary, isStuck, collectedCount } = codec.describeRun(run);
    const metadata: SaveMetadata = {
      version: FORMAT_VERSION,
      saveId: this.saveId.peek() as string,
      revision: { writerId: this.writerId, sequence: this.sequence },
      mapId,
      title,
      summary,
      isStuck,
      hasProgress: collectedCount > 0 || run.stats.stepCount >= MIN_PROGRESS_STEPS,
      savedAt: this.lastMoveTime,
      isFinished: run.stats.isFinished,
      isStarted: run.stats.moveCount > 0,
      isExternal: run.isExternal,
    };
    const chunks = [...this.dirtyChunks.keys()].map(
      (name) => [name, this.chunks.get(name) as string] as const,
    );
    if (baseRevision) return { metadata, baseRevision, chunks };
    const supersedes = this.supersededSave;
    return { metadata, map, supersedes, chunks: [...chunks, ['setup', JSON.stringify(setup)]] };
  }

  private async writeDelta(delta: SaveDelta): Promise<void> {
    const { revision } = delta.metadata;
    this.isWriting = true;
    const outcome = await commitDelta(delta).catch(classifyStorageError);
    this.isWriting = false;
    storageError.value = typeof outcome === 'string' ? outcome : undefined;

    if (typeof outcome === 'string') this.scheduleRetry();
    else if (revision.writerId !== this.writerId) this.flushChanges();
    else if (outcome) this.markCommitted(delta.metadata);
    else this.forkSave();
  }

  private markCommitted({ revision, hasProgress }: SaveMetadata): void {
    if (hasProgress) requestPersistence();
    this.supersededSave = undefined;
    this.baseRevision = lastCommit.value = revision;
    for (const [name, sequence] of this.dirtyChunks)
      if (sequence <= revision.sequence) this.dirtyChunks.delete(name);
    if (this.dirtyChunks.size === 0) deleteLogEntry(this.writerId);
    this.flushChanges();
  }

  private scheduleRetry(): void {
    this.hasFailed = true;
    setTimeout(() => {
      this.hasFailed = false;
      this.flushChanges();
    }, RETRY_DELAY_MS);
  }
}

const classifyStorageError = ({ name }: Error): StorageErrorKind =>
  name === 'QuotaExceededError' ? 'full' : 'blocked';
