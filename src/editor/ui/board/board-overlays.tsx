import type { VNode } from 'preact';
import type { EditorContext } from '../../editor-context.ts';
import type { SquareRect } from '../../tools/shapes.ts';
import type { Viewport } from './viewport.ts';

interface OverlayProps {
  readonly context: EditorContext;
}

function toPixelBox(viewport: Viewport, { left, right, bottom, top }: SquareRect) {
  const { x, y } = viewport.toPixel({ x: left - 0.5, y: top + 0.5 });
  const corner = viewport.toPixel({ x: right + 0.5, y: bottom - 0.5 });
  return { x, y, width: corner.x - x, height: corner.y - y };
}

/** An element of the rectangle's own size is much cheaper to composite than an SVG over the board. */
function RectOutline({
  context,
  rect,
  name,
}: OverlayProps & { readonly rect: SquareRect; readonly name: string }): VNode {
  const { x, y, width, height } = toPixelBox(context.viewport, rect);
  return (
    <div
      class={name}
      style={{ translate: `${x}px ${y}px`, width: `${width}px`, height: `${height}px` }}
    />
  );
}

export function SelectionOutline({ context }: OverlayProps): VNode | null {
  const rect = context.tools.selection.rect.value;
  return rect ? <RectOutline context={context} rect={rect} name="selection" /> : null;
}

export function ShapePreview({ context }: OverlayProps): VNode | null {
  const rects = context.tools.previewRects.value;
  if (!rects[0]) return null;
  if (rects.length === 1) return <RectOutline context={context} rect={rects[0]} name="outline" />;
  const toSvgPath = (rect: SquareRect): string => {
    const { x, y, width, height } = toPixelBox(context.viewport, rect);
    return `M${x} ${y}h${width}v${height}H${x}Z`;
  };
  return (
    <svg class="outline" aria-hidden="true">
      <path d={rects.map(toSvgPath).join('')} />
    </svg>
  );
}

/** The line from the origin of a pending link to the cursor. */
export function LinkPreview({ context: { doc, tools, viewport } }: OverlayProps): VNode | null {
  const origin = tools.selection.linkOrigin.value;
  if (origin?.depth !== doc.depth.value) return null;
  const [from, to] = [viewport.toPixel(origin.entity), viewport.toPixel(tools.cursor.value)];
  const style = {
    translate: `${from.x}px ${from.y}px`,
    rotate: `${Math.atan2(to.y - from.y, to.x - from.x)}rad`,
    width: `${Math.hypot(to.x - from.x, to.y - from.y)}px`,
  };
  return <div class="link-preview" style={style} />;
}
