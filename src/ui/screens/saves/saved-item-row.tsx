import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { SaveSummary } from '../../../storage/saves/list-saves.ts';

const DATE_FORMAT_OPTIONS = { dateStyle: 'medium', timeStyle: 'short' } as const;

interface SavedItemRowProps {
  readonly item: Pick<SaveSummary, 'id' | 'title' | 'summary' | 'savedAt'>;
  readonly isActive?: boolean;
  /** The id of the save whose deletion awaits confirmation. */
  readonly pendingDeleteId: Signal<string | undefined>;
  onOpen(): void;
  onExport?(): void;
  onDelete(): void;
}

/**
 * Keep replaces Delete in the same button, and the confirming button is elsewhere, so a double
 * click or a second Enter deletes nothing.
 */
export function SavedItemRow(props: SavedItemRowProps): VNode {
  const { item, isActive, pendingDeleteId, onOpen, onExport } = props;
  const { id, title, summary, savedAt } = item;
  const rowRef = useRef<HTMLLIElement>(null);
  const isConfirming = id === pendingDeleteId.value;
  const onToggleConfirm = (): void => {
    pendingDeleteId.value = isConfirming ? undefined : id;
  };
  const onDelete = (): void => {
    rowRef.current?.closest('section')?.querySelector('button')?.focus();
    props.onDelete();
  };
  return (
    <li class="save" ref={rowRef}>
      <button type="button" class="card" disabled={isActive} onClick={onOpen}>
        <span>
          <b>{title}</b>
          {summary} ·{' '}
          {isActive ? 'in play' : new Date(savedAt).toLocaleString(undefined, DATE_FORMAT_OPTIONS)}
        </span>
      </button>
      {isConfirming ? (
        <button key="confirm-delete" type="button" class="warning" onClick={onDelete}>
          Delete for good
        </button>
      ) : (
        onExport && (
          <button key="export" type="button" onClick={onExport}>
            Export
          </button>
        )
      )}
      <button
        key="toggle-confirm"
        type="button"
        class="delete-toggle"
        disabled={isActive}
        onClick={onToggleConfirm}
      >
        {isConfirming ? 'Keep' : 'Delete'}
      </button>
    </li>
  );
}
