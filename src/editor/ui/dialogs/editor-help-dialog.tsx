import type { VNode } from 'preact';
import { EDITOR_KEYS } from '../../../../assets/theme/editor.ts';
import { BindingTable } from '../../../ui/components/binding-table.tsx';
import type { Editor } from '../../editor.ts';
import { AdventureSteps } from '../panels/adventure-steps.tsx';
import { EditorDialog } from './editor-dialog.tsx';

export function EditorHelpDialog({ editor }: { readonly editor: Editor }): VNode {
  return (
    <EditorDialog editor={editor} id="editor-help" title="How to edit">
      <p>
        Paint the grid or type in the text, and the other follows. Red squares have a problem. Drag
        with two fingers or the right button to move the view, and pinch or scroll to zoom. Hold
        Shift to draw with the arrows.
      </p>
      <AdventureSteps />
      <div class="columns">
        <BindingTable title="Brushes" table={EDITOR_KEYS.brushes} />
        <BindingTable title="On the grid" table={EDITOR_KEYS.grid} />
        <BindingTable title="Tools" table={EDITOR_KEYS.tools} />
        <BindingTable title="The selection" table={EDITOR_KEYS.selection} />
        <BindingTable title="The solver and the preview" table={EDITOR_KEYS.solver} />
        <BindingTable title="The draft" table={EDITOR_KEYS.draft} />
      </div>
    </EditorDialog>
  );
}
