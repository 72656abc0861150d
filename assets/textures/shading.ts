import type { ReliefMap } from './relief.ts';

const CAVITY_RADIUS_PX = 5;
/** A normal map stores slopes up to this magnitude. The level's material decodes the same range. */
const MAX_SLOPE = 1.6;

/** Maps `slope` smoothly into (-1, 1). */
const saturateSlope = (slope: number): number => slope / Math.sqrt(1 + slope * slope);

type HeightSampler = (x: number, y: number) => number;

/** `width` and `height` are powers of two, so a mask wraps the coordinates. */
const createHeightSampler =
  ({ width, height, heights }: ReliefMap): HeightSampler =>
  (x, y) =>
    heights[(y & (height - 1)) * width + (x & (width - 1))] as number;

/** Returns how far a point stands above the mean of its neighbors at `radius`, in pixels. */
function getConvexity(getHeight: HeightSampler, x: number, y: number, radius: number): number {
  const horizontalSum = getHeight(x - radius, y) + getHeight(x + radius, y);
  return (
    getHeight(x, y) - (horizontalSum + getHeight(x, y - radius) + getHeight(x, y + radius)) / 4
  );
}

/** Returns the relative change in brightness: crevices are occluded, and edges are worn pale. */
const getCavityShade = (getHeight: HeightSampler, x: number, y: number): number =>
  Math.max(-0.4, Math.min(0.1 * getConvexity(getHeight, x, y, CAVITY_RADIUS_PX), 0.16));

/** Returns RGBA: the albedo with cavity shading but no directional light, and 1 − metalness / 2. */
export function createAlbedoMap(relief: ReliefMap): Uint8ClampedArray {
  const { width, heights, colors, metalness } = relief;
  const getHeight = createHeightSampler(relief);
  const pixels = new Uint8ClampedArray(4 * heights.length);
  for (let i = 0; i < heights.length; i++) {
    const shade = 255 * (1 + getCavityShade(getHeight, i % width, Math.floor(i / width)));
    for (let c = 0; c < 3; c++) pixels[i * 4 + c] = (colors[i * 3 + c] as number) * shade;
    pixels[i * 4 + 3] = 255 - 127 * (metalness?.[i] ?? 0);
  }
  return pixels;
}

/** Returns RGB: the normal's tilt toward the image's right and bottom, and the roughness. */
export function createNormalMap(relief: ReliefMap): Uint8ClampedArray {
  const { width, heights, roughness } = relief;
  const getHeight = createHeightSampler(relief);
  const encodeSlope = (slope: number): number => 127.5 * (1 + saturateSlope(slope / MAX_SLOPE));
  const pixels = new Uint8ClampedArray(3 * heights.length);
  for (let i = 0; i < heights.length; i++) {
    const x = i % width;
    const y = Math.floor(i / width);
    pixels[i * 3] = encodeSlope(0.7 * (getHeight(x - 1, y) - getHeight(x + 1, y)));
    pixels[i * 3 + 1] = encodeSlope(0.7 * (getHeight(x, y - 1) - getHeight(x, y + 1)));
    pixels[i * 3 + 2] = 255 * (roughness[i] as number);
  }
  return pixels;
}

/**
 * Converts a relief map to RGBA. RGB has the directional light and cavity shading baked in. Alpha
 * holds the horizontal slope, so one texture fetch gives bump shading under a moving light.
 */
export function shadeRelief(
  relief: ReliefMap,
  [leftLight, topLight]: readonly [number, number],
  slopeLevels: number,
): Uint8ClampedArray {
  const { width, heights, colors } = relief;
  const getHeight = createHeightSampler(relief);
  const pixels = new Uint8ClampedArray(4 * heights.length);

  for (let i = 0; i < heights.length; i++) {
    const x = i % width;
    const y = Math.floor(i / width);
    const facesUp = saturateSlope((getHeight(x, y + 1) - getHeight(x, y - 1)) * 0.7);
    const facesRight = saturateSlope(
      (getHeight(x - 2, y) + getHeight(x - 1, y) - getHeight(x + 1, y) - getHeight(x + 2, y)) *
        0.25,
    );
    const convexity = getCavityShade(getHeight, x, y);
    const light = 255 * (1 + topLight * facesUp - leftLight * facesRight + convexity);
    for (let c = 0; c < 3; c++) pixels[i * 4 + c] = (colors[i * 3 + c] as number) * light;
    // Alpha stays at 0.5 or more, because encoders and browsers lose RGB precision at low alpha.
    const level = Math.sign(facesRight) * Math.floor(Math.abs(facesRight) * slopeLevels + 0.3);
    const alpha = 191 + (64 * level) / slopeLevels;
    // Alpha is stored losslessly, and a row that repeats the previous one compresses to almost
    // nothing.
    pixels[i * 4 + 3] = y % 2 === 0 ? alpha : (pixels[(i - width) * 4 + 3] as number);
  }
  return pixels;
}

/** Applies an unsharp mask to RGB, to offset the blur of texture magnification. */
export function sharpenImage(
  pixels: Uint8ClampedArray,
  width: number,
  amount: number,
): Uint8ClampedArray {
  const rowStride = 4 * width;
  const getChannel = (i: number): number => pixels[i & (pixels.length - 1)] as number;
  return pixels.map((value, i) => {
    if (i % 4 === 3) return value;
    const neighborMean =
      (getChannel(i - 4) +
        getChannel(i + 4) +
        getChannel(i - rowStride) +
        getChannel(i + rowStride)) /
      4;
    return value + amount * (value - neighborMean);
  });
}
