import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { getDistance, type Point } from '../../../core/grid/direction.ts';
import { type Grid, isInGrid, isWallSquare } from '../../../core/grid/grid.ts';
import { getStartLevel } from '../../../core/world/world-definition.ts';
import { useSize } from '../../../ui/components/use-size.ts';
import {
  followTarget,
  getAnchoredCenter,
  type MapGesture,
  ZOOM_STEP_FACTOR,
} from '../../../ui/map-view/map-camera.ts';
import { type MapCamera, pixelToMap } from '../../../ui/map-view/projection.ts';
import { useGestures } from '../../../ui/map-view/use-gestures.ts';
import type { LegendForm } from '../legend-form.ts';
import type { MapPreview } from '../preview-map.ts';
import { clampCamera, FIT_CAMERA } from './preview-camera.ts';
import { PreviewCanvas } from './preview-canvas.tsx';

const OFFSET_BY_KEY: Partial<Record<string, Point>> = {
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
const ZOOM_FACTOR_BY_KEY: Partial<Record<string, number>> = { '+': 2, '=': 2, '-': 0.5 };

interface StartPickerProps {
  readonly form: LegendForm;
  readonly preview: MapPreview;
}

/** The map's preview, which pans and zooms. A tap or an arrow key moves the start. */
export function StartPicker({ form, preview }: StartPickerProps): VNode {
  const elementRef = useRef<HTMLDivElement>(null);
  const size = useSize(elementRef);
  const viewport = size ?? { width: 1, height: 1 };
  const requestedCamera = useSignal(FIT_CAMERA);
  const { grid, start: parsedStart } = getStartLevel(preview.world);
  const getCamera = (): MapCamera => clampCamera(requestedCamera.value, grid, viewport);

  const onGesture = ({ from, to, zoomSteps }: MapGesture): void => {
    const camera = getCamera();
    const anchor = pixelToMap(camera, viewport, from);
    const zoomed = { center: anchor, scale: camera.scale * ZOOM_STEP_FACTOR ** zoomSteps };
    const { scale } = clampCamera(zoomed, grid, viewport);
    requestedCamera.value = { center: getAnchoredCenter(anchor, to, scale, viewport), scale };
  };
  const onTap = (pixel: Point): void => {
    const square = snapToOpenSquare(grid, pixelToMap(getCamera(), viewport, pixel));
    if (preview.reading && isInGrid(grid, square.x, square.y)) form.setStart(square);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const start = form.legend.value.start ?? parsedStart;
    const camera = getCamera();
    const [offset, zoomFactor] = [OFFSET_BY_KEY[event.key], ZOOM_FACTOR_BY_KEY[event.key]];
    if (offset || zoomFactor) event.preventDefault();
    if (zoomFactor) requestedCamera.value = { center: start, scale: camera.scale * zoomFactor };
    const square = offset && preview.reading && findNextOpenSquare(grid, start, offset);
    if (!square) return;
    form.setStart(square);
    requestedCamera.value = {
      ...requestedCamera.value,
      center: followTarget(camera, viewport, square),
    };
  };
  const isZoomed = getCamera().scale > clampCamera(FIT_CAMERA, grid, viewport).scale;
  return (
    <div class="legend-map">
      <div
        ref={elementRef}
        role="application"
        aria-label="Preview. The arrow keys move the start, and plus and minus zoom."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application handles its own keys.
        tabIndex={0}
        // Until it is zoomed, a vertical drag scrolls the dialog.
        style={{ touchAction: isZoomed ? 'none' : 'pan-y' }}
        onKeyDown={onKeyDown}
        {...useGestures(onGesture, onTap)}
      >
        {size && <PreviewCanvas preview={preview} size={size} camera={requestedCamera.value} />}
      </div>
      <p class="muted">
        {grid.width}×{grid.height}. Pick the start. Scroll or pinch to zoom.
      </p>
    </div>
  );
}

/** Returns the nearest open square of the four around `point`, or else the nearest square. */
function snapToOpenSquare(grid: Grid, point: Point): Point {
  const squares = [0, 1]
    .flatMap((dx) =>
      [0, 1].map((dy) => ({ x: Math.floor(point.x) + dx, y: Math.floor(point.y) + dy })),
    )
    .sort((a, b) => getDistance(a, point) - getDistance(b, point));
  return squares.find((square) => !isWallSquare(grid, square)) ?? (squares[0] as Point);
}

/** Skips walls, so that the start can reach a region that is not connected to its own. */
function findNextOpenSquare(grid: Grid, from: Point, offset: Point): Point | undefined {
  let square = from;
  do square = { x: square.x + offset.x, y: square.y + offset.y };
  while (isInGrid(grid, square.x, square.y) && isWallSquare(grid, square));
  return isWallSquare(grid, square) ? undefined : square;
}
