import type { Point } from '../../core/grid/direction.ts';
import type { SquarePixelBox } from './projection.ts';

/** Fills boxes in memory. For boxes of a few pixels it is several times faster than `fillRect`. */
export class BoxRaster {
  private readonly context: CanvasRenderingContext2D;
  private readonly origin: Point;
  private readonly image: ImageData;
  private readonly pixels: Uint32Array;
  private readonly pixelByColor = new Map<string, number>();

  /** Covers the canvas pixels from `min` up to `max`. */
  constructor(context: CanvasRenderingContext2D, min: Point, max: Point) {
    const { width, height } = context.canvas;
    this.context = context;
    this.origin = { x: Math.max(min.x, 0), y: Math.max(min.y, 0) };
    this.image = context.createImageData(
      Math.max(Math.min(max.x, width) - this.origin.x, 1),
      Math.max(Math.min(max.y, height) - this.origin.y, 1),
    );
    this.pixels = new Uint32Array(this.image.data.buffer);
  }

  /** `color` is an opaque CSS color. */
  fillBox(box: SquarePixelBox, color: string): void {
    const { pixels, origin } = this;
    const { width, height } = this.image;
    const pixel = this.pixelByColor.get(color) ?? this.addColor(color);
    const [left, top] = [box.x - origin.x, box.y - origin.y];
    const [right, bottom] = [Math.min(left + box.size, width), Math.min(top + box.size, height)];
    for (let y = Math.max(top, 0); y < bottom; y++)
      for (let x = Math.max(left, 0); x < right; x++) pixels[y * width + x] = pixel;
  }

  copyToCanvas(): void {
    this.context.putImageData(this.image, this.origin.x, this.origin.y);
  }

  private addColor(color: string): number {
    // The getter returns an opaque color as `#rrggbb`.
    this.context.fillStyle = color;
    const rgb = Number.parseInt(String(this.context.fillStyle).slice(1), 16);
    const pixel = new Uint32Array(Uint8Array.of(rgb >> 16, rgb >> 8, rgb, 255).buffer)[0] as number;
    this.pixelByColor.set(color, pixel);
    return pixel;
  }
}
