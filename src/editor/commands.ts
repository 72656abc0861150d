import { EDITOR_KEYS, type EditorCommand } from '../../assets/theme/editor.ts';
import { DIRECTION_OFFSETS, type Direction } from '../core/grid/direction.ts';
import { findCommand, getKeyName } from '../input/keyboard.ts';
import { setSetting, settings } from '../storage/settings/settings.ts';
import type { Editor } from './editor.ts';
import type { EditorContext } from './editor-context.ts';
import { copiedRegion } from './tools/clipboard.ts';
import { getGridRect } from './tools/shapes.ts';

export const EDITOR_KEY_TABLE = Object.values(EDITOR_KEYS).flat();

/** The minimum distance of an arrow-key move, so that the cursor moves further when zoomed out. */
const MIN_CURSOR_MOVE_PX = 6;
const REPEATABLE_COMMANDS: readonly EditorCommand[] = ['undo', 'redo', 'zoom-in', 'zoom-out'];

export const focusGrid = (): void => document.getElementById('grid')?.focus();

export function runEditorCommand(editor: Editor, command: EditorCommand): void {
  const context = editor.context.value;
  const { doc, tools, viewport } = context;
  switch (command) {
    case 'north':
    case 'south':
    case 'west':
    case 'east':
      moveCursor(context, command);
      break;
    case 'paint':
      paintAtCursor(context);
      break;
    case 'zoom-in':
    case 'zoom-out':
      viewport.zoomAroundSquare(tools.cursor.value, command === 'zoom-in' ? 1 : -1);
      break;
    case 'undo':
    case 'redo':
      tools.cancelStroke();
      doc.stepHistory(command);
      break;
    case 'walk':
    case 'play':
      editor.startPlaytest(command === 'walk');
      break;
    case 'floor-above':
    case 'floor-below':
      if (!tools.selection.linkOrigin.value) tools.cancelStroke();
      doc.showFloor(doc.depth.value + (command === 'floor-above' ? -1 : 1));
      break;
    case 'select-all':
      tools.selectTool('select');
      tools.selection.selectRect(getGridRect(doc.grid.value));
      break;
    case 'copy':
    case 'cut':
    case 'delete':
      tools.cancelStroke();
      tools.selection.applyCommand(command);
      break;
    case 'paste':
      if (copiedRegion.value) tools.selectTool('paste');
      break;
    case 'route':
      setSetting('isEditorRouteShown', !settings.value.isEditorRouteShown);
      break;
    case 'watch':
      editor.watchSolution();
      break;
    case 'preview':
      setSetting('isEditorPreviewOpen', !settings.value.isEditorPreviewOpen);
      break;
    case 'preview-left':
    case 'preview-right':
      editor.previewCamera.turnCamera(command === 'preview-left' ? -1 : 1);
      break;
    case 'link':
      editor.copyLink();
      break;
    case 'palette':
    case 'export':
    case 'drafts':
    case 'help':
      tools.cancelStroke();
      doc.commitEdit();
      editor.dialog.value = command;
      break;
    case 'close':
      editor.host.closeEditor();
      break;
    case 'pencil':
    case 'line':
    case 'rectangle':
    case 'fill':
    case 'select':
    case 'wire':
    case 'pan':
      tools.selectTool(command);
      break;
    default:
      tools.selectBrush(command);
  }
}

function moveCursor({ tools, viewport }: EditorContext, direction: Direction): void {
  const distance = Math.ceil(MIN_CURSOR_MOVE_PX / viewport.camera.value.scale);
  const { x, y } = tools.cursor.value;
  tools.moveCursor({
    x: x + distance * DIRECTION_OFFSETS[direction].x,
    y: y + distance * DIRECTION_OFFSETS[direction].y,
  });
  viewport.scrollIntoView(tools.cursor.value);
  focusGrid();
}

/** A shape, a selection or a wire takes two presses, one at each end. */
function paintAtCursor({ tools }: EditorContext): void {
  const isSecondPress = tools.anchor.value !== undefined;
  if (!isSecondPress) tools.beginStroke();
  if (isSecondPress || !tools.hasTwoEnds) tools.endStroke();
}

export function handleEditorKey(editor: Editor, event: KeyboardEvent): void {
  const target = event.target as Element;
  const isShortcut = event.ctrlKey || event.metaKey;
  const key = isShortcut
    ? `Ctrl+${event.shiftKey ? 'Shift+' : ''}${getKeyName(event).toUpperCase()}`
    : '';
  const command = findCommand(EDITOR_KEY_TABLE, isShortcut ? { key, code: '' } : event);
  // The browser follows Ctrl+V with a `paste` event, which has the clipboard's content.
  if (!command || command === 'paste' || event.altKey || editor.dialog.value) return;
  // Inputs and buttons handle their own keys, except that a textarea shares the draft's undo.
  const isSharedUndo =
    isShortcut && target.matches('textarea') && (command === 'undo' || command === 'redo');
  if (target.matches('input, textarea, select') && !isSharedUndo) {
    if (command === 'close') focusGrid();
    return;
  }
  if (command === 'paint' && target.matches('button')) return;
  event.preventDefault();

  const isArrow = command in DIRECTION_OFFSETS;
  if (event.repeat && !isArrow && !REPEATABLE_COMMANDS.includes(command)) return;
  const { tools } = editor.context.value;
  if (command === 'close' && tools.dismissState()) return;
  const isDrawing =
    isArrow && event.shiftKey && tools.tool.value === 'pencil' && !tools.anchor.value;
  if (isDrawing) tools.beginStroke();
  runEditorCommand(editor, command);
  if (isDrawing) tools.endStroke();
}
