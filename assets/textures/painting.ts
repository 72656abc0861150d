import type { Rgb } from '../lighting-presets.ts';
import type { ReliefMap } from './relief.ts';

/** One pixel of a relief map. `height` is in pixels. */
export interface Texel {
  readonly height: number;
  readonly color: Rgb;
  readonly roughness: number;
  readonly metalness?: number;
}

export const scaleColor = (color: Rgb, factor: number): Rgb => [
  color[0] * factor,
  color[1] * factor,
  color[2] * factor,
];

export const mixColors = (from: Rgb, to: Rgb, t: number): Rgb => [
  from[0] + (to[0] - from[0]) * t,
  from[1] + (to[1] - from[1]) * t,
  from[2] + (to[2] - from[2]) * t,
];

/** Returns the height of a unit hemisphere over (`x`, `y`), which is 0 outside it. */
export const getDomeHeight = (x: number, y: number): number =>
  Math.sqrt(Math.max(0, 1 - x * x - y * y));

function writeTexel(relief: ReliefMap, index: number, texel: Texel): void {
  relief.heights[index] = texel.height;
  relief.roughness[index] = texel.roughness;
  if (relief.metalness) relief.metalness[index] = texel.metalness ?? 0;
  for (let c = 0; c < 3; c++) relief.colors[3 * index + c] = texel.color[c] as number;
}

/** `width` and `height` must be powers of two. */
export function paintRelief(
  width: number,
  height: number,
  getTexel: (x: number, y: number) => Texel,
): ReliefMap {
  const createChannel = (size = 1) => new Float32Array(size * width * height);
  const relief = {
    width,
    height,
    heights: createChannel(),
    colors: createChannel(3),
    roughness: createChannel(),
    metalness: createChannel(),
  };
  for (let y = 0, index = 0; y < height; y++)
    for (let x = 0; x < width; x++) writeTexel(relief, index++, getTexel(x, y));
  return relief;
}

/** A shape centered on its origin, within `radius` of it. */
export interface Stamp {
  readonly radius: number;
  getTexel(x: number, y: number): Texel | undefined;
}

/** Draws `stamp`, rotated clockwise by `angle`, wherever it is higher than `relief`. It wraps. */
export function drawStamp(
  relief: ReliefMap,
  stamp: Stamp,
  centerX: number,
  centerY: number,
  angle = 0,
): void {
  const { width, height, heights } = relief;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  for (let y = Math.floor(centerY - stamp.radius); y <= centerY + stamp.radius; y++) {
    for (let x = Math.floor(centerX - stamp.radius); x <= centerX + stamp.radius; x++) {
      const [dx, dy] = [x - centerX, y - centerY];
      const texel = stamp.getTexel(cos * dx + sin * dy, cos * dy - sin * dx);
      const index = (y & (height - 1)) * width + (x & (width - 1));
      if (texel && texel.height > (heights[index] as number)) writeTexel(relief, index, texel);
    }
  }
}

/** A box blur along one axis, which wraps. `step` is the distance between samples on that axis. */
function blurAxis(
  values: Float32Array,
  length: number,
  step: number,
  radius: number,
): Float32Array {
  const blurred = new Float32Array(values.length);
  for (let line = 0; line < values.length / length; line++) {
    const start = step === 1 ? line * length : line;
    const getValue = (i: number): number => values[start + (i & (length - 1)) * step] as number;
    let sum = 0;
    for (let i = -radius; i <= radius; i++) sum += getValue(i);
    for (let i = 0; i < length; i++) {
      blurred[start + i * step] = sum / (2 * radius + 1);
      sum += getValue(i + radius + 1) - getValue(i - radius);
    }
  }
  return blurred;
}

/**
 * Darkens each texel by `strength` for each pixel that it lies below its surroundings within
 * `radius`. `shadowOffset` moves the shade down the image, as under light from above.
 */
export function bakeOcclusion(
  relief: ReliefMap,
  radius: number,
  strength: number,
  shadowOffset = 0,
): ReliefMap {
  const { width, height, heights, colors } = relief;
  const means = blurAxis(blurAxis(heights, width, 1, radius), height, width, radius);
  for (let i = 0; i < heights.length; i++) {
    const depth =
      (means[(i - shadowOffset * width) & (heights.length - 1)] as number) - (heights[i] as number);
    const shade = Math.max(0.3, Math.min(1 - strength * depth, 1.14));
    for (let c = 3 * i; c < 3 * i + 3; c++) colors[c] = (colors[c] as number) * shade;
  }
  return relief;
}
