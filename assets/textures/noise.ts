import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { createNoise4D } from 'simplex-noise';

export const TILE_SIZE_PX = 1024;

/** One value per tile pixel, in row-major order. It wraps on both axes. */
export type ScalarMap = Float32Array;

/** Truncates `x` and `y`, which wrap. */
export const sampleMap = (map: ScalarMap, x: number, y: number): number =>
  map[(y & (TILE_SIZE_PX - 1)) * TILE_SIZE_PX + (x & (TILE_SIZE_PX - 1))] as number;

export function createSeededRandom(seed: number): () => number {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return () => uniformFloat64(generator);
}

/**
 * Noise from about -1 to 1, with frequencies in features per tile. Sampling 4D noise on a torus
 * makes it tile. For speed, the torus is sampled only as finely as `frequencyX` needs, then
 * interpolated.
 */
export function createTilingNoise(
  random: () => number,
  frequencyX: number,
  frequencyY = frequencyX,
): ScalarMap {
  const simplex = createNoise4D(random);
  const size = Math.max(128, Math.min(512, frequencyX * 6));
  const getTorusCos = (i: number): number => Math.cos((2 * Math.PI * i) / size) / (2 * Math.PI);
  const getTorusSin = (i: number): number => Math.sin((2 * Math.PI * i) / size) / (2 * Math.PI);
  const samples = new Float32Array(size * size).map((_, i) => {
    const row = Math.floor(i / size);
    return simplex(
      frequencyX * getTorusCos(i),
      frequencyX * getTorusSin(i),
      frequencyY * getTorusCos(row),
      frequencyY * getTorusSin(row),
    );
  });
  const getSample = (x: number, y: number): number =>
    samples[(y % size) * size + (x % size)] as number;

  return createScalarMap((column, row) => {
    const x = (column * size) / TILE_SIZE_PX;
    const y = (row * size) / TILE_SIZE_PX;
    const left = Math.floor(x);
    const top = Math.floor(y);
    const upper =
      getSample(left, top) + (getSample(left + 1, top) - getSample(left, top)) * (x - left);
    const lower =
      getSample(left, top + 1) +
      (getSample(left + 1, top + 1) - getSample(left, top + 1)) * (x - left);
    return upper + (lower - upper) * (y - top);
  });
}

export function createScalarMap(getValue: (x: number, y: number) => number): ScalarMap {
  const map = new Float32Array(TILE_SIZE_PX * TILE_SIZE_PX);
  for (let y = 0, i = 0; y < TILE_SIZE_PX; y++)
    for (let x = 0; x < TILE_SIZE_PX; x++) map[i++] = getValue(x, y);
  return map;
}
