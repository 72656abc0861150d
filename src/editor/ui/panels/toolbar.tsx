import type { VNode } from 'preact';
import { Icon } from '../../../ui/components/icon.tsx';
import type { AutosaveState } from '../../document/autosave.ts';
import { MAX_TITLE_LENGTH } from '../../document/editor-document.ts';
import type { Editor } from '../../editor.ts';
import { EditorButton } from './editor-button.tsx';
import { EditorIcon } from './editor-icon.tsx';
import { OutputButtons } from './output-buttons.tsx';

const SAVE_STATE_LABELS: Readonly<Record<AutosaveState, string>> = {
  unmodified: '',
  saving: 'Saving',
  saved: 'Saved',
  full: 'Not saved',
  blocked: 'Not saved',
};

export function Toolbar({ editor }: { readonly editor: Editor }): VNode {
  const { doc, autosave } = editor.context.value;
  const { isSidePanelOpen } = editor;
  const { canUndo, canRedo } = doc;
  return (
    <header>
      <div class="name">
        <input
          id="draft-title"
          aria-label="Title"
          placeholder="Untitled"
          maxLength={MAX_TITLE_LENGTH}
          autocomplete="off"
          spellcheck={false}
          value={doc.title.value}
          onInput={({ currentTarget }) => doc.setTitle(currentTarget.value)}
        />
        <span id="save-state" data-state={autosave.state.value}>
          {SAVE_STATE_LABELS[autosave.state.value]}
        </span>
      </div>
      <div class="actions">
        <EditorButton editor={editor} command="undo" isDisabled={!canUndo.value}>
          <EditorIcon name="undo" />
        </EditorButton>
        <EditorButton editor={editor} command="redo" isDisabled={!canRedo.value}>
          <EditorIcon name="redo" />
        </EditorButton>
        <button
          type="button"
          id="show-text"
          title="Details"
          aria-label="Details"
          aria-pressed={isSidePanelOpen.value}
          onClick={() => {
            isSidePanelOpen.value = !isSidePanelOpen.value;
          }}
        >
          <EditorIcon name="text" /> <span>Details</span>
        </button>
        <EditorButton editor={editor} command="walk">
          <Icon icon="first-person" /> <span>Walk</span>
        </EditorButton>
        <EditorButton editor={editor} command="play">
          <EditorIcon name="play" /> <span>Play</span>
        </EditorButton>
        <EditorButton editor={editor} command="link">
          <Icon icon="link" /> <span>Copy link</span>
        </EditorButton>
        <OutputButtons editor={editor} />
        <EditorButton editor={editor} command="export">
          <EditorIcon name="export" /> <span>Export</span>
        </EditorButton>
        <button
          type="button"
          id="new-draft"
          title="Start from a blank map"
          onClick={() => editor.openBlankDraft()}
        >
          <EditorIcon name="more" /> <span>New</span>
        </button>
        <EditorButton editor={editor} command="drafts">
          <Icon icon="open" /> <span>Drafts</span>
        </EditorButton>
      </div>
      <EditorButton editor={editor} command="help">
        <EditorIcon name="help" />
      </EditorButton>
      <EditorButton editor={editor} command="close">
        <EditorIcon name="close" />
      </EditorButton>
    </header>
  );
}
