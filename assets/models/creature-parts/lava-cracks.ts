import { createArray, fromCylindrical, TAU } from '../../math.ts';
import { getJitter } from '../../noise.ts';
import { addTube } from '../sdf/attached-meshes.ts';
import { createEmissiveMaterial } from '../sdf/material.ts';
import { findFrontPoint, type RadiusPoint } from '../sdf/primitives.ts';
import type { ModelJoint } from '../sdf/skeleton.ts';

export const EMBER = createEmissiveMaterial(0xc82c08);
export const FLAME = createEmissiveMaterial(0xff8414);

/**
 * Adds `count` emissive zigzag lines that radiate from (x, y) across the front of the joint's
 * group.
 */
export function addLavaCracks(
  joint: ModelJoint,
  [x, y]: readonly [number, number],
  radius: number,
  count: number,
  width: number,
) {
  for (let i = 0; i < count; i++) {
    const points = createArray(6, (step): RadiusPoint => {
      const [across, , up] = fromCylindrical(
        (radius * step) / 6,
        (i / count) * TAU + getJitter(0.4, i, step, y),
        0,
      );
      return [
        ...findFrontPoint(joint, x + across * 0.85, y + up * 1.2).toArray(),
        width * (1 - step / 5),
      ];
    });
    addTube(joint, [FLAME, EMBER], ...points);
  }
}
