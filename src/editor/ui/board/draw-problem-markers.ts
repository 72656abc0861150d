import { EDITOR_COLORS } from '../../../../assets/theme/editor.ts';
import { type Grid, getCell } from '../../../core/grid/grid.ts';
import { type MapCamera, mapToPixel } from '../../../ui/map-view/projection.ts';

/** The minimum size of a marker, and the minimum size at which it has an outline. */
const MIN_MARKER_PX = 3;
const MIN_OUTLINED_MARKER_PX = 12;

/** Clears `context`, and draws a marker on each square that is set in `problemMask`. */
export function drawProblemMarkers(
  context: CanvasRenderingContext2D,
  camera: MapCamera,
  problemMask: Grid,
): void {
  const { center, scale } = camera;
  const { width, height } = context.canvas;
  context.clearRect(0, 0, width, height);
  context.fillStyle = context.strokeStyle = EDITOR_COLORS.problem;
  context.lineWidth = Math.max(1, Math.round(scale / 20));
  // At a small scale, one marker covers a block of `stride` × `stride` squares.
  const stride = Math.ceil(MIN_MARKER_PX / scale);
  const size = stride * scale;
  const getVisibleRange = (midpoint: number, lengthPx: number): [number, number] => [
    Math.max(0, Math.floor(midpoint - lengthPx / 2 / scale)),
    midpoint + lengthPx / 2 / scale + 1,
  ];
  const [left, right] = getVisibleRange(center.x, width);
  const [bottom, top] = getVisibleRange(center.y, height);
  for (let y = bottom; y <= top; y += stride) {
    for (let x = left; x <= right; x += stride) {
      if (!hasProblemInBlock(problemMask, x, y, stride)) continue;
      const corner = mapToPixel(camera, context.canvas, { x: x - 0.5, y: y + stride - 0.5 });
      context.globalAlpha = size < MIN_OUTLINED_MARKER_PX ? 0.5 : 0.3;
      context.fillRect(
        Math.floor(corner.x),
        Math.floor(corner.y),
        Math.ceil(size),
        Math.ceil(size),
      );
      if (size < MIN_OUTLINED_MARKER_PX) continue;
      context.globalAlpha = 1;
      context.strokeRect(corner.x + 0.08 * size, corner.y + 0.08 * size, 0.84 * size, 0.84 * size);
    }
  }
}

function hasProblemInBlock(problemMask: Grid, left: number, bottom: number, side: number): boolean {
  for (let y = bottom; y < bottom + side; y++) {
    for (let x = left; x < left + side; x++) if (getCell(problemMask, x, y)) return true;
  }
  return false;
}
