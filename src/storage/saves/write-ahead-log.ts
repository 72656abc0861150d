// A closing page aborts its open IndexedDB transactions, but a localStorage write is synchronous.
// So each delta is logged to localStorage first, and removed once it is committed. The next page
// replays any that remain.
import { FORMAT_VERSION } from '../../core/serialization/validation.ts';
import { listStorageKeys, tryOrUndefined } from '../web-storage.ts';
import { commitDelta } from './save-database.ts';
import type { SaveDelta, SaveRecord } from './save-records.ts';
import { fromStoredDelta, toStoredDelta } from './stored-records.ts';

const KEY_PREFIX = `torchstep/journal ${FORMAT_VERSION}/`;

/** In characters. A larger delta, such as the first of a large map, is not logged. */
const MAX_ENTRY_LENGTH = 500_000;

export function writeLogEntry(delta: SaveDelta): void {
  if ((delta.map?.length ?? 0) > MAX_ENTRY_LENGTH) return;
  const json = JSON.stringify(toStoredDelta(delta));
  if (json.length > MAX_ENTRY_LENGTH) return;
  tryOrUndefined(() => localStorage.setItem(KEY_PREFIX + delta.metadata.revision.writerId, json));
}

export function deleteLogEntry(writerId: string): void {
  tryOrUndefined(() => localStorage.removeItem(KEY_PREFIX + writerId));
}

/** Commits every page's log entry. This is safe even if that page is still open. */
export async function replayLog(): Promise<void> {
  for (const key of listStorageKeys(KEY_PREFIX)) {
    const json = localStorage.getItem(key);
    try {
      if (json) await commitDelta(fromStoredDelta(JSON.parse(json)));
      if (localStorage.getItem(key) === json) localStorage.removeItem(key);
    } catch {
      // The entry stays for a later replay. The database's older data can still be read.
    }
  }
}

/** Finds a new save that is only in the log because its commit failed, as when storage is full. */
export function findLoggedSave(saveId: string): SaveRecord | undefined {
  const deltas = listStorageKeys(KEY_PREFIX).map((key): SaveDelta | undefined =>
    tryOrUndefined(() => fromStoredDelta(JSON.parse(localStorage.getItem(key) ?? ''))),
  );
  const delta = deltas.find((entry) => entry?.metadata.saveId === saveId && !entry.baseRevision);
  return delta && { metadata: delta.metadata, chunks: delta.chunks, map: delta.map };
}
