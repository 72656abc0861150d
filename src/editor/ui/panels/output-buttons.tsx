import type { VNode } from 'preact';
import type { Editor } from '../../editor.ts';
import { EditorIcon } from './editor-icon.tsx';

export function OutputButtons({ editor }: { readonly editor: Editor }): VNode {
  return (
    <>
      <button
        type="button"
        class="output"
        title="Run it at the table, with a window for the players"
        onClick={() => editor.startTable()}
      >
        <EditorIcon name="table" /> <span>Table</span>
      </button>
      <button
        type="button"
        class="output"
        title="Print it, or save it as SVG or PNG"
        onClick={() => editor.printMap()}
      >
        <EditorIcon name="print" /> <span>Print</span>
      </button>
    </>
  );
}
