import type { ComponentChildren, VNode } from 'preact';
import { Dialog } from '../../../ui/components/dialog.tsx';
import type { Editor } from '../../editor.ts';
import { EditorIcon } from '../panels/editor-icon.tsx';

interface EditorDialogProps {
  readonly editor: Editor;
  readonly id: string;
  readonly title: string;
  readonly children: ComponentChildren;
}

/** A modal dialog over the editor, with a close button in its corner. */
export function EditorDialog({ editor, id, title, children }: EditorDialogProps): VNode {
  const onClose = (): void => {
    editor.dialog.value = undefined;
  };
  return (
    <Dialog id={id} title={title} onClose={onClose}>
      <button type="button" class="icon-button dismiss" aria-label="Close" onClick={onClose}>
        <EditorIcon name="close" />
      </button>
      {children}
    </Dialog>
  );
}
