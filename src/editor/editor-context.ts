import { computed } from '@preact/signals';
import type { WorldPosition } from '../core/world/world-position.ts';
import { Autosave, type DraftRef } from './document/autosave.ts';
import type { Draft } from './document/draft.ts';
import { EditorDocument } from './document/editor-document.ts';
import { ToolController } from './tools/tool-controller.ts';
import { Viewport } from './ui/board/viewport.ts';
import { DraftValidator } from './validation/draft-validator.ts';

/** One open document and the services that act on it. */
export interface EditorContext {
  readonly doc: EditorDocument;
  readonly tools: ToolController;
  readonly viewport: Viewport;
  readonly validator: DraftValidator;
  readonly autosave: Autosave;
}

export interface DocumentSource {
  readonly title: string;
  readonly draft: Draft;
  /** Undefined for a draft that has no id yet. */
  readonly draftRef?: DraftRef;
}

export function createEditorContext(
  { title, draft, draftRef }: DocumentSource,
  onForked: () => void,
): EditorContext {
  const doc = new EditorDocument(title, draft);
  const tools = new ToolController(doc);
  // Sending an adventure's entities to the worker is too slow to repeat during a stroke.
  const validatedDraft = computed(
    () => (doc.committedDraft.value.kind === 'adventure' ? doc.committedDraft : doc.draft).value,
  );
  return {
    doc,
    tools,
    viewport: new Viewport(doc.grid, tools.cursor.peek()),
    validator: new DraftValidator(validatedDraft),
    autosave: new Autosave(doc, draftRef, onForked),
  };
}

/** Shows the floor of `position`, and moves the cursor to it. */
export function goToPosition(
  { doc, tools, viewport }: EditorContext,
  position: WorldPosition,
): void {
  tools.cancelStroke();
  doc.showFloor(position.depth);
  tools.moveCursor(position);
  viewport.scrollIntoView(position);
}
