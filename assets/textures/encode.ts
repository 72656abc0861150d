import sharp from 'sharp';
import type { ReliefMap } from './relief.ts';
import { createAlbedoMap, createNormalMap, shadeRelief, sharpenImage } from './shading.ts';

/**
 * `light` is the baked light from the left and from the top; trim needs both because horizontal
 * bands rotate it. Walls and trim get more bytes than floors, which the camera never approaches. A
 * few `slopeLevels` look as good as many and compress much better.
 */
const ENCODING_OPTIONS = {
  wall: { light: [0, 0.45], slopeLevels: 3, sharpening: 1.1, quality: 56 },
  floor: { light: [0, 0.16], slopeLevels: 2, sharpening: 0, quality: 52 },
  trim: { light: [0.26, 0.3], slopeLevels: 2, sharpening: 0.6, quality: 56 },
} as const;

/** A relief with many edges needs lower values than the defaults to be as small. */
export interface SurfaceEncoding
  extends Partial<Record<'slopeLevels' | 'sharpening' | 'quality', number>> {
  readonly hasPreview?: boolean;
}

/** Previews are this many times smaller, and are shown until the full textures load. */
const PREVIEW_DOWNSCALE = 4;

/**
 * Starts to encode every tier's images of one surface, on other threads. Returns them by file name.
 * The service worker tells the files that Low does not use by the suffix `-medium`.
 */
export function encodeSurface(
  surface: keyof typeof ENCODING_OPTIONS,
  setName: string,
  relief: ReliefMap,
  { hasPreview = false, ...overrides }: SurfaceEncoding = {},
): Record<string, Promise<Uint8Array>> {
  const { width, height } = relief;
  const { light, slopeLevels, sharpening, quality } = {
    ...ENCODING_OPTIONS[surface],
    ...overrides,
  };
  const createImage = (pixels: Uint8ClampedArray, channels: 3 | 4) =>
    sharp(pixels, { raw: { width, height, channels } });
  const shadedPixels = sharpenImage(shadeRelief(relief, light, slopeLevels), width, sharpening);
  const name = `${surface}-${setName}`;
  const encodings = {
    [`${name}.webp`]: createImage(shadedPixels, 4).webp({ quality, effort: 4 }).toBuffer(),
    [`${name}-albedo-medium.webp`]: createImage(sharpenImage(createAlbedoMap(relief), width, 1), 4)
      .webp({ quality: 70, alphaQuality: 30, effort: 2 })
      .toBuffer(),
    // Lossy WebP always halves the resolution of chroma, which here holds the normal.
    [`${name}-normal-medium.jpg`]: createImage(createNormalMap(relief), 3)
      .jpeg({ quality: 76, chromaSubsampling: '4:4:4', quantisationTable: 2 })
      .toBuffer(),
  };
  if (!hasPreview) return encodings;
  const preview = createImage(shadedPixels, 4)
    .resize(width / PREVIEW_DOWNSCALE)
    .webp({ quality: 40, alphaQuality: 5 });
  return { ...encodings, [`${surface}-preview.webp`]: preview.toBuffer() };
}
