import type { Point } from '../../core/grid/direction.ts';
import { clamp } from '../../core/math/clamp.ts';
import { getFitScale, type MapCamera, pixelToMap, type Size } from './projection.ts';

/**
 * In pixels per square: the maximum initial scale, and the minimum at which a whole map is
 * playable.
 */
const MAX_SCALE_PX = 72;
const MIN_FIT_SCALE_PX = 12;
/** The initial scale of a map that is too large to fit. */
const LARGE_MAP_SCALE_PX = 30;
export const ZOOM_STEP_FACTOR = 1.4;
/** The fraction of the viewport within which the target moves without scrolling it. */
const DEAD_ZONE_FRACTION = 0.5;

function getInitialScale(level: Size & { readonly minFitScale?: number }, viewport: Size): number {
  const fitScale = getFitScale(level, viewport);
  return fitScale >= (level.minFitScale ?? MIN_FIT_SCALE_PX)
    ? Math.floor(Math.min(fitScale, MAX_SCALE_PX))
    : (level.minFitScale ?? LARGE_MAP_SCALE_PX);
}

/** Clamps `zoom`, in steps, between showing the whole level and `MAX_SCALE_PX`. */
export function clampZoom(zoom: number, level: Size, viewport: Size): number {
  const toZoomSteps = (scale: number): number =>
    Math.log(scale / getInitialScale(level, viewport)) / Math.log(ZOOM_STEP_FACTOR);
  return clamp(
    zoom,
    Math.min(0, Math.floor(toZoomSteps(getFitScale(level, viewport)))),
    Math.ceil(toZoomSteps(MAX_SCALE_PX)),
  );
}

export function createMapCamera(
  level: Size,
  viewport: Size,
  zoom: number,
  center: Point,
): MapCamera {
  const scale =
    getInitialScale(level, viewport) * ZOOM_STEP_FACTOR ** clampZoom(zoom, level, viewport);
  return clampCenter({ center, scale }, level, viewport);
}

/** Moves `center` as little as will show no avoidable space beyond `level`. */
export function clampCenter({ center, scale }: MapCamera, level: Size, viewport: Size): MapCamera {
  const clampAxis = (value: number, side: keyof Size): number => {
    const middle = (level[side] - 1) / 2;
    const maxOffset = Math.max(0, (level[side] - viewport[side] / scale) / 2);
    return clamp(value, middle - maxOffset, middle + maxOffset);
  };
  return { scale, center: { x: clampAxis(center.x, 'width'), y: clampAxis(center.y, 'height') } };
}

/** Returns the center at which the map point `anchor` is drawn at `pixel`. */
export function getAnchoredCenter(
  anchor: Point,
  pixel: Point,
  scale: number,
  viewport: Size,
): Point {
  const opposite = { x: viewport.width - pixel.x, y: viewport.height - pixel.y };
  return pixelToMap({ center: anchor, scale }, viewport, opposite);
}

/** A pan and zoom that moves the map point at pixel `from` to pixel `to`. */
export interface MapGesture {
  readonly from: Point;
  readonly to: Point;
  readonly zoomSteps: number;
}

interface PanZoom {
  readonly zoom: number;
  readonly center: Point;
}

/** Returns `panZoom` after a gesture. */
export function applyMapGesture(
  level: Size,
  viewport: Size,
  panZoom: PanZoom,
  { from, to, zoomSteps }: MapGesture,
): PanZoom {
  const anchor = pixelToMap(
    createMapCamera(level, viewport, panZoom.zoom, panZoom.center),
    viewport,
    from,
  );
  const zoom = clampZoom(clampZoom(panZoom.zoom, level, viewport) + zoomSteps, level, viewport);
  const { scale } = createMapCamera(level, viewport, zoom, anchor);
  return { zoom, center: getAnchoredCenter(anchor, to, scale, viewport) };
}

/** Returns the nearest center that has `target` inside the dead zone. */
export function followTarget(
  { center, scale }: MapCamera,
  viewport: Size,
  target: Point,
  deadZoneFraction = DEAD_ZONE_FRACTION,
): Point {
  const deadZoneX = (deadZoneFraction * viewport.width) / 2 / scale;
  const deadZoneY = (deadZoneFraction * viewport.height) / 2 / scale;
  return {
    x: clamp(center.x, target.x - deadZoneX, target.x + deadZoneX),
    y: clamp(center.y, target.y - deadZoneY, target.y + deadZoneY),
  };
}
