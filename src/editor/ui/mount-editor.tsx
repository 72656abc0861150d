import { effect } from '@preact/signals';
import { type ComponentType, render, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { takeTransferredFile } from '../../input/file-transfer.ts';
import { Notices } from '../../ui/components/notices.tsx';
import { focusGrid, handleEditorKey } from '../commands.ts';
import { draftRepository } from '../document/stored-draft.ts';
import type { Editor } from '../editor.ts';
import { isRegionPaste } from '../tools/clipboard.ts';
import { Board } from './board/board.tsx';
import { DraftsDialog } from './dialogs/drafts-dialog.tsx';
import { EditorHelpDialog } from './dialogs/editor-help-dialog.tsx';
import { ExportDialog } from './dialogs/export-dialog.tsx';
import { LinkDialog } from './dialogs/link-dialog.tsx';
import { PaletteDialog } from './dialogs/palette-dialog.tsx';
import { Details } from './panels/details.tsx';
import { FloorBar } from './panels/floor-bar.tsx';
import { Palette } from './panels/palette.tsx';
import { StatusBar } from './panels/status-bar.tsx';
import { Toolbar } from './panels/toolbar.tsx';
import './styles/layout.css';
import './styles/controls.css';
import './styles/palette.css';
import './styles/floor-bar.css';
import './styles/inspector.css';
import './styles/board.css';
import './styles/side-panel.css';
import './styles/dialogs.css';

const DIALOGS = {
  export: ExportDialog,
  drafts: DraftsDialog,
  help: EditorHelpDialog,
  palette: PaletteDialog,
  link: LinkDialog,
};

type EditorSlot = ComponentType<{ readonly editor: Editor }>;

/** Components that the application adds to the editor. */
export interface EditorSlots {
  /** Drawn over the map, inside `#grid`. */
  readonly Overlay?: EditorSlot;
  /** The top of the side panel. */
  readonly Panel?: EditorSlot;
}

/** Mounts the editor in `parent`. It covers the game while `host.isShown` is true. */
export function mountEditor(editor: Editor, parent: HTMLElement, slots: EditorSlots = {}): void {
  render(
    <EditorScreen editor={editor} {...slots} />,
    parent.appendChild(document.createElement('div')),
  );
  effect(() => (editor.host.isShown.value ? captureInput(editor) : undefined));
  addEventListener('beforeunload', (event) => {
    const isSaving = editor.context.value.autosave.state.value === 'saving';
    if (isSaving || draftRepository.hasUnsavedDrafts) event.preventDefault();
  });
}

function EditorScreen({
  editor,
  Overlay,
  Panel,
}: EditorSlots & { readonly editor: Editor }): VNode {
  const context = editor.context.value;
  const isShown = editor.host.isShown.value;
  const Dialog = isShown && editor.dialog.value && DIALOGS[editor.dialog.value];
  useLayoutEffect(() => {
    if (isShown && !Dialog) focusGrid();
  }, [isShown, Dialog, context]);
  return (
    <main
      id="editor"
      key={context}
      hidden={!isShown}
      data-side-panel={editor.isSidePanelOpen.value}
    >
      <h1 class="visually-hidden">Map editor</h1>
      <Toolbar editor={editor} />
      <Palette editor={editor} />
      <FloorBar editor={editor} />
      <Board context={context}>{Overlay && <Overlay editor={editor} />}</Board>
      <StatusBar editor={editor} />
      <section class="side-panel" aria-label="Details">
        {Panel && <Panel editor={editor} />}
        <Details editor={editor} />
      </section>
      {isShown && <Notices notice={editor.notice} />}
      {Dialog && <Dialog editor={editor} />}
    </main>
  );
}

/** The game listens on the window, so it never receives events that are stopped at the document. */
function captureInput(editor: Editor): () => void {
  const controller = new AbortController();
  const captureEvent = <Type extends keyof DocumentEventMap>(
    type: Type,
    handleEvent: (event: DocumentEventMap[Type]) => void,
  ): void => {
    const onEvent = (event: DocumentEventMap[Type]): void => {
      event.stopPropagation();
      handleEvent(event);
    };
    document.addEventListener(type, onEvent, { signal: controller.signal });
  };
  const onTransfer = (event: ClipboardEvent | DragEvent): void => {
    const file = takeTransferredFile(event);
    if (file) editor.openFile(file);
  };
  captureEvent('keydown', (event) => {
    // A dialog of the application handles its own keys.
    if (!document.querySelector(':modal:not(#editor *)')) handleEditorKey(editor, event);
  });
  captureEvent('paste', (event) => {
    if (!isRegionPaste(event)) return onTransfer(event);
    event.preventDefault();
    if (!editor.dialog.value) editor.context.value.tools.pasteAtCursor();
  });
  captureEvent('drop', onTransfer);
  return () => controller.abort();
}
