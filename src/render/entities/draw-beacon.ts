import { MathUtils } from 'three';
import type { Rgb } from '../../../assets/lighting-presets.ts';
import { getDistance, type Point } from '../../core/grid/direction.ts';
import { getParabolicPulse } from '../animation/parabolic-pulse.ts';
import { forEachLoopingParticle, getCirclePoint } from '../effects/looping-particles.ts';
import type { FrameContext } from './frame-context.ts';

const COLUMN_HEIGHT = 1.5;
const MAX_PARTICLE_DISTANCE = 5;

/** Draws a column of light. It brightens with distance to offset fog, and fades around the eye. */
export function drawBeacon(
  { sprites, seconds, eye }: FrameContext,
  { x, y }: Point,
  color: Rgb,
): void {
  const eyeDistance = getDistance(eye, { x, y });
  const strength = MathUtils.smoothstep(eyeDistance, 0.2, 0.9) * (0.9 + 0.15 * eyeDistance);
  const floor = { x, y, z: 0.012 };
  sprites.addSprite('sheen', floor, 0.55, color, 0.7);
  sprites.addSprite('glow', { x, y, z: 0.45 }, 0.55, color, 0.3 * strength);
  // A streak tapers at both ends, so it is centered on the floor.
  sprites.addStreak({ x, y, z: -COLUMN_HEIGHT }, { x, y, z: COLUMN_HEIGHT }, 0.24, color, strength);
  if (eyeDistance > MAX_PARTICLE_DISTANCE) return;
  forEachLoopingParticle(8, 0.35 * seconds, (age, particleId) => {
    const position = getCirclePoint(floor, 0.3, 2.4 * particleId + 3 * age, age);
    sprites.addSprite('glint', position, 0.06 * getParabolicPulse(age), color, 1.5);
  });
}
