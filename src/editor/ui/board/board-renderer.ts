import { EDITOR_COLORS } from '../../../../assets/theme/editor.ts';
import type { Point } from '../../../core/grid/direction.ts';
import type { Grid } from '../../../core/grid/grid.ts';
import type { Glyphs } from '../../../ui/components/icon.tsx';
import { drawMap } from '../../../ui/map-view/draw-map.ts';
import { drawStoneTexture } from '../../../ui/map-view/draw-stone-texture.ts';
import { type MapCamera, mapToPixel, type Size } from '../../../ui/map-view/projection.ts';
import { getCanvasPixelRatio } from '../../../ui/map-view/software-canvas.tsx';
import { createDraftLevelView, type Draft } from '../../document/draft.ts';
import { type SquareRect, unionRects } from '../../tools/shapes.ts';
import { drawProblemMarkers } from './draw-problem-markers.ts';
import { EntityLayer } from './entity-layer.ts';

/** The board's camera and size, in device pixels. */
type CanvasView = MapCamera & Size;
type PixelRect = Point & Size;

interface BoardFrame {
  readonly view: CanvasView;
  readonly draft: Draft;
  readonly depth: number;
  readonly grid: Grid;
  readonly problemMask: Grid | undefined;
  readonly glyphs: Glyphs;
}

/** The margin that is redrawn around a changed square, to cover rounding. */
const REDRAW_MARGIN_PX = 4;
/** Keeps edges off integer coordinates, where partial and full redraws could round differently. */
const SUBPIXEL_OFFSET_PX = 0.01;

export function createCanvasView({ center, scale }: MapCamera, size: Size): CanvasView {
  const pixelRatio = getCanvasPixelRatio();
  return {
    center: { x: center.x - SUBPIXEL_OFFSET_PX / scale, y: center.y + SUBPIXEL_OFFSET_PX / scale },
    scale: scale * pixelRatio,
    width: Math.round(size.width * pixelRatio),
    height: Math.round(size.height * pixelRatio),
  };
}

/** `willReadFrequently` keeps the canvas off the GPU, where many small shapes are slow. */
const getSoftwareContext = (canvas: HTMLCanvasElement, alpha: boolean): CanvasRenderingContext2D =>
  canvas.getContext('2d', { willReadFrequently: true, alpha }) as CanvasRenderingContext2D;

const createLayer = (): CanvasRenderingContext2D =>
  getSoftwareContext(document.createElement('canvas'), true);

function resizeCanvas({ canvas }: CanvasRenderingContext2D, { width, height }: Size): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/**
 * Draws the draft and its problem markers. While the camera is still, it redraws only the dirty
 * rectangle. It composites the layers itself, because the browser presents one opaque canvas much
 * faster than two transparent ones.
 */
export class BoardRenderer {
  private readonly outputContext: CanvasRenderingContext2D;
  private readonly mapLayer = createLayer();
  private readonly markerLayer = createLayer();
  private readonly scratchLayer = createLayer();
  private readonly entityLayer = new EntityLayer();
  private previousFrame: BoardFrame | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.outputContext = getSoftwareContext(canvas, false);
  }

  drawFrame(frame: BoardFrame, dirtyCells: SquareRect | undefined): void {
    const { view, grid, problemMask, glyphs } = frame;
    const dirtyEntities = this.entityLayer.update(frame.draft, frame.depth);
    const dirtySquares = dirtyCells ? unionRects(dirtyCells, dirtyEntities) : dirtyEntities;
    const { previousFrame } = this;
    this.previousFrame = frame;
    const hasMoved = JSON.stringify(view) !== JSON.stringify(previousFrame?.view);
    const needsFullRedraw =
      hasMoved || grid !== previousFrame?.grid || glyphs !== previousFrame.glyphs;
    const needsMarkerRedraw = hasMoved || problemMask !== previousFrame?.problemMask;
    const fullRect = { x: 0, y: 0, width: view.width, height: view.height };
    for (const layer of [this.outputContext, this.mapLayer, this.markerLayer])
      resizeCanvas(layer, view);

    const redrawRect = needsFullRedraw
      ? fullRect
      : dirtySquares && toDirtyPixelRect(view, dirtySquares);
    if (redrawRect) this.drawSquares(frame, redrawRect);
    if (problemMask && needsMarkerRedraw) drawProblemMarkers(this.markerLayer, view, problemMask);
    const compositeRect = needsMarkerRedraw ? fullRect : redrawRect;
    if (compositeRect)
      this.compositeLayers(
        compositeRect,
        problemMask ? [this.mapLayer, this.markerLayer] : [this.mapLayer],
      );
  }

  private drawSquares(
    { view, draft, depth, glyphs }: BoardFrame,
    { x, y, width, height }: PixelRect,
  ): void {
    const { scale } = view;
    const center = {
      x: view.center.x + (x + (width - view.width) / 2) / scale,
      y: view.center.y - (y + (height - view.height) / 2) / scale,
    };
    // `drawMap` may leave its outermost pixels blank, so the scratch layer has a margin.
    resizeCanvas(this.scratchLayer, {
      width: width + 2 * REDRAW_MARGIN_PX,
      height: height + 2 * REDRAW_MARGIN_PX,
    });
    const drawOptions = {
      level: createDraftLevelView(draft, depth),
      showsUnseen: true,
      showsHidden: true,
      drawTexture: drawStoneTexture,
    };
    drawMap(this.scratchLayer, { ...drawOptions, center, scale }, glyphs);
    this.entityLayer.draw(this.scratchLayer, { center, scale });
    this.mapLayer.putImageData(
      this.scratchLayer.getImageData(REDRAW_MARGIN_PX, REDRAW_MARGIN_PX, width, height),
      x,
      y,
    );
  }

  private compositeLayers(
    { x, y, width, height }: PixelRect,
    layers: readonly CanvasRenderingContext2D[],
  ): void {
    this.outputContext.fillStyle = EDITOR_COLORS.background;
    this.outputContext.fillRect(x, y, width, height);
    for (const { canvas } of layers) {
      this.outputContext.drawImage(canvas, x, y, width, height, x, y, width, height);
    }
  }
}

/**
 * Returns the visible pixels that a change to `squares` can affect, or undefined if there are none.
 */
function toDirtyPixelRect(view: CanvasView, squares: SquareRect): PixelRect | undefined {
  // A square's appearance depends on its neighbors.
  const topLeft = mapToPixel(view, view, { x: squares.left - 1.5, y: squares.top + 1.5 });
  const bottomRight = mapToPixel(view, view, { x: squares.right + 1.5, y: squares.bottom - 1.5 });
  const x = Math.max(0, Math.floor(topLeft.x) - REDRAW_MARGIN_PX);
  const y = Math.max(0, Math.floor(topLeft.y) - REDRAW_MARGIN_PX);
  const width = Math.min(view.width, Math.ceil(bottomRight.x) + REDRAW_MARGIN_PX) - x;
  const height = Math.min(view.height, Math.ceil(bottomRight.y) + REDRAW_MARGIN_PX) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}
