import type { Point } from './direction.ts';
import { MAX_SIDE } from './grid.ts';

/**
 * A sparse bit set of squares as plain data: one 32-bit word per non-empty 8×4 block. Its size
 * depends on the number of members and not on the map's size.
 */
export type SquareSet = Record<number, number>;

const getBlockIndex = (x: number, y: number): number => (y >> 2) * (MAX_SIDE >> 3) + (x >> 3);
const getBitMask = (x: number, y: number): number => 1 << ((y & 3) * 8 + (x & 7));

export function hasSquare(set: SquareSet, x: number, y: number): boolean {
  return ((set[getBlockIndex(x, y)] ?? 0) & getBitMask(x, y)) !== 0;
}

export function addSquare(set: SquareSet, x: number, y: number): void {
  const blockIndex = getBlockIndex(x, y);
  const [bits, mask] = [set[blockIndex] ?? 0, getBitMask(x, y)];
  // Most calls add a member again, and a write to a sparse object is slow.
  if ((bits & mask) === 0) set[blockIndex] = bits | mask;
}

export function* iterateSquares(set: SquareSet): Generator<Point> {
  for (const [key, bits] of Object.entries(set)) {
    const left = (Number(key) % (MAX_SIDE >> 3)) * 8;
    const bottom = Math.floor(Number(key) / (MAX_SIDE >> 3)) * 4;
    for (let bit = 0; bit < 32; bit++) {
      if ((bits >>> bit) & 1) yield { x: left + (bit & 7), y: bottom + (bit >> 3) };
    }
  }
}
