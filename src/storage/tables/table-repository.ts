// Stores game masters' tables in IndexedDB: the adventure's text once, and the state in chunks.

import { createDatabaseOpener } from '../database-opener.ts';
import { requestPersistence } from '../persistence.ts';
import { createRandomId } from '../random-id.ts';

/** What the menu lists. */
export interface TableSummary {
  readonly id: string;
  readonly title: string;
  /** Where the party is. */
  readonly location: string;
  readonly savedAt: number;
}

/** A chunk whose value is undefined is deleted. */
export type TableChunks = ReadonlyMap<string, unknown>;

export interface StoredTable {
  readonly version: unknown;
  readonly source: string;
  readonly chunks: TableChunks;
}

const STORE_NAMES = ['heads', 'sources', 'chunks'];

const getDatabase = createDatabaseOpener('torchstep-tables', (database) => {
  for (const name of STORE_NAMES) database.createObjectStore(name);
});

/** An array sorts after every string. */
const getChunkRange = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

/** Returns the new table's id. */
export async function createTable(
  title: string,
  { version, source, chunks }: StoredTable,
): Promise<string> {
  const id = createRandomId();
  const transaction = (await getDatabase()).transaction(STORE_NAMES, 'readwrite');
  await Promise.all([
    transaction.objectStore('heads').put({ title, location: '', savedAt: Date.now() }, id),
    transaction.objectStore('sources').put({ version, source }, id),
    ...Array.from(chunks, ([name, value]) =>
      transaction.objectStore('chunks').put(value, [id, name]),
    ),
    transaction.done,
  ]);
  requestPersistence();
  return id;
}

export async function saveTableChunks(
  { id, title, location }: Omit<TableSummary, 'savedAt'>,
  chunks: TableChunks,
): Promise<void> {
  const transaction = (await getDatabase()).transaction(['heads', 'chunks'], 'readwrite');
  const store = transaction.objectStore('chunks');
  const writes = [
    transaction.objectStore('heads').put({ title, location, savedAt: Date.now() }, id),
    ...[...chunks].map(([name, value]) =>
      value === undefined ? store.delete([id, name]) : store.put(value, [id, name]),
    ),
  ];
  // Otherwise the commit waits for each result, and a page that closes meanwhile aborts it.
  transaction.commit();
  await Promise.all([...writes, transaction.done]);
}

/** Resolves to undefined if there is no table with `id`. */
export async function loadTable(id: string): Promise<StoredTable | undefined> {
  const transaction = (await getDatabase()).transaction(STORE_NAMES);
  const store = transaction.objectStore('chunks');
  const [record, keys, values] = await Promise.all([
    transaction.objectStore('sources').get(id),
    store.getAllKeys(getChunkRange(id)),
    store.getAll(getChunkRange(id)),
    transaction.done,
  ]);
  const chunks = new Map(keys.map((key, index) => [(key as string[])[1] as string, values[index]]));
  return record && { version: record.version, source: String(record.source), chunks };
}

/** Newest first. */
export async function listTables(): Promise<TableSummary[]> {
  const { store, done } = (await getDatabase()).transaction('heads');
  const [ids, heads] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
  return heads
    .map(({ title, location, savedAt }, index) => ({
      id: String(ids[index]),
      title: String(title),
      location: String(location),
      savedAt: Number(savedAt),
    }))
    .sort((a, b) => b.savedAt - a.savedAt);
}

export async function deleteTable(id: string): Promise<void> {
  const transaction = (await getDatabase()).transaction(STORE_NAMES, 'readwrite');
  await Promise.all([
    transaction.objectStore('heads').delete(id),
    transaction.objectStore('sources').delete(id),
    transaction.objectStore('chunks').delete(getChunkRange(id)),
    transaction.done,
  ]);
}
