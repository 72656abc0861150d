import type { Vector3Like } from 'three';

/**
 * Whether a triangle faces `eye`. `a`, `b` and `c` are the offsets of its vertices in `positions`.
 */
export function isFrontFacing(
  positions: ArrayLike<number>,
  a: number,
  b: number,
  c: number,
  eye: Vector3Like,
): boolean {
  const x = positions[a] as number;
  const y = positions[a + 1] as number;
  const z = positions[a + 2] as number;
  const ux = (positions[b] as number) - x;
  const uy = (positions[b + 1] as number) - y;
  const uz = (positions[b + 2] as number) - z;
  const vx = (positions[c] as number) - x;
  const vy = (positions[c + 1] as number) - y;
  const vz = (positions[c + 2] as number) - z;
  return (
    (uy * vz - uz * vy) * (eye.x - x) +
      (uz * vx - ux * vz) * (eye.y - y) +
      (ux * vy - uy * vx) * (eye.z - z) >
    0
  );
}
