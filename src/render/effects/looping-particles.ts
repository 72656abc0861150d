import type { Rgb } from '../../../assets/lighting-presets.ts';
import { getDistance } from '../../core/grid/direction.ts';
import { getParabolicPulse } from '../animation/parabolic-pulse.ts';
import type { FrameContext } from '../entities/frame-context.ts';
import type { Vec3 } from '../sprites/sprite-renderer.ts';

/**
 * Calls `drawParticle` for `count` staggered particles whose `age` loops from 0 to 1. `particleId`
 * changes on each loop.
 */
export function forEachLoopingParticle(
  count: number,
  time: number,
  drawParticle: (age: number, particleId: number) => void,
): void {
  for (let i = 0; i < count; i++) {
    const particleTime = time + i / count;
    drawParticle(particleTime % 1, Math.floor(particleTime) * count - i);
  }
}

export const getCirclePoint = (
  { x, y, z }: Vec3,
  radius: number,
  angle: number,
  rise = 0,
): Vec3 => ({
  x: x + radius * Math.cos(angle),
  y: y + radius * Math.sin(angle),
  z: z + rise,
});

/**
 * Draws glints that flash in sequence at varying positions. They grow with distance to stay
 * visible.
 */
export function drawSparkles(
  { sprites, seconds, eye }: FrameContext,
  center: Vec3,
  color: Rgb,
  phase: number,
): void {
  const eyeDistance = getDistance(eye, center);
  sprites.addSprite('glow', center, 0.25 + 0.025 * eyeDistance, color, 0.02 + 0.09 * eyeDistance);
  forEachLoopingParticle(3, 0.7 * seconds + phase, (age, particleId) => {
    const position = getCirclePoint(
      center,
      0.12,
      2.4 * particleId,
      0.05 + 0.05 * Math.sin(7 * particleId),
    );
    sprites.addSprite(
      'glint',
      position,
      (0.055 + 0.034 * eyeDistance) * getParabolicPulse(age) ** 2,
      color,
      1 + 0.2 * eyeDistance,
    );
  });
}
