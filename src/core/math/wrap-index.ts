/** Euclidean modulo: the result is in [0, `size`). */
export function wrapIndex(value: number, size: number): number {
  return ((value % size) + size) % size;
}
