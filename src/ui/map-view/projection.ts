import type { Point } from '../../core/grid/direction.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The bounds of a map square, in canvas pixels. */
export interface SquarePixelBox extends Point {
  readonly size: number;
}

/** The part of a level that a canvas shows. */
export interface MapCamera {
  /** The map position at the center of the canvas. */
  readonly center: Point;
  /** Canvas pixels per square. */
  readonly scale: number;
}

export function mapToPixel({ center, scale }: MapCamera, size: Size, { x, y }: Point): Point {
  return {
    x: size.width / 2 + (x - center.x) * scale,
    y: size.height / 2 - (y - center.y) * scale,
  };
}

export function pixelToMap({ center, scale }: MapCamera, size: Size, pixel: Point): Point {
  return {
    x: center.x + (pixel.x - size.width / 2) / scale,
    y: center.y - (pixel.y - size.height / 2) / scale,
  };
}

export function pixelToSquare(camera: MapCamera, size: Size, pixel: Point): Point {
  const { x, y } = pixelToMap(camera, size, pixel);
  return { x: Math.round(x), y: Math.round(y) };
}

/** Returns the range of the squares of `level` that are at least partly within `size`. */
export function getVisibleBounds(
  camera: MapCamera,
  size: Size,
  level: Size,
): { left: number; right: number; bottom: number; top: number } {
  const min = pixelToSquare(camera, size, { x: 0, y: size.height });
  const max = pixelToSquare(camera, size, { x: size.width, y: 0 });
  return {
    left: Math.max(min.x, 0),
    right: Math.min(max.x, level.width - 1),
    bottom: Math.max(min.y, 0),
    top: Math.min(max.y, level.height - 1),
  };
}

export const getLevelCenter = ({ width, height }: Size): Point => ({
  x: (width - 1) / 2,
  y: (height - 1) / 2,
});

/** Returns the largest scale at which all of `level` fits in `viewport`. */
export const getFitScale = (level: Size, viewport: Size): number =>
  Math.min(viewport.width / level.width, viewport.height / level.height);
