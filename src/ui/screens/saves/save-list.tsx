import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { FileButton } from '../../components/file-button.tsx';
import { SavedItemRow } from './saved-item-row.tsx';
import { STORAGE_ERROR_MESSAGES } from './saves-banner.tsx';
import type { SavesProps } from './saves-view-model.ts';

export function SaveList({ saves }: SavesProps): VNode {
  const pendingDeleteId = useSignal<string | undefined>(undefined);
  useEffect(() => {
    saves.refreshSaves();
  }, [saves]);
  const entries = saves.entries.value;
  const activeSaveId = saves.activeSaveId.value;
  const storageError = saves.storageError.value;
  return (
    <section id="saves" aria-label="Saved games">
      <div class="saves-bar">
        <p class="muted">
          {entries.length === 0 && 'None yet. '}A game saves itself at every move.
        </p>
        <FileButton label="Import a save" onFile={saves.importFile}>
          Import
        </FileButton>
      </div>
      {storageError && (
        <div class="save">
          <p class="warning">{STORAGE_ERROR_MESSAGES[storageError]}</p>
          <button type="button" onClick={saves.exportRun}>
            Export this run
          </button>
        </div>
      )}
      <ul>
        {entries.map((entry) => (
          <SavedItemRow
            key={entry.id}
            item={entry}
            isActive={entry.id === activeSaveId}
            pendingDeleteId={pendingDeleteId}
            onOpen={() => saves.resumeSave(entry.id)}
            onExport={() =>
              entry.id === activeSaveId ? saves.exportRun() : saves.exportSave(entry)
            }
            onDelete={() => saves.deleteSave(entry.id)}
          />
        ))}
      </ul>
    </section>
  );
}
