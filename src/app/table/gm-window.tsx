import { render } from 'preact';
import type { Direction } from '../../core/grid/direction.ts';
import { SaveFormatError } from '../../core/serialization/validation.ts';
import { loadInBackground, loadModule } from '../../platform/retry.ts';
import { loadTable } from '../../storage/tables/table-repository.ts';
import { fromStoredTable, TABLE_FORMAT_VERSION } from '../../table/codec/stored-table.ts';
import { GmModel } from '../../table/gm-model.ts';
import { Table } from '../../table/rules/table.ts';
import { openTableChannel } from '../../table/table-channel.ts';
import { TableHost } from '../../table/table-host.ts';
import { getGmUrl } from '../../table/table-urls.ts';
import { GmScreen } from '../../table/ui/gm/gm-screen.tsx';
import { loadIcons } from '../../ui/components/icon.tsx';
import { loadFonts } from '../../ui/fonts.ts';
import { removeLoadingScreen } from '../boot/loading-screen.ts';
import { attachTableInput } from './attach-table-input.ts';
import { parseTableSource } from './parse-table-source.ts';

const DIRECTIONS_BY_KEY: Readonly<Partial<Record<string, Direction>>> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
};

export async function startGmWindow(id: string, root: HTMLElement): Promise<void> {
  loadInBackground('icons', loadIcons);
  loadInBackground('fonts', loadFonts);
  const host = await loadHost(id).catch((error: Error) => error);
  removeLoadingScreen();
  if (host instanceof Error) {
    render(
      <section id="table-stopped" class="panel" role="alert">
        <h2>This table cannot be opened</h2>
        <p>{describeLoadError(host)}</p>
        <a href={getGmUrl()}>Go to Torchstep</a>
      </section>,
      root,
    );
    return;
  }
  const { definition } = host.table.world.model;
  const model = new GmModel(host);
  const onPrint = (): Promise<void> =>
    loadModule('printing', () => import('../print/open-print-dialog.tsx')).then(
      ({ openPrintDialog }) => openPrintDialog(definition),
    );
  document.title = `${definition.title} · Game master · Torchstep`;
  render(<GmScreen model={model} onPrint={onPrint} />, root);
  listenForSelectionKeys(model);
  attachTableInput({
    controls: model.controls,
    isAnimating: false,
    getActiveBindings: () => (document.querySelector(':modal') ? [] : model.bindings),
  });
  addEventListener('pagehide', () => host.announceClosing());
  // The players' window needs files that this one never loads, and may be opened offline.
  loadInBackground('the files for offline play', async () =>
    (await import('../offline/precache-site.ts')).precacheSite(),
  );
}

async function loadHost(id: string): Promise<TableHost> {
  const channel = openTableChannel(id);
  const startTime = performance.timeOrigin + performance.now();
  // Stops any earlier game master's window, so that what is read below is its final state.
  channel.postMessage({ type: 'gm-opened', startTime });
  const stored = await loadTable(id).catch((cause) => {
    throw new Error('This browser’s storage is blocked.', { cause });
  });
  if (!stored) throw new Error('It has been deleted, or it was begun in another browser.');
  if (stored.version !== TABLE_FORMAT_VERSION)
    throw new Error('It was saved by a newer version of Torchstep.');
  const definition = await parseTableSource(stored.source);
  const { state, notes } = fromStoredTable(definition, stored.chunks);
  const host = new TableHost({
    id,
    source: stored.source,
    table: new Table(definition, state),
    notes,
    channel,
    startTime,
  });
  if (!state) host.saveWholeState();
  return host;
}

const describeLoadError = (error: Error): string =>
  error instanceof SaveFormatError ? `It is damaged: ${error.message}.` : error.message;

/** Shift and an arrow key move the selection, where the arrow key alone moves the party. */
function listenForSelectionKeys(model: GmModel): void {
  document.addEventListener('keydown', (event) => {
    // Returns the arrow keys from a private note to the party.
    if (event.key === 'Escape' && (event.target as Element).matches('#table-key textarea'))
      document.getElementById('party-narrator')?.focus();
    const direction = DIRECTIONS_BY_KEY[event.key];
    if (!direction || !event.shiftKey || (event.target as Element).closest('textarea, :modal'))
      return;
    event.preventDefault();
    event.stopPropagation();
    model.moveSelection(direction);
  });
}
