import { MapError } from '../../core/world/map-error.ts';

/** An image with few colours. */
export interface IndexedImage {
  readonly width: number;
  readonly height: number;
  /** Each is 0xRRGGBB or TRANSPARENT. */
  readonly colors: readonly number[];
  /** Indices into `colors`. Row-major, top row first. */
  readonly pixels: Uint8Array;
}

export const TRANSPARENT = -1;
/** Wall, floor and some markers. */
const MAX_COLOR_COUNT = 8;

export type RgbBytes = readonly [red: number, green: number, blue: number];

const blendWithWhite = (value: number, alpha: number): number =>
  Math.round(255 - ((255 - value) * alpha) / 255);

/** Each parameter is from 0 to 255. A translucent colour is composited over white. */
export function packColor(red: number, green: number, blue: number, alpha: number): number {
  if (alpha === 0) return TRANSPARENT;
  return (
    (blendWithWhite(red, alpha) << 16) |
    (blendWithWhite(green, alpha) << 8) |
    blendWithWhite(blue, alpha)
  );
}

/** TRANSPARENT becomes white. */
export const toRgb = (color: number): RgbBytes => [
  (color >> 16) & 255,
  (color >> 8) & 255,
  color & 255,
];

/** Assigns indices to colours in order of first use. */
export class ColorTable {
  readonly colors: number[] = [];

  getIndex(color: number): number {
    const { colors } = this;
    for (let index = 0; index < colors.length; index++) if (colors[index] === color) return index;
    if (colors.length === MAX_COLOR_COUNT) {
      throw new MapError(
        `The picture has over ${MAX_COLOR_COUNT} colours, as a photograph or an anti-aliased drawing does. Expected two: one for walls and one for floor.`,
      );
    }
    return colors.push(color) - 1;
  }
}
