import { MathUtils } from 'three';
import { createSpriteTransform, drawAtlasSprite } from '../../sprites/atlas-sprite.ts';
import { FIRE, FIRELIGHT } from '../colors.ts';
import {
  type BillboardPlane,
  type EffectFunction,
  type EmitterOptions,
  easeOutCubic,
  getParticleOffset,
  getParticleOpacity,
  hashToUnit,
} from '../effect-function.ts';
import { addEffectLight } from './lights.ts';

const { smoothstep } = MathUtils;

/** Alternate puffs rotate in opposite directions. */
const getPuffAngle = (i: number, t: number): number => 2.4 * i + (i % 2 ? t : -t);

/**
 * A fireball that expands, rises and cools from the outside in. The hottest puffs are drawn last.
 */
export const createFireball =
  (plane: BillboardPlane, radius: number, puffCount = 6): EffectFunction =>
  (frame, t) => {
    const currentRadius = radius * (0.3 + 0.7 * easeOutCubic(t));
    const intensity = Math.min(1, 16 * t) * (1 - smoothstep(t, 0.7, 1));
    addEffectLight(
      frame,
      plane(frame, [0, 0.3 * t]),
      FIRELIGHT,
      5 * puffCount * intensity * (1 - t),
    );
    for (let i = 0; i < puffCount; i++) {
      const radialFraction = Math.sqrt(1 - i / (puffCount - 1));
      const distance = 0.5 * currentRadius * radialFraction;
      const position = plane(frame, [
        distance * Math.cos(2.4 * i),
        distance * Math.sin(2.4 * i) + 0.2 * t * t,
      ]);
      const transform = createSpriteTransform(
        currentRadius * (0.46 + 0.14 * hashToUnit(i, 7)),
        getPuffAngle(i, t),
      );
      const heat = intensity * (1.75 - 0.35 * radialFraction - 1.2 * t);
      drawAtlasSprite(frame, 'puff', position, transform, {
        color: FIRE,
        heat,
        density: 1.2 + 4 * t,
      });
    }
  };

/** Puffs that spread, grow and fade out. */
export const createSmoke =
  (plane: BillboardPlane, emitter: Required<EmitterOptions>): EffectFunction =>
  (frame, t) => {
    const { color, count, size } = emitter;
    for (let i = 0; i < count; i++) {
      const transform = createSpriteTransform(
        size * (0.7 + 0.5 * hashToUnit(i, 3)) * (0.4 + 0.6 * easeOutCubic(t)),
        getPuffAngle(i, t),
      );
      const heat = (0.5 + 0.25 * hashToUnit(i, 2)) * getParticleOpacity(t);
      drawAtlasSprite(frame, 'puff', plane(frame, getParticleOffset(emitter, i, t)), transform, {
        color,
        heat,
        density: 1.6,
      });
    }
  };
