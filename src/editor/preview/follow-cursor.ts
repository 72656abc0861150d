import { effect } from '@preact/signals';
import type { WorldPosition } from '../../core/world/world-position.ts';
import type { EditorContext } from '../editor-context.ts';
import type { SquareRect } from '../tools/shapes.ts';
import type { PreviewCamera } from './preview-camera.ts';

/** The preview waits for a pause this long, so that it takes no time from a stroke. */
const PREVIEW_DEBOUNCE_MS = 120;

const getCenter = ({ left, right, bottom, top }: SquareRect, depth: number): WorldPosition => ({
  x: (left + right) >> 1,
  y: (bottom + top) >> 1,
  depth,
});

/** Returns the center of the selection while the Select tool is active, or else the cursor. */
function getTarget({ doc, tools }: EditorContext): WorldPosition {
  const rect = tools.tool.value === 'select' && tools.selection.rect.value;
  return rect
    ? getCenter(rect, doc.depth.value)
    : { ...tools.cursor.value, depth: doc.depth.value };
}

/**
 * Keeps `camera` on the draft of `context`, and returns a function that stops it. When the mouse
 * leaves `board`, the squares that it crossed on its way to the side panel are ignored.
 */
export function followCursor(
  camera: PreviewCamera,
  context: EditorContext,
  board: HTMLElement,
): () => void {
  const { doc, tools } = context;
  let target = getTarget(context);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const updateCamera = (): void => camera.showSquare(doc.draft.peek(), target);
  const scheduleUpdate = (): void => {
    clearTimeout(timer);
    timer = setTimeout(updateCamera, PREVIEW_DEBOUNCE_MS);
  };
  const onPointerLeave = ({ pointerType }: PointerEvent): void => {
    if (pointerType !== 'mouse') return;
    const rect = tools.selection.rect.peek();
    const shownTarget = camera.frame.peek()?.target;
    // The inspector edits the selection, so that is what its user needs to see.
    if (rect) target = getCenter(rect, doc.depth.peek());
    else if (shownTarget?.depth === doc.depth.peek()) target = shownTarget;
    scheduleUpdate();
  };
  updateCamera();
  const disposers = [
    effect(() => {
      target = getTarget(context);
      scheduleUpdate();
    }),
    doc.draft.subscribe(scheduleUpdate),
  ];
  board.addEventListener('pointerleave', onPointerLeave);
  return () => {
    board.removeEventListener('pointerleave', onPointerLeave);
    for (const dispose of disposers) dispose();
    clearTimeout(timer);
    camera.clear();
  };
}
