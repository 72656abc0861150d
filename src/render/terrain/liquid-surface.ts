import type { Point } from '../../core/grid/direction.ts';
import type { StaticLight } from '../lighting/baked-light.ts';
import { createPatch, type Patch } from '../mesh/patch.ts';

/** The height of all water. The room is reflected about this one plane. */
export const WATER_LEVEL = -0.03;

/**
 * Builds a level surface with a vertex at each of `xs` and `ys`, which must ascend. `getDepth` is 0
 * at the shore and 1 away from it. It is opaque, so omit the floor under it.
 */
export const createLiquidPatch = (
  liquid: 'water' | 'lava',
  xs: readonly number[],
  ys: readonly number[],
  z: number,
  getDepth: (x: number, y: number) => number = () => 1,
): Patch => createPatch(liquid, xs, ys, (x, y) => ({ x, y, z, ambientOcclusion: getDepth(x, y) }));

export const createLavaLight = ({ x, y }: Point, z: number): StaticLight => ({
  x,
  y,
  z,
  color: [11, 3, 0.45],
  range: 2.8,
});
