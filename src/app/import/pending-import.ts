import type { MapFile } from '../../games/game-host.ts';
import { saveJson, tryOrUndefined } from '../../storage/web-storage.ts';
import { PENDING_IMPORT_KEY } from './pending-import-key.ts';

const VERSION = 1;

/** If storage is blocked or full, a reload continues with the key dungeon. */
export function savePendingImport({ name, origin, bytes }: MapFile): void {
  // One character for each byte, so that any encoding survives.
  const content = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  const record = { version: VERSION, name, isServed: origin === 'served', content };
  saveJson('sessionStorage', PENDING_IMPORT_KEY, record);
}

export const loadPendingImport = (): MapFile | undefined =>
  tryOrUndefined(() => {
    const { version, name, isServed, content } = JSON.parse(
      sessionStorage.getItem(PENDING_IMPORT_KEY) ?? '',
    );
    if (version !== VERSION) return undefined;
    const bytes = Uint8Array.from(String(content), (character) => character.charCodeAt(0));
    return { name: String(name), origin: isServed ? 'served' : 'external', bytes };
  });

export function clearPendingImport(): void {
  tryOrUndefined(() => sessionStorage.removeItem(PENDING_IMPORT_KEY));
}
