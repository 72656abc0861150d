import { batch, computed, type Signal, signal } from '@preact/signals';
import { isSamePoint, type Point } from '../../core/grid/direction.ts';
import { isInGrid } from '../../core/grid/grid.ts';
import type { AdventureEntityKind } from '../../core/world/adventure-definition.ts';
import { findStart } from '../document/draft.ts';
import type { EditorDocument } from '../document/editor-document.ts';
import type { FieldValues } from '../document/field-descriptors.ts';
import { isLinkable, isSource, isSwitch } from '../edits/links.ts';
import type { EntityPreset } from '../edits/placement.ts';
import { clampOffset, pasteRegion, type Region } from '../edits/regions.ts';
import { type Brush, getBrushPreset } from './brushes.ts';
import { copiedRegion } from './clipboard.ts';
import { createLinkEndStroke, createLinkStroke, pickEntity } from './link-stroke.ts';
import { createPaintStroke, type PaintTool } from './paint-stroke.ts';
import {
  createLinkedStroke,
  createRoomStroke,
  createSingleStroke,
  createStartStroke,
} from './place-stroke.ts';
import { createSelectStroke } from './select-stroke.ts';
import { Selection } from './selection.ts';
import {
  clampToGrid,
  containsPoint,
  createRect,
  rasterizeLine,
  type SquareRect,
  translateRect,
} from './shapes.ts';
import type { Stroke, StrokeContext } from './stroke.ts';

export type Tool = PaintTool | 'select' | 'wire' | 'paste' | 'pan';

export const isPaintTool = (tool: Tool): tool is PaintTool =>
  ['pencil', 'line', 'rectangle', 'fill'].includes(tool);

/** The active brush, tool, cursor and selection. Mouse, touch and keyboard input all go through it. */
export class ToolController {
  readonly brush = signal<Brush>('wall');
  readonly tool = signal<Tool>('pencil');
  /** The first square of the stroke in progress. */
  readonly anchor = signal<Point>();
  readonly selection: Selection;
  /** The variant that was last chosen for each kind, such as a monster's species. New ones get it. */
  readonly variants: Partial<Record<AdventureEntityKind, FieldValues>> = {
    // The first species runs away, which is not what a new author expects of a monster.
    monster: { species: 'orc' },
  };
  private readonly doc: EditorDocument;
  private readonly requestedCursor: Signal<Point>;
  private readonly stroke = signal<Stroke>();
  /** The pointer's square during a stroke. Unlike `cursor`, it is not clamped to the map. */
  private strokePoint: Point = { x: 0, y: 0 };
  private isStrokeInBounds = true;
  private wasLinkPending = false;

  /** The selected square, clamped to the map's current size. */
  readonly cursor = computed(() => clampToGrid(this.doc.grid.value, this.requestedCursor.value));

  /** The rectangles that `endStroke` would affect now. */
  readonly previewRects = computed((): SquareRect[] => {
    const region = this.tool.value === 'paste' && copiedRegion.value;
    if (region) return [translateRect(region.rect, this.getPasteOffset(region))];
    return this.stroke.value?.getPreview?.(this.cursor.value) ?? [];
  });

  constructor(doc: EditorDocument) {
    this.doc = doc;
    this.selection = new Selection(doc);
    this.requestedCursor = signal(findStart(doc.draft.peek()) ?? { x: 0, y: 0 });
  }

  get hasTwoEnds(): boolean {
    return this.stroke.value?.hasTwoEnds ?? false;
  }

  get isPanning(): boolean {
    return this.tool.value === 'pan' && !this.selection.linkOrigin.value;
  }

  selectTool(tool: Tool): void {
    this.cancelStroke();
    batch(() => {
      this.doc.feedback.value = this.selection.linkOriginId.value = undefined;
      this.tool.value = tool;
    });
  }

  /** A brush that places entities starts with the pencil, so that one press places one. */
  selectBrush(brush: Brush): void {
    const tool = this.tool.value;
    const isEntity = getBrushPreset(brush, this.doc.draft.value.kind) !== undefined;
    this.selectTool(isPaintTool(tool) && !isEntity ? tool : 'pencil');
    this.brush.value = brush;
  }

  /** Drops the stroke, the pending link, the paste or the selection. Returns false if there is none. */
  dismissState(): boolean {
    const { selection, tool } = this;
    if (this.anchor.value) this.cancelStroke();
    else if (selection.linkOrigin.value) selection.linkOriginId.value = undefined;
    else if (tool.value === 'paste') this.selectTool('select');
    else if (selection.rect.value) selection.selectEntity(undefined);
    else return false;
    return true;
  }

