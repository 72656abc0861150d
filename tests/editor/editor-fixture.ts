import { createDraft, type Draft } from '../../src/editor/document/draft.ts';
import { formatDraftText, parseDraftText } from '../../src/editor/document/draft-text.ts';
import { EditorDocument } from '../../src/editor/document/editor-document.ts';
import type { Brush } from '../../src/editor/tools/brushes.ts';
import { type Tool, ToolController } from '../../src/editor/tools/tool-controller.ts';

export function parseDraft(rows: string[]) {
  const result = parseDraftText(rows.join('\n'));
  if (!result.ok) throw result.error;
  return createDraft(result.world);
}

export const createEditorFixture = (rows: string[]) => createDraftFixture(parseDraft(rows));

/** Creates a document for `draft`, and a tool controller for it. */
export function createDraftFixture(draft: Draft) {
  const doc = new EditorDocument(draft.title ?? '', draft);
  const tools = new ToolController(doc);
  return {
    doc,
    tools,
    getRows: () => formatDraftText(doc.draft.value).text.trimEnd().split('\n'),
    drawStroke(brush: Brush, tool: Tool, ...squares: number[][]) {
      tools.brush.value = brush;
      tools.tool.value = tool;
      squares.forEach(([x, y], index) => {
        tools.moveCursor({ x, y });
        if (index === 0) tools.beginStroke();
      });
      tools.endStroke();
      doc.commitEdit();
    },
  };
}
