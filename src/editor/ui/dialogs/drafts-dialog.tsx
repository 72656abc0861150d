import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatCount } from '../../../core/text/format-count.ts';
import type { DraftList, DraftListEntry } from '../../../storage/drafts/draft-repository.ts';
import { FileButton } from '../../../ui/components/file-button.tsx';
import { Icon } from '../../../ui/components/icon.tsx';
import { MapCanvas } from '../../../ui/map-view/map-canvas.tsx';
import { getFitScale, getLevelCenter } from '../../../ui/map-view/projection.ts';
import { cloneDraft, createDraftLevelView, getGrid, listGrids } from '../../document/draft.ts';
import { draftRepository, type SavedDraft } from '../../document/stored-draft.ts';
import { type Editor, getDisplayTitle } from '../../editor.ts';
import { EditorIcon } from '../panels/editor-icon.tsx';
import { EditorDialog } from './editor-dialog.tsx';

const THUMBNAIL_SIZE = { width: 72, height: 56 };
const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function DraftsDialog({ editor }: { readonly editor: Editor }): VNode {
  const draftList = useSignal<DraftList<SavedDraft> | undefined>(undefined);
  const { autosave } = editor.context.value;
  const refreshList = async (): Promise<void> => {
    draftList.value = await draftRepository.listDrafts();
  };
  useEffect(() => void refreshList(), [autosave.state.value]);

  const openDraft = (
    { id, isUnsaved }: DraftListEntry<SavedDraft>,
    { title, draft, revision }: SavedDraft,
  ): void => {
    const isOpen = id === autosave.draftRef.id && revision === autosave.draftRef.revision;
    if (isOpen) editor.dialog.value = undefined;
    else
      editor.openDocument({
        title,
        draft: cloneDraft(draft),
        draftRef: { id, revision, isUnsaved },
      });
  };
  const removeDraft = async (id: string): Promise<void> => {
    await draftRepository.deleteDraft(id);
    if (id === autosave.draftRef.id) autosave.state.value = 'unmodified';
    // The deletion may have freed enough quota.
    if (autosave.hasFailed) await autosave.saveDocument();
    await refreshList();
  };
  const { entries = [], isBlocked } = draftList.value ?? {};
  return (
    <EditorDialog editor={editor} id="drafts" title="Drafts">
      <div class="buttons">
        <button type="button" onClick={() => editor.openBlankDraft()}>
          <EditorIcon name="more" /> Blank map
        </button>
        <FileButton label="Edit a file" onFile={(file) => editor.openFile(file)}>
          <Icon icon="open" /> Edit a file
        </FileButton>
      </div>
      {isBlocked && (
        <p class="error-text">
          This browser’s storage is blocked, so drafts last only as long as this page.
        </p>
      )}
      <ul class="draft-list">
        {entries.map((entry) => (
          <DraftRow
            key={entry.id}
            entry={entry}
            onOpen={(savedDraft) => openDraft(entry, savedDraft)}
            onDelete={() =>
              removeDraft(entry.id).catch(
                editor.createErrorHandler('The draft could not be deleted'),
              )
            }
          />
        ))}
      </ul>
      <p class="muted">
        {draftList.value && entries.length === 0 && 'None yet. '}A draft saves itself in this
        browser from its first change. Export any that you cannot afford to lose.
      </p>
    </EditorDialog>
  );
}

interface DraftRowProps {
  readonly entry: DraftListEntry<SavedDraft>;
  onOpen(savedDraft: SavedDraft): void;
  onDelete(): void;
}

/**
 * Keep replaces the delete button in place, so a double click or a second Enter deletes nothing.
 */
function DraftRow({ entry: { savedDraft, isUnsaved }, onOpen, onDelete }: DraftRowProps): VNode {
  const isConfirming = useSignal(false);
  const title = savedDraft ? getDisplayTitle(savedDraft.title) : 'Unreadable draft';
  return (
    <li>
      <button
        type="button"
        class="card"
        aria-disabled={!savedDraft}
        onClick={() => savedDraft && onOpen(savedDraft)}
      >
        {savedDraft && <DraftThumbnail {...savedDraft} />}
        <span>
          <b>{title}</b>
          {savedDraft
            ? formatDraftSummary(savedDraft, isUnsaved)
            : 'Damaged, or made by a later release.'}
        </span>
      </button>
      {isConfirming.value && (
        <button key="confirm-delete" type="button" class="error-text" onClick={onDelete}>
          Delete for good
        </button>
      )}
      <button
        key="toggle-confirm"
        type="button"
        aria-label={`${isConfirming.value ? 'Keep' : 'Delete'}: ${title}`}
        onClick={() => {
          isConfirming.value = !isConfirming.value;
        }}
      >
        {isConfirming.value ? 'Keep' : <EditorIcon name="delete" />}
      </button>
    </li>
  );
}

function DraftThumbnail({ draft }: SavedDraft): VNode {
  const grid = getGrid(draft, 0);
  const camera = { center: getLevelCenter(grid), scale: getFitScale(grid, THUMBNAIL_SIZE) };
  return (
    <MapCanvas
      level={createDraftLevelView(draft, 0)}
      showsUnseen
      showsHidden
      {...camera}
      {...THUMBNAIL_SIZE}
    />
  );
}

function formatDraftSummary({ draft, savedAt }: SavedDraft, isUnsaved: boolean): string {
  const size =
    draft.kind === 'adventure'
      ? formatCount(listGrids(draft).length, 'floor')
      : `${draft.grid.width}×${draft.grid.height}`;
  return `${size} · ${isUnsaved ? 'not saved' : DATE_FORMAT.format(savedAt)}`;
}
