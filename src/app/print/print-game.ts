import { type PrintableMap, toPrintableMap } from '../../formats/writers/svg/printable-map.ts';
import type { MapFile } from '../../games/game-host.ts';
import type { Host } from '../host/host.ts';
import { isFromServedFile } from '../host/served-file.ts';
import type { GameLoader } from '../loader/game-loader.ts';
import { type FileRun, parseFile } from '../loader/load-run.ts';
import type { Session } from '../session.ts';
import { openPrintDialog } from './open-print-dialog.tsx';

/** Shows the print dialog for the active game, for as long as `print` is the session's dialog. */
export async function printGame(session: Session, loader: GameLoader, host: Host): Promise<void> {
  const { dialog } = session;
  const controller = session.activeGame.value;
  const run = controller.run.value as FileRun;
  const { setup } = run;
  const map: PrintableMap =
    setup.game === 'adventure'
      ? setup.definition
      : toPrintableMap(setup.world, setup.title, setup.grid);
  const file = isFromServedFile(run, host.map)
    ? host.map
    : loader.mazeSources.get(controller)?.file;
  const hasThinWalls = setup.game === 'crawl' && file && (await isThinWallFile(file));
  if (dialog.value !== 'print') return;

  const abortController = new AbortController();
  const unsubscribe = dialog.subscribe((name) => name === 'print' || abortController.abort());
  // The players' copy is first, so that the preview spoils nothing.
  const options = { isPlayerCopy: true, hasThinWalls, signal: abortController.signal };
  await openPrintDialog(map, undefined, options);
  unsubscribe();
  if (dialog.value === 'print') dialog.value = undefined;
}

/** A run does not record the format of its map. */
async function isThinWallFile(file: MapFile): Promise<boolean> {
  const input = await parseFile(file, {}).catch(() => undefined);
  return input?.kind === 'map' && input.isThinWall === true;
}
