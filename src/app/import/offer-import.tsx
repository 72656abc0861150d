import { effect, signal, untracked } from '@preact/signals';
import { render } from 'preact';
import type { MapFile } from '../../games/game-host.ts';
import { loadModule } from '../../platform/retry.ts';
import { listTables, type TableSummary } from '../../storage/tables/table-repository.ts';
import { getGmUrl } from '../../table/table-urls.ts';
import { createDialogRoot, removeDialogRoot } from '../../ui/components/dialog-root.ts';
import type { GameController } from '../../ui/hud-model.ts';
import type { Host } from '../host/host.ts';
import type { GameLoader } from '../loader/game-loader.ts';
import { type FileRun, loadInput, markExternal, parseFile } from '../loader/load-run.ts';
import type { Session } from '../session.ts';
import { type ImportChoice, ImportDialog } from './import-dialog.tsx';
import { clearPendingImport, loadPendingImport, savePendingImport } from './pending-import.ts';
import { type ImportedFile, readImport } from './read-import.ts';

interface ImportContext {
  readonly session: Session;
  readonly loader: GameLoader;
  readonly host: Host;
  /** The file's key dungeon, which is behind the dialog. */
  readonly controller: GameController;
}

/** The title of the dungeon that the user last chose to play as a key dungeon. */
let declinedTitle: string | undefined;

/** Asks what to do with `openedFile`, or else with the file whose dialog a reload has closed. */
export async function offerImport(context: ImportContext, openedFile?: MapFile): Promise<void> {
  const { session, host, controller } = context;
  const { setup, stats } = controller.run.value as FileRun;
  const storedFile = openedFile ?? loadPendingImport();
  const file = storedFile?.origin === 'served' ? host.map : storedFile;
  const isApplicable = (): boolean =>
    session.activeGame.value === controller && !session.isEditorOpen.value;
  if (!file || setup.game !== 'crawl' || setup.title !== file.name) return clearPendingImport();
  try {
    const imported = await loadImport(file);
    const tables = await listTables().catch(() => []);
    const table = tables.find(({ title }) => title === imported?.definition.title);
    // A live reload must not interrupt the run that the user has chosen.
    const isDeclined = stats.moveCount > 0 && imported?.definition.title === declinedTitle;
    if (imported && !isDeclined && isApplicable()) showDialog(context, file, imported, table);
  } catch (error) {
    const details = [(error as Error).message, ...controller.notes];
    if (isApplicable())
      session.notice.value = { kind: 'error', text: 'It opens only as a key dungeon', details };
  }
}

async function loadImport(file: MapFile): Promise<ImportedFile | undefined> {
  const input = await parseFile(file, {});
  return input.kind === 'map' && input.document ? readImport(input, file.name) : undefined;
}

function showDialog(
  context: ImportContext,
  file: MapFile,
  initial: ImportedFile,
  table: TableSummary | undefined,
): void {
  const { session, host, controller } = context;
  const { dialog, notice } = session;
  const [imported, errorMessage, isBusy] = [signal(initial), signal(''), signal(false)];
  const root = createDialogRoot();

  async function onChoose(choice: ImportChoice): Promise<void> {
    if (choice === 'continue') return location.assign(getGmUrl(table?.id));
    if (isBusy.value) return;
    isBusy.value = true;
    errorMessage.value = '';
    await applyChoice(context, choice, imported.value, file).catch((error: Error) => {
      errorMessage.value = error.message;
    });
    isBusy.value = false;
  }

  session.controls.releaseAllInputs();
  // Closes the dialog of an earlier file.
  dialog.value = notice.value = undefined;
  dialog.value = 'import';
  savePendingImport(file);
  render(<ImportDialog {...{ imported, table, errorMessage, onChoose }} />, root);

  // An edit of only the file's text changes no square, and so starts no new game.
  const stopWatchingFile = effect(() => {
    const { map } = host;
    if (file.origin !== 'served' || map === file) return;
    // Live reload reports a file that no longer parses.
    untracked(() => loadImport(map)).then(
      (latest) => {
        if (latest && host.map === map) imported.value = latest;
      },
      () => undefined,
    );
  });
  const unsubscribe = dialog.subscribe((name) => {
    if (name === 'import') return;
    unsubscribe();
    stopWatchingFile();
    clearPendingImport();
    removeDialogRoot(root);
    if (isBusy.peek() || session.activeGame.peek() !== controller) return;
    chooseKeyDungeon(context, imported.peek());
  });
}

function chooseKeyDungeon(
  { session, controller }: ImportContext,
  { definition }: ImportedFile,
): void {
  declinedTitle = definition.title;
  const { title, notes } = controller;
  if (notes.length > 0 && !session.notice.peek())
    session.notice.value = { kind: 'info', text: title, details: notes };
}

async function applyChoice(
  context: ImportContext,
  choice: Exclude<ImportChoice, 'continue'>,
  imported: ImportedFile,
  { name, origin }: MapFile,
): Promise<void> {
  const { session, loader } = context;
  const { text, definition } = imported;
  switch (choice) {
    case 'table': {
      const { openTable } = await loadModule('the table', () => import('../table/open-table.ts'));
      return openTable(text, name);
    }
    case 'edit': {
      const importEditor = () => import('../editing/open-editor.tsx');
      return (await loadModule('the editor', importEditor)).editAdventure(session, loader, text);
    }
    case 'print': {
      const importDialog = () => import('../print/open-print-dialog.tsx');
      return (await loadModule('the print dialog', importDialog)).openPrintDialog(definition);
    }
    case 'adventure':
      // The run keeps the file's name, by which live reload knows it.
      return loader.startRun(definition.title, async (loadContext) => {
        const options = { title: name, seed: loader.getSeed() };
        const loaded = await loadInput({ kind: 'adventure', text }, options, loadContext);
        return origin === 'served' ? loaded : markExternal(loaded);
      });
    case 'key-dungeon':
      session.dialog.value = undefined;
      return chooseKeyDungeon(context, imported);
  }
}
