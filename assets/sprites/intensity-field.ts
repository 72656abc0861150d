import sharp from 'sharp';
import { MathUtils } from 'three';
import { sampleNoise } from '../noise.ts';

/**
 * A grayscale image as a function of x and y from -1 to 1, with +y up. The shader maps 0 to
 * transparent, low values to dark smoke, middle values to the effect's color and 1 to white.
 */
export type IntensityField = (x: number, y: number) => number;

const RASTER_SIZE_PX = 512;

/** Rasterizes white `svgBody` on a black 512 px square, with a Gaussian blur of `blurSigma` px. */
export async function rasterizeField(svgBody: string, blurSigma: number): Promise<IntensityField> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${RASTER_SIZE_PX}" height="${RASTER_SIZE_PX}" color="#fff"><path d="M0 0h${RASTER_SIZE_PX}v${RASTER_SIZE_PX}H0z"/>${svgBody}</svg>`;
  const pixels = await sharp(Buffer.from(svg)).blur(blurSigma).extractChannel(0).raw().toBuffer();
  const toPixelIndex = (coordinate: number) =>
    MathUtils.clamp(Math.floor((RASTER_SIZE_PX * (coordinate + 1)) / 2), 0, RASTER_SIZE_PX - 1);
  return (x, y) => (pixels[toPixelIndex(-y) * RASTER_SIZE_PX + toPixelIndex(x)] as number) / 255;
}

/** Three octaves of simplex noise, from about -1 to 1. */
export function sampleFractalNoise(x: number, y: number, z: number): number {
  const position = { x, y, z };
  return (
    0.62 * sampleNoise(position, 1) +
    0.32 * sampleNoise(position, 2.1, 1) +
    0.16 * sampleNoise(position, 4.3, 2)
  );
}

/** Falls smoothly from 1 at `near` to 0 at `far`. */
export const getFalloff = (distance: number, near: number, far: number): number =>
  1 - MathUtils.smoothstep(distance, near, far);
