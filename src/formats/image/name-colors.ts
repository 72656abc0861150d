// Names an image's colours, so that a legend can refer to them.

import { countBytes } from '../../core/grid/grid.ts';
import { MapError } from '../../core/world/map-error.ts';
import { type IndexedImage, type RgbBytes, TRANSPARENT, toRgb } from './indexed-image.ts';

export const DARK_TOKEN = 'black';
export const LIGHT_TOKEN = 'white';

const MARKER_COLORS: readonly (readonly [name: string, rgb: RgbBytes])[] = [
  ['red', [255, 0, 0]],
  ['orange', [255, 140, 0]],
  ['yellow', [255, 255, 0]],
  ['green', [0, 190, 0]],
  ['cyan', [0, 255, 255]],
  ['blue', [0, 0, 255]],
  ['purple', [190, 0, 210]],
];

/** A colour this near the line between two others, in RGB space, is a blend of them. */
const MAX_BLEND_DISTANCE = 12;

const getDistance = (a: RgbBytes, b: RgbBytes): number =>
  Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
const getLuma = ([red, green, blue]: RgbBytes): number =>
  0.299 * red + 0.587 * green + 0.114 * blue;

/**
 * Returns a name for each of `colors`. The darker of the two most frequent is DARK_TOKEN, the
 * lighter is LIGHT_TOKEN, and the others are named by hue.
 */
export function nameColors({ colors, pixels }: IndexedImage): string[] {
  if (colors.length < 2) throw new MapError('The picture has only one colour, so it is no maze.');
  const counts = countBytes(pixels);
  const getCount = (color: number): number => counts[colors.indexOf(color)] as number;
  const mainColors = colors.toSorted((a, b) => getCount(b) - getCount(a)).slice(0, 2);
  // A transparent background contrasts with whatever is drawn on it.
  const hasLightColor = mainColors.some(
    (color) => color !== TRANSPARENT && getLuma(toRgb(color)) > 200,
  );
  const getRgb = (color: number): RgbBytes =>
    toRgb(color === TRANSPARENT && hasLightColor ? 0 : color);
  const [dark, light] = mainColors.sort((a, b) => getLuma(getRgb(a)) - getLuma(getRgb(b))) as [
    number,
    number,
  ];
  return colors.map((color) => {
    if (color === dark) return DARK_TOKEN;
    if (color === light || color === TRANSPARENT) return LIGHT_TOKEN;
    const rgb = toRgb(color);
    if (isBlend(rgb, getRgb(dark), getRgb(light))) {
      throw new MapError(
        'The picture has shades between its two main colours, as an anti-aliased drawing does. Save it with two colours and no smoothing.',
      );
    }
    return MARKER_COLORS.reduce((best, entry) =>
      getDistance(entry[1], rgb) < getDistance(best[1], rgb) ? entry : best,
    )[0];
  });
}

function isBlend(rgb: RgbBytes, dark: RgbBytes, light: RgbBytes): boolean {
  const [toDark, toLight] = [getDistance(rgb, dark), getDistance(rgb, light)];
  const length = getDistance(dark, light);
  const projection = (toDark ** 2 - toLight ** 2 + length ** 2) / (2 * length);
  return toDark ** 2 - projection ** 2 < MAX_BLEND_DISTANCE ** 2;
}
