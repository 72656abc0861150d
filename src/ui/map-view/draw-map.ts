import type { Glyphs } from '../components/icon.tsx';
import { BoxRaster } from './box-raster.ts';
import { drawObjects } from './draw-objects.ts';
import {
  drawRoom,
  drawSquare,
  drawTransparentRoom,
  getFlatColor,
  MIN_DETAIL_SCALE_PX,
} from './draw-square.ts';
import type { MapDrawOptions } from './map-draw-options.ts';
import { mapToPixel, type SquarePixelBox } from './projection.ts';

/** The epsilon stops a floating-point error from leaving a one-pixel gap between squares. */
const floorToPixel = (edge: number): number => Math.floor(edge + 1e-6);

/** Draws a level top-down with north up, as in its text. */
export function drawMap(
  context: CanvasRenderingContext2D,
  options: MapDrawOptions,
  glyphs: Glyphs,
): void {
  const { level, center, scale } = options;
  const { width, height } = context.canvas;
  context.clearRect(0, 0, width, height);
  // At a small scale, sample every `stride`th square, so that the canvas size bounds the cost. An
  // even stride would sample only the pillars of a maze.
  const stride = Math.ceil(2 / scale) | 1;
  const size = stride * scale;
  const getVisibleRange = (
    midpoint: number,
    lengthPx: number,
    squareCount: number,
  ): [number, number] => [
    Math.max(0, stride * Math.floor((midpoint - lengthPx / 2 / scale) / stride)),
    Math.min(squareCount - 1, Math.ceil(midpoint + lengthPx / 2 / scale)),
  ];
  const [left, right] = getVisibleRange(center.x, width, level.width);
  const [bottom, top] = getVisibleRange(center.y, height, level.height);

  const getBox = (x: number, y: number): SquarePixelBox => {
    const corner = mapToPixel(options, { width, height }, { x: x - 0.5, y: y + stride - 0.5 });
    return { x: floorToPixel(corner.x), y: floorToPixel(corner.y), size: Math.ceil(size) };
  };

  // Otherwise a large map would take a `fillRect` for every four pixels.
  const isRasterized =
    options.showsUnseen && level.layout === 'passages' && scale < MIN_DETAIL_SCALE_PX;
  if (isRasterized) {
    const raster = new BoxRaster(
      context,
      getBox(left, top),
      getBox(right + 2 * stride, bottom - 2 * stride),
    );
    for (let y = bottom; y <= top; y += stride)
      for (let x = left; x <= right; x += stride)
        raster.fillBox(getBox(x, y), getFlatColor(options, x, y));
    raster.copyToCanvas();
    if (!level.getObjects) return;
  }

  for (let y = bottom; y <= top; y += stride) {
    for (let x = left; x <= right; x += stride) {
      const isShown = options.showsUnseen || level.isKnown(x, y);
      if (!isShown && level.layout === 'passages') continue;
      const box = getBox(x, y);
      if (level.layout === 'passages') {
        if (!isRasterized) drawSquare({ context, glyphs }, options, { x, y }, box);
      } else if (options.isTransparent)
        drawTransparentRoom({ context, glyphs }, box, isShown, level.getEntity(x, y)?.kind);
      else drawRoom({ context, glyphs }, box, isShown, level.getEntity(x, y)?.kind);
      if (level.getObjects) drawObjects({ context, glyphs }, options, { x, y }, box);
    }
  }
}
