import { MathUtils } from 'three';
import type { Point } from '../../../core/grid/direction.ts';
import { type CellLayout, hashCell } from '../../layout/cell-layout.ts';

/** The shell's vertices lie on a lattice of this many steps to a cell, before displacement. */
const LATTICE_STEPS = 4;

/** Noise from -1 to 1 at a world position. Both kinds repeat with a wrapping level. */
export interface CaveNoise {
  /** Varies smoothly over `scale` cells, which must be a power of two. */
  getSmooth(point: Point, scale: number, salt: number): number;
  /** Is independent at each point of the lattice. */
  getJitter(point: Point, salt: number): number;
}

export function createCaveNoise(layout: CellLayout): CaveNoise {
  const getValue = (x: number, y: number, salt: number): number =>
    2 * hashCell(layout.getCanonicalCell(x, y), salt) - 1;
  return {
    getSmooth({ x, y }, scale, salt) {
      const [west, south] = [scale * Math.floor(x / scale), scale * Math.floor(y / scale)];
      const sampleRow = (row: number): number =>
        MathUtils.lerp(
          getValue(west, row, salt),
          getValue(west + scale, row, salt),
          (x - west) / scale,
        );
      return MathUtils.lerp(sampleRow(south), sampleRow(south + scale), (y - south) / scale);
    },
    getJitter({ x, y }, salt) {
      const [west, south] = [Math.floor(x), Math.floor(y)];
      const step = Math.round(LATTICE_STEPS * (x - west + LATTICE_STEPS * (y - south)));
      return getValue(west, south, salt * LATTICE_STEPS ** 2 + step);
    },
  };
}
