import { createNoise3D } from 'simplex-noise';
import type { Vector3Like } from 'three';

/** A deterministic pseudorandom number in [0, 1) for `keys`. */
export function hashToUnit(...keys: number[]): number {
  const hash = keys.reduce((sum, key) => Math.sin(sum + key * 12.9898) * 43758.5453, 1);
  return hash - Math.floor(hash);
}

/** A deterministic pseudorandom number from `-amplitude` to `amplitude`. */
export const getJitter = (amplitude: number, ...keys: number[]): number =>
  amplitude * (2 * hashToUnit(...keys) - 1);

let drawCount = 0;
const simplex = createNoise3D(() => hashToUnit(drawCount++));

/** Simplex noise from -1 to 1, with about `frequency` features per unit. */
export const sampleNoise = ({ x, y, z }: Vector3Like, frequency: number, seed = 0): number =>
  simplex(x * frequency + seed * 7.3, y * frequency, z * frequency);