  beginStroke(): void {
    const anchor = this.cursor.value;
    this.doc.feedback.value = undefined;
    this.wasLinkPending = this.selection.linkOrigin.value !== undefined;
    this.stroke.value = this.createStroke({ doc: this.doc, selection: this.selection, anchor });
    this.anchor.value = this.strokePoint = anchor;
    this.extendStroke(anchor);
  }

  /** A stroke paints only on the map and, if it is given, inside `visibleRect`. */
  moveCursor(point: Point, visibleRect?: SquareRect): void {
    const to = clampToGrid(this.doc.grid.value, point);
    if (!isSamePoint(to, this.cursor.value)) this.requestedCursor.value = to;
    if (this.anchor.value && !isSamePoint(point, this.strokePoint))
      this.extendStroke(point, visibleRect);
  }

  endStroke(): void {
    const stroke = this.stroke.value;
    batch(() => {
      this.anchor.value = this.stroke.value = undefined;
      stroke?.end(this.cursor.value, this.isStrokeInBounds);
    });
  }

  cancelStroke(): void {
    if (!this.anchor.value) return;
    this.anchor.value = this.stroke.value = undefined;
    if (!this.wasLinkPending) this.selection.linkOriginId.value = undefined;
    this.doc.previewEdit((history) => history.rollBackStep());
  }

  /** Pastes the copied region with its top left corner at the cursor, and selects it. */
  pasteAtCursor(): void {
    const region = copiedRegion.value;
    if (!region) return;
    this.selectTool('select');
    const offset = this.getPasteOffset(region);
    this.doc.commitEdit((history) =>
      this.selection.selectRect(pasteRegion(history, region, offset)),
    );
  }

  private getPasteOffset({ rect }: Region): Point {
    const { x, y } = this.cursor.value;
    return clampOffset(this.doc.grid.value, rect, { x: x - rect.left, y: y - rect.top });
  }

  private createStroke(context: StrokeContext): Stroke | undefined {
    const [brush, tool] = [this.brush.value, this.tool.value];
    if (this.selection.linkOrigin.value) return createLinkEndStroke(context);
    if (tool === 'pan') return undefined;
    if (tool === 'select') return createSelectStroke(context);
    if (tool === 'paste') return { hasTwoEnds: false, end: () => this.pasteAtCursor() };
    if (tool === 'wire') {
      const origin = pickEntity(context, context.anchor, isLinkable);
      if (!origin)
        this.doc.feedback.value = 'Start the wire on a lever, button, plate, brazier or monster.';
      return origin && createLinkStroke(context, origin);
    }
    if (brush === 'start') return createStartStroke(context);
    const preset = getBrushPreset(brush, this.doc.draft.value.kind);
    if (!preset) return createPaintStroke(context, tool, brush, undefined);
    const createEntityStroke = (): Stroke =>
      this.createEntityStroke(context, tool, { ...this.variants[preset.kind], ...preset });
    // A drag from a source draws a wire, so that wiring needs no change of tool.
    const source = tool === 'pencil' && pickEntity(context, context.anchor, isSource);
    if (!source) return createEntityStroke();
    return createLinkStroke(context, source, () => {
      if (source.kind === preset.kind) return;
      const stroke = createEntityStroke();
      stroke.extend?.([createRect(context.anchor)]);
      stroke.end(context.anchor, true);
    });
  }

  private createEntityStroke(
    context: StrokeContext,
    tool: PaintTool,
    preset: EntityPreset,
  ): Stroke {
    const { kind } = preset;
    if (kind === 'room') return createRoomStroke(context);
    if (kind === 'teleporter' || (tool === 'pencil' && isSwitch(kind)))
      return createLinkedStroke(context, preset);
    if (kind === 'stairs' || kind === 'note' || (tool === 'pencil' && kind === 'launcher'))
      return createSingleStroke(context, preset);
    return createPaintStroke(context, tool, this.brush.value, preset);
  }

  private extendStroke(to: Point, visibleRect?: SquareRect): void {
    const isInBounds = (x: number, y: number): boolean =>
      isInGrid(this.doc.grid.value, x, y) && (!visibleRect || containsPoint(visibleRect, { x, y }));
    const from = this.strokePoint;
    this.strokePoint = to;
    this.isStrokeInBounds = isInBounds(to.x, to.y);
    this.stroke.value?.extend?.(
      rasterizeLine(from, to).filter(({ left, top }) => isInBounds(left, top)),
    );
  }
}
