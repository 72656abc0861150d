import type { Rgb } from '../../../../assets/lighting-presets.ts';
import { DUST, GOLD } from '../colors.ts';
import { type BillboardPlane, createBurst, type EffectFunction } from '../effect-function.ts';
import { addEffectLight } from './lights.ts';
import { FLOOR_PLANE, TARGET_PLANE } from './planes.ts';
import { createFireball, createSmoke } from './puffs.ts';

export const createSparks = (plane: BillboardPlane, color: Rgb, radius = 0.3): EffectFunction =>
  createBurst('streak', plane, { color, count: 18, radius, size: 0.004 });
/** The flash and the shower of sparks of a blow. */
export function createImpact(plane: BillboardPlane, color: Rgb, radius: number): EffectFunction {
  const drawSparks = createBurst('streak', plane, {
    ...{ color, count: 30, radius },
    ...{ fallDistance: 0.55 * radius, size: 0.011 * radius },
  });
  return (frame, t) => {
    const [center, flash] = [plane(frame, [0, 0]), Math.max(0, 1 - 2.5 * t)];
    drawSparks(frame, t);
    frame.sprites.addSprite('glint', center, 0.3 * radius * flash, color, 2.5 * flash);
    addEffectLight(frame, center, color, 8 * flash, 2.4);
  };
}
export const createStars = (plane: BillboardPlane, color: Rgb): EffectFunction =>
  createBurst('glint', plane, { color, count: 20, radius: 0.28, fallDistance: -0.15, size: 0.03 });
export const drawDust = createSmoke(FLOOR_PLANE, {
  color: DUST,
  count: 7,
  radius: 0.34,
  fallDistance: -0.3,
  size: 0.11,
});
export const createFlames = (radius: number): EffectFunction[] => [
  createFireball(TARGET_PLANE, radius),
  createSparks(TARGET_PLANE, GOLD, 2.2 * radius),
];
