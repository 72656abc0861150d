import type { Rgb } from '../../../../assets/lighting-presets.ts';
import type { FrameContext } from '../../entities/frame-context.ts';
import type { Vec3 } from '../../sprites/sprite-renderer.ts';

const DEFAULT_RANGE = 3.2;

/** Lights the current frame from `position`. `color` is a sprite's, which is in display space. */
export function addEffectLight(
  { lights }: Pick<FrameContext, 'lights'>,
  position: Vec3,
  [r, g, b]: Rgb,
  intensity: number,
  range = DEFAULT_RANGE,
): void {
  const color: Rgb = [r * r * intensity, g * g * intensity, b * b * intensity];
  lights.addLight({ ...position, color, range });
}
