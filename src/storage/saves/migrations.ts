import type { Run } from '../../core/engine/run.ts';
import type { Codec } from '../../core/serialization/codec.ts';
import { decodeSave } from '../../core/serialization/save-file.ts';
import { listStorageKeys, tryOrUndefined } from '../web-storage.ts';

interface MigratingCodec extends Codec {
  readonly game: string;
  convertEarlyRun?(earlyRun: object): object;
}

const EARLY_PREFIX = 'torchstep/early/';
const TAB_SETUP_KEY = 'torchstep/tab/setup';

/**
 * Migrates the runs that release 0.1.0 left in localStorage when its page closed while loading.
 * Each entry is a JSON list of runs.
 */
export async function migrateEarlyRuns(
  codecs: readonly MigratingCodec[],
  saveRun: (run: Run) => void,
): Promise<void> {
  const migrateEntry = async (key: string): Promise<void> => {
    const earlyRuns: { setup: { game: string } }[] = JSON.parse(localStorage.getItem(key) ?? '[]');
    const runs: Run[] = [];
    for (const earlyRun of earlyRuns) {
      const codec = codecs.find(({ game }) => game === earlyRun.setup.game);
      runs.push(await decodeSave(codecs, codec?.convertEarlyRun?.(earlyRun)));
    }
    // Decoding can wait for a download, so the entry stays until now. Another tab may have taken it.
    if (localStorage.getItem(key) === null) return;
    localStorage.removeItem(key);
    for (const run of runs) saveRun(run);
  };
  await Promise.allSettled(listStorageKeys(EARLY_PREFIX).map(migrateEntry));
}

/** Removes and returns the save, without progress, that release 0.1.0 stored for a tab's reload. */
export function takeTabSetup(): unknown {
  return tryOrUndefined(() => {
    const text = sessionStorage.getItem(TAB_SETUP_KEY);
    sessionStorage.removeItem(TAB_SETUP_KEY);
    return text && JSON.parse(text);
  });
}
