import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Point } from '../../../core/grid/direction.ts';
import {
  applyMapGesture,
  createMapCamera,
  followTarget,
  type MapGesture,
} from '../../../ui/map-view/map-camera.ts';
import { mapToPixel, pixelToSquare, type Size } from '../../../ui/map-view/projection.ts';
import { createRect, type SquareRect } from '../../tools/shapes.ts';

/** The part of the draft that the board shows. Pixel coordinates start at the board's top left. */
export class Viewport {
  readonly size = signal<Size>({ width: 1, height: 1 });
  private readonly grid: ReadonlySignal<Size>;
  private readonly zoom = signal(0);
  private readonly center: Signal<Point>;

  readonly camera = computed(() =>
    createMapCamera(this.grid.value, this.size.value, this.zoom.value, this.center.value),
  );

  constructor(grid: ReadonlySignal<Size>, center: Point) {
    this.grid = grid;
    this.center = signal(center);
  }

  toPixel(point: Point): Point {
    return mapToPixel(this.camera.value, this.size.value, point);
  }

  toSquare(pixel: Point): Point {
    return pixelToSquare(this.camera.value, this.size.value, pixel);
  }

  /**
   * Returns the squares that are at least partly visible. The rectangle may extend beyond the map.
   */
  getVisibleRect(): SquareRect {
    const { width, height } = this.size.value;
    return createRect(this.toSquare({ x: 0, y: 0 }), this.toSquare({ x: width, y: height }));
  }

  applyGesture(gesture: MapGesture): void {
    const previous = { zoom: this.zoom.value, center: this.center.value };
    const { zoom, center } = applyMapGesture(this.grid.value, this.size.value, previous, gesture);
    batch(() => {
      this.zoom.value = zoom;
      this.center.value = center;
    });
  }

  /** Zooms while keeping `square` at the same pixel, as far as the map's edges allow. */
  zoomAroundSquare(square: Point, stepCount: number): void {
    const pixel = this.toPixel(square);
    this.applyGesture({ from: pixel, to: pixel, zoomSteps: stepCount });
  }

  scrollIntoView(square: Point): void {
    this.center.value = followTarget(this.camera.value, this.size.value, square);
  }
}
