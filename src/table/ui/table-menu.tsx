import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import {
  deleteTable,
  listTables,
  loadTable,
  type TableSummary,
} from '../../storage/tables/table-repository.ts';
import { FileButton } from '../../ui/components/file-button.tsx';
import { SavedItemRow } from '../../ui/screens/saves/saved-item-row.tsx';
import { downloadTable } from '../download-table.ts';
import { openTableChannel } from '../table-channel.ts';
import { getGmUrl } from '../table-urls.ts';

export interface TableMenuProps {
  /** Undefined if the active game has no map that a table can run. */
  readonly activeTitle: string | undefined;
  onRunActiveGame(): void;
  onRunFile(file: File): void;
}

/** The menu's tab that starts a table, and lists the stored ones. */
export function TableMenu({ activeTitle, onRunActiveGame, onRunFile }: TableMenuProps): VNode {
  const tables = useSignal<readonly TableSummary[]>([]);
  const pendingDeleteId = useSignal<string | undefined>(undefined);
  // With blocked storage the list is empty, and starting a table gives the reason.
  const refreshTables = async (): Promise<void> => {
    tables.value = await listTables().catch(() => []);
  };
  useEffect(() => void refreshTables(), []);
  async function onExport({ id, title }: TableSummary): Promise<void> {
    const table = await loadTable(id);
    // Another window may have deleted it.
    if (table) downloadTable(title, table);
    else await refreshTables();
  }
  async function onDelete(id: string): Promise<void> {
    const channel = openTableChannel(id);
    channel.postMessage({ type: 'deleted' });
    channel.close();
    await deleteTable(id).catch(() => undefined);
    await refreshTables();
  }
  return (
    <section id="saves" aria-label="Tables">
      <div class="saves-bar">
        <p class="muted">
          Be the game master: you see the whole map and its key, and a second window shows your
          players only what the party sees.
        </p>
      </div>
      <div class="buttons">
        {activeTitle && (
          <button type="button" onClick={onRunActiveGame}>
            Run “{activeTitle}”
          </button>
        )}
        <FileButton label="Run a file" onFile={onRunFile}>
          Run a file
        </FileButton>
      </div>
      <ul>
        {tables.value.map((table) => (
          <SavedItemRow
            key={table.id}
            item={{ ...table, summary: table.location || 'Just opened' }}
            pendingDeleteId={pendingDeleteId}
            onOpen={() => location.assign(getGmUrl(table.id))}
            onExport={() => onExport(table)}
            onDelete={() => onDelete(table.id)}
          />
        ))}
      </ul>
    </section>
  );
}
