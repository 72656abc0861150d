import { getParabolicPulse } from '../animation/parabolic-pulse.ts';
import type { SceneState } from '../animation/scene-state.ts';
import { AZURE, VIOLET, WATER } from '../effects/colors.ts';
import { forEachLoopingParticle, getCirclePoint } from '../effects/looping-particles.ts';
import { createSpriteTransform, drawAtlasSprite } from '../sprites/atlas-sprite.ts';
import type { Vec3 } from '../sprites/sprite-renderer.ts';
import { DAYLIGHT, getGateScale } from './draw-gate.ts';
import type { AuraDrawers } from './frame-context.ts';

/** Returns a point on a vertical circle that faces the camera. */
const getBillboardCirclePoint = (
  center: Vec3,
  { cameraPose }: SceneState,
  radius: number,
  angle: number,
): Vec3 =>
  getCirclePoint(center, radius * Math.cos(angle), -cameraPose.yaw, radius * Math.sin(angle));

export const AURAS: AuraDrawers = {
  ripples({ sprites, seconds }, center) {
    forEachLoopingParticle(3, 0.4 * seconds, (age) =>
      sprites.addSprite('ripple', center, 0.1 + 0.32 * age, WATER, 0.55 * getParabolicPulse(age)),
    );
    forEachLoopingParticle(12, 1.1 * seconds, (age, particleId) => {
      const dropPosition = getCirclePoint(
        center,
        0.15 + 0.14 * age,
        ((particleId + 0.5) * Math.PI) / 2,
        0.27 * (1 - age * age),
      );
      sprites.addSprite('glint', dropPosition, 0.025, WATER);
    });
  },
  vortex(frame, center) {
    const { sprites, seconds, state } = frame;
    const pulse = 1 + 0.06 * Math.sin(2.1 * seconds);
    const [outerTransform, innerTransform] = [
      createSpriteTransform(0.4, 0.9 * seconds),
      createSpriteTransform(0.17, 2.3 * seconds),
    ];
    drawAtlasSprite(frame, 'vortex', center, outerTransform, {
      color: VIOLET,
      heat: pulse,
      density: 8,
    });
    drawAtlasSprite(frame, 'vortex', center, innerTransform, {
      color: AZURE,
      heat: 0.7 / pulse,
      density: 0,
    });
    forEachLoopingParticle(12, 0.45 * seconds, (age, particleId) => {
      const getPosition = (t: number) =>
        getBillboardCirclePoint(center, state, 0.62 * (1 - t * t), 2.4 * particleId + 4 * t * t);
      sprites.addStreak(
        getPosition(age - 0.04),
        getPosition(age),
        0.008,
        VIOLET,
        2.4 * getParabolicPulse(age),
      );
    });
  },
  mist({ sprites, seconds }, center) {
    sprites.addSprite('glow', center, 0.26, VIOLET, 0.35 + 0.12 * Math.sin(1.7 * seconds));
  },
  glory({ sprites, seconds, state }, center) {
    forEachLoopingParticle(12, 0.2 * seconds, (age, particleId) => {
      const tip = getBillboardCirclePoint(center, state, 0.85, 2.4 * particleId + 0.5 * age);
      sprites.addStreak(center, tip, 0.05, DAYLIGHT, 0.8 * getParabolicPulse(age));
    });
  },
  daylight(frame, { x, y }) {
    const strength = 0.55 * getGateScale(frame, { x, y: y + frame.state.layout.stride / 2 });
    frame.sprites.addSprite('sheen', { x, y: y + 1.3, z: 0.01 }, 0.8, DAYLIGHT, strength);
  },
};
