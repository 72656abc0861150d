import { loadModule } from '../../platform/retry.ts';
import { tryOrUndefined } from '../../storage/web-storage.ts';
import type { Host } from '../host/host.ts';
import type { GameLoader } from '../loader/game-loader.ts';
import type { Session } from '../session.ts';
import { PENDING_IMPORT_KEY } from './pending-import-key.ts';

/** Opens the import dialog over each game that starts from a donjon or One Page file. */
export function watchImports(session: Session, loader: GameLoader, host: Host): void {
  let isPending = tryOrUndefined(() => PENDING_IMPORT_KEY in sessionStorage);
  session.activeGame.subscribe((controller) => {
    const file = loader.importedFiles.get(controller);
    loader.importedFiles.delete(controller);
    if (file || isPending)
      loadModule('the dungeon', () => import('./offer-import.tsx')).then(({ offerImport }) =>
        offerImport({ session, loader, host, controller }, file),
      );
    isPending = false;
  });
}
