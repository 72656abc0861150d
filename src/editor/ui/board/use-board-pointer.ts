import { useRef } from 'preact/hooks';
import type { Point } from '../../../core/grid/direction.ts';
import { isInGrid } from '../../../core/grid/grid.ts';
import { getEventPixel, PRIMARY_BUTTON, useGestures } from '../../../ui/map-view/use-gestures.ts';
import { focusGrid } from '../../commands.ts';
import type { EditorContext } from '../../editor-context.ts';

type BoardPointerHandlers = ReturnType<typeof useGestures> & {
  onPointerCancel(event: PointerEvent): void;
  onContextMenu(event: Event): void;
};

/**
 * One finger or the primary button paints. Two fingers, another button or the pan tool pan the
 * view.
 */
export function useBoardPointer({ doc, tools, viewport }: EditorContext): BoardPointerHandlers {
  const state = useRef({
    pointers: new Set<number>(),
    isPainting: false,
    /** The cursor's square before the mouse entered. It is restored when the mouse leaves. */
    cursorBeforeHover: undefined as Point | undefined,
    /**
     * The square that the mouse last moved the cursor to. A key that moves or paints overrides it.
     */
    hoveredSquare: undefined as Point | undefined,
  }).current;
  const { pointers: pointerIds } = state;
  const gestures = useGestures((gesture) => state.isPainting || viewport.applyGesture(gesture));
  const getPointerSquare = (event: PointerEvent): Point => viewport.toSquare(getEventPixel(event));
  /** A wire reaches another floor by way of that floor's tab. */
  const showHoveredFloor = ({ x, y }: PointerEvent): void => {
    const tab = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-depth]');
    if (tab) doc.showFloor(Number(tab.dataset.depth));
  };
  const endPointer = (event: PointerEvent, method: 'endStroke' | 'cancelStroke'): void => {
    gestures.onPointerUp(event);
    pointerIds.delete(event.pointerId);
    if (state.isPainting) tools[method]();
    state.isPainting = false;
  };

  return {
    onWheel: gestures.onWheel,
    onContextMenu: (event) => event.preventDefault(),
    onPointerUp: (event) => endPointer(event, 'endStroke'),
    onPointerCancel: (event) => endPointer(event, 'cancelStroke'),
    onPointerDown(event) {
      // Moving the focus commits a pending size field, which can move the map under the pointer.
      const grid = doc.grid.value;
      focusGrid();
      if (doc.grid.value !== grid) return;
      gestures.onPointerDown(event);
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      pointerIds.add(event.pointerId);
      // A second finger turns the stroke into a pinch.
      tools.cancelStroke();
      const square = getPointerSquare(event);
      const isPrimaryPress = pointerIds.size === 1 && event.button === PRIMARY_BUTTON;
      const isOnMap = isInGrid(doc.grid.value, square.x, square.y);
      state.isPainting = isPrimaryPress && isOnMap && !tools.isPanning;
      if (!isPrimaryPress || !isOnMap) return;
      tools.moveCursor(square);
      state.hoveredSquare = undefined;
      if (state.isPainting) tools.beginStroke();
    },
    onPointerMove(event) {
      gestures.onPointerMove(event);
      if (state.isPainting && tools.selection.linkOrigin.value) showHoveredFloor(event);
      if (state.isPainting) tools.moveCursor(getPointerSquare(event), viewport.getVisibleRect());
      else if (pointerIds.size === 0) {
        if (tools.cursor.value !== state.hoveredSquare)
          state.cursorBeforeHover = tools.cursor.value;
        tools.moveCursor(getPointerSquare(event));
        state.hoveredSquare = tools.cursor.value;
      }
    },
    onPointerLeave() {
      if (state.cursorBeforeHover && tools.cursor.value === state.hoveredSquare)
        tools.moveCursor(state.cursorBeforeHover);
      state.hoveredSquare = undefined;
    },
  };
}
