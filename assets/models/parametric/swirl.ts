import { Vector3 } from 'three';
import { sampleNoise } from '../../noise.ts';

/** Noise from 0 to 1 in bands twisted around the y axis, for a sphere of `radius`. */
export function sampleSwirl(position: Vector3, radius: number): number {
  const twisted = position.clone().divideScalar(radius);
  twisted.applyAxisAngle(new Vector3(0, 1, 0), 2.2 * twisted.y + 0.8 * sampleNoise(twisted, 1, 3));
  return 0.5 + 0.4 * sampleNoise(twisted, 0.9) + 0.18 * sampleNoise(twisted, 2.2, 1);
}
