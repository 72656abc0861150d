import type { VNode } from 'preact';
import { OUTCOME_MESSAGES } from '../../../ui/screens/saves/share-status.tsx';
import type { Editor } from '../../editor.ts';
import { EditorButton } from '../panels/editor-button.tsx';
import { EditorIcon } from '../panels/editor-icon.tsx';
import { EditorDialog } from './editor-dialog.tsx';

export function LinkDialog({ editor }: { readonly editor: Editor }): VNode {
  const result = editor.shareResult.value;
  return (
    <EditorDialog editor={editor} id="draft-link" title="Share">
      <p role="status">{result && OUTCOME_MESSAGES[result.outcome]}</p>
      {result && 'link' in result && (
        <>
          <input
            readOnly
            aria-label="Link"
            value={result.link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <p class="muted">
            The link holds the draft as it is now. Copy a new one after a change.
            {result.isLocal && ' It works on this machine only: for anyone else, export the file.'}
          </p>
        </>
      )}
      <div class="buttons">
        <EditorButton editor={editor} command="export">
          <EditorIcon name="export" /> Export a file
        </EditorButton>
      </div>
    </EditorDialog>
  );
}
