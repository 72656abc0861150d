import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { glyphs } from '../../../ui/components/icon.tsx';
import { useSize } from '../../../ui/components/use-size.ts';
import { HeroToken } from '../../../ui/map-view/hero-token.tsx';
import type { EditorContext } from '../../editor-context.ts';
import { LinkPreview, SelectionOutline, ShapePreview } from './board-overlays.tsx';
import { BoardRenderer, createCanvasView } from './board-renderer.ts';
import { useBoardPointer } from './use-board-pointer.ts';

interface BoardProps {
  readonly context: EditorContext;
}

/** The cursor keeps this width at any zoom level. */
const MIN_CURSOR_PX = 8;

/** `children` are drawn over the map, and under the selection and the cursor. */
export function Board({
  context,
  children,
}: BoardProps & { readonly children?: ComponentChildren }): VNode {
  const boardRef = useRef<HTMLDivElement>(null);
  const boardSize = useSize(boardRef);
  useLayoutEffect(() => {
    if (!boardSize) return;
    const { viewport, tools } = context;
    viewport.size.value = boardSize;
    // The side panel of a small screen takes half of the board when it opens.
    const entity = tools.selection.entity.peek()?.entity;
    if (entity) viewport.scrollIntoView(entity);
  }, [boardSize]);
  return (
    <div
      id="grid"
      ref={boardRef}
      role="application"
      aria-label="The map. Arrows choose a square, and Space paints it."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: role=application handles key events.
      tabIndex={0}
      data-tool={context.tools.tool.value}
      {...useBoardPointer(context)}
    >
      {boardSize === context.viewport.size.value && (
        <>
          <BoardCanvas context={context} />
          <StartMarker context={context} />
          {children}
          <SelectionOutline context={context} />
          <ShapePreview context={context} />
          <LinkPreview context={context} />
          <Cursor context={context} />
        </>
      )}
    </div>
  );
}

function BoardCanvas({ context: { doc, validator, viewport } }: BoardProps): VNode {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const rendererRef = useRef<BoardRenderer | undefined>(undefined);
  const frame = {
    view: createCanvasView(viewport.camera.value, viewport.size.value),
    draft: doc.draft.value,
    depth: doc.depth.value,
    grid: doc.grid.value,
    problemMask: validator.report.value?.problemMasks[doc.depth.value],
    glyphs: glyphs.value,
  };
  useLayoutEffect(() => {
    rendererRef.current ??= new BoardRenderer(canvasRef.current as HTMLCanvasElement);
    rendererRef.current.drawFrame(frame, doc.history.takeDirtyRect());
  });
  return <canvas ref={canvasRef} />;
}

function StartMarker({ context: { doc, validator, viewport } }: BoardProps): VNode | null {
  const [draft, depth] = [doc.committedDraft.value, doc.depth.value];
  const facing = validator.report.value?.startPose?.facing ?? 'north';
  const start = useMemo(
    () =>
      draft.kind === 'adventure'
        ? draft.levels[depth]?.entities.find((entity) => entity.kind === 'start')
        : { ...draft.start, facing },
    [draft, depth, facing],
  );
  if (!start) return null;
  const { scale } = viewport.camera.value;
  return <HeroToken position={viewport.toPixel(start)} squareSize={scale} facing={start.facing} />;
}

function Cursor({ context: { tools, viewport } }: BoardProps): VNode {
  const size = Math.max(viewport.camera.value.scale, MIN_CURSOR_PX);
  const { x, y } = viewport.toPixel(tools.cursor.value);
  const style = { translate: `${x - size / 2}px ${y - size / 2}px`, width: `${size}px` };
  return <div class="cursor" style={style} />;
}
