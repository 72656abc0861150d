import type { VNode } from 'preact';
import type { Editor } from '../../editor.ts';
import { BrushGroups } from '../panels/palette.tsx';
import { EditorDialog } from './editor-dialog.tsx';

export function PaletteDialog({ editor }: { readonly editor: Editor }): VNode {
  return (
    <EditorDialog editor={editor} id="all-brushes" title="Brushes">
      <div class="all-brushes">
        <BrushGroups editor={editor} />
      </div>
    </EditorDialog>
  );
}
