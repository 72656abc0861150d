import { clamp } from '../../../core/math/clamp.ts';
import { clampCenter } from '../../../ui/map-view/map-camera.ts';
import { getFitScale, type MapCamera, type Size } from '../../../ui/map-view/projection.ts';

const MAX_SCALE_PX = 48;

/** Zooms `camera` no further out than the whole of `grid`, and keeps it over `grid`. */
export function clampCamera({ center, scale }: MapCamera, grid: Size, viewport: Size): MapCamera {
  const clampedScale = clamp(scale, getFitScale(grid, viewport), MAX_SCALE_PX);
  return clampCenter({ center, scale: clampedScale }, grid, viewport);
}

/** Shows the whole of any grid, once clamped. */
export const FIT_CAMERA: MapCamera = { center: { x: 0, y: 0 }, scale: 0 };
