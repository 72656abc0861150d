import { getSpokeTurns, WEB_SPOKE_COUNT } from '../../../../assets/sprites/atlas.ts';
import type { FrameContext } from '../../entities/frame-context.ts';
import { createSpriteTransform, drawAtlasSprite } from '../../sprites/atlas-sprite.ts';
import type { Vec3 } from '../../sprites/sprite-renderer.ts';
import { SILK } from '../colors.ts';
import { type EffectFunction, easeOutCubic, hashToUnit } from '../effect-function.ts';
import { getTargetHeight, TARGET_PLANE } from './planes.ts';

/**
 * A web persists for a whole fight, so only this fraction of it is a textured quad. Streaks cover
 * far fewer pixels.
 */
const HUB_FRACTION = 0.42;
const RING_RADII = [0.47, 0.62, 0.8];

/** A web that spreads over the target, scaled to its height. */
export const drawWeb: EffectFunction = (frame, t) => {
  const size = (0.11 + 0.34 * getTargetHeight(frame)) * easeOutCubic(t);
  const wobble = 0.012 * Math.sin(2.5 * frame.seconds);
  const getWebPoint = (spoke: number, radius: number) => {
    const angle = 2 * Math.PI * getSpokeTurns(spoke) + wobble * radius;
    return TARGET_PLANE(frame, [size * radius * Math.sin(angle), size * radius * Math.cos(angle)]);
  };
  const style = { color: SILK, heat: 1, density: 0.9 };
  drawAtlasSprite(
    frame,
    'web',
    getWebPoint(0, 0),
    createSpriteTransform(HUB_FRACTION * size),
    style,
  );
  for (let i = 0; i < WEB_SPOKE_COUNT; i++) {
    frame.sprites.addStreak(
      getWebPoint(i, 0),
      getWebPoint(i, 1.25 + 0.3 * hashToUnit(i, 1)),
      0.003,
      SILK,
      0.8,
    );
    for (const ringRadius of RING_RADII) {
      const noise = hashToUnit(i, 100 * ringRadius);
      if (noise < ringRadius - 0.62) continue;
      const getJunction = (spoke: number) =>
        getWebPoint(spoke, ringRadius * (0.92 + 0.2 * hashToUnit(spoke % WEB_SPOKE_COUNT, 2)));
      const sagPoint = getWebPoint(i + 0.5, ringRadius * (0.94 - 0.07 * noise));
      for (const end of [getJunction(i), getJunction(i + 1)])
        drawThread(frame, end, sagPoint, 0.6 + 0.4 * noise);
    }
  }
};

/** A streak tapers, so it is extended at both ends to meet its neighbors. */
function drawThread({ sprites }: FrameContext, from: Vec3, to: Vec3, strength: number): void {
  const extrapolatePoint = (a: Vec3, b: Vec3): Vec3 => ({
    x: a.x + 0.4 * (a.x - b.x),
    y: a.y + 0.4 * (a.y - b.y),
    z: a.z + 0.4 * (a.z - b.z),
  });
  sprites.addStreak(extrapolatePoint(from, to), extrapolatePoint(to, from), 0.0026, SILK, strength);
}
