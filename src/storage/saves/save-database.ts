import type { DBSchema, IDBPTransaction } from 'idb';
import { createDatabaseOpener } from '../database-opener.ts';
import type {
  SaveClaim,
  SaveDelta,
  SaveMetadata,
  SaveRecord,
  SaveRevision,
} from './save-records.ts';
import {
  fromStoredMetadata,
  type StoredChunk,
  type StoredMetadata,
  toStoredMetadata,
} from './stored-records.ts';

interface SaveDatabaseSchema extends DBSchema {
  heads: { key: string; value: StoredMetadata; indexes: { map: string } };
  pieces: { key: [saveId: string, name: string]; value: StoredChunk };
  maps: { key: string; value: string };
  bests: { key: string; value: unknown };
}

export const openSaveDatabase = createDatabaseOpener<SaveDatabaseSchema>('torchstep', (db) => {
  db.createObjectStore('heads').createIndex('map', 'mapId');
  for (const name of ['pieces', 'maps', 'bests'] as const) db.createObjectStore(name);
});

const SAVE_STORES = ['heads', 'pieces', 'maps'] as const;
/** The first delta of a long run has thousands of chunks, and each put blocks the main thread. */
const PUTS_PER_TASK = 200;

type SaveTransaction<Mode extends IDBTransactionMode> = IDBPTransaction<
  SaveDatabaseSchema,
  typeof SAVE_STORES,
  Mode
>;

async function getMetadata(
  transaction: SaveTransaction<'readonly' | 'readwrite'>,
  saveId: string,
): Promise<SaveMetadata | undefined> {
  const stored = await transaction.objectStore('heads').get(saveId);
  return stored && fromStoredMetadata(saveId, stored);
}

const isSameRevision = (a: SaveRevision | undefined, b: SaveRevision | undefined): boolean =>
  a?.writerId === b?.writerId && a?.sequence === b?.sequence;

/** In IndexedDB key order an array sorts after every string, so `[]` is the upper bound. */
const getChunkKeyRange = (saveId: string): IDBKeyRange => IDBKeyRange.bound([saveId], [saveId, []]);

/**
 * Writes a delta atomically. Resolves to false if another writer has changed or deleted the save
 * since `baseRevision`. Committing a delta twice, or after a later one from the same writer, has no
 * effect.
 */
export async function commitDelta({
  metadata,
  baseRevision,
  chunks,
  map,
  supersedes,
}: SaveDelta): Promise<boolean> {
  const transaction = (await openSaveDatabase()).transaction(SAVE_STORES, 'readwrite');
  const [metadataStore, mapStore] = [
    transaction.objectStore('heads'),
    transaction.objectStore('maps'),
  ];
  const writeRecords = async (): Promise<boolean> => {
    const revision = (await getMetadata(transaction, metadata.saveId))?.revision;
    if (revision?.writerId === metadata.revision.writerId) {
      if (revision.sequence >= metadata.revision.sequence) return true;
    } else if (!isSameRevision(revision, baseRevision)) return false;

    if (map !== undefined && (await mapStore.count(metadata.mapId)) === 0)
      await mapStore.put(map, metadata.mapId);
    const chunkStore = transaction.objectStore('pieces');
    for (let index = 0; index < chunks.length; index += PUTS_PER_TASK) {
      const batch = chunks.slice(index, index + PUTS_PER_TASK);
      await Promise.all(batch.map((chunk) => chunkStore.put(chunk, [metadata.saveId, chunk[0]])));
    }
    await metadataStore.put(toStoredMetadata(metadata), metadata.saveId);
    if (supersedes) await deleteRecords(transaction, supersedes.saveId, supersedes);
    return true;
  };
  try {
    return (await Promise.all([writeRecords(), transaction.done]))[0];
  } catch (error) {
    if (transaction.error) throw transaction.error;
    transaction.abort();
    throw error;
  }
}

export async function readSaveRecord(saveId: string): Promise<SaveRecord | undefined> {
  const transaction = (await openSaveDatabase()).transaction(SAVE_STORES);
  const metadata = await getMetadata(transaction, saveId);
  if (!metadata) return undefined;
  const chunks = await transaction.objectStore('pieces').getAll(getChunkKeyRange(saveId));
  return {
    metadata,
    chunks,
    map: await transaction.objectStore('maps').get(metadata.mapId),
  };
}

export async function readAllMetadata(): Promise<SaveMetadata[]> {
  const { store } = (await openSaveDatabase()).transaction('heads');
  const [saveIds, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return saveIds.map((saveId, index) => fromStoredMetadata(saveId, records[index]));
}

export async function deleteSave(saveId: string, claim?: SaveClaim): Promise<void> {
  const transaction = (await openSaveDatabase()).transaction(SAVE_STORES, 'readwrite');
  await Promise.all([deleteRecords(transaction, saveId, claim), transaction.done]);
}

/**
 * Also deletes the map, if no other save refers to it. Does nothing if `claim` is no longer valid.
 */
async function deleteRecords(
  transaction: SaveTransaction<'readwrite'>,
  saveId: string,
  claim: SaveClaim | undefined,
): Promise<void> {
  const metadataStore = transaction.objectStore('heads');
  const metadata = await getMetadata(transaction, saveId);
  if (
    claim &&
    metadata?.revision.writerId !== claim.writerId &&
    !isSameRevision(metadata?.revision, claim.baseRevision)
  )
    return;
  const mapId = metadata?.mapId ?? '';
  await metadataStore.delete(saveId);
  await transaction.objectStore('pieces').delete(getChunkKeyRange(saveId));
  if ((await metadataStore.index('map').count(mapId)) === 0)
    await transaction.objectStore('maps').delete(mapId);
}
