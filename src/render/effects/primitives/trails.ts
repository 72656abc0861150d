import { MathUtils } from 'three';
import type { Rgb } from '../../../../assets/lighting-presets.ts';
import type { EntityKind } from '../../../core/world/entity-kinds.ts';
import { getParabolicPulse } from '../../animation/parabolic-pulse.ts';
import {
  createSpriteTransform,
  createVerticalSlice,
  drawAtlasSprite,
  type SpriteTransform,
} from '../../sprites/atlas-sprite.ts';
import { WHITE } from '../colors.ts';
import {
  type BillboardPlane,
  type EffectFunction,
  easeOutCubic,
  getPointAhead,
  PLAYER_PLANE,
  type Vec2,
} from '../effect-function.ts';
import { addEffectLight } from './lights.ts';
import { TARGET_PLANE } from './planes.ts';

const { lerp, smoothstep } = MathUtils;

/** An envelope that rises quickly to 1, holds, and falls more slowly to 0. */
export const getFadeEnvelope = (t: number): number =>
  smoothstep(t, 0, 0.1) * (1 - smoothstep(t, 0.65, 1));

const SLASH_SEGMENT_COUNT = 8;

/** The curved trail of a blade or claw. */
export const createSlash =
  (
    plane: BillboardPlane,
    [x0, y0]: Vec2,
    [x1, y1]: Vec2,
    color: Rgb,
    width: number,
  ): EffectFunction =>
  (frame, t) => {
    const [tail, head] = [0.8 * smoothstep(t, 0.25, 1), easeOutCubic(Math.min(1, 2.5 * t))];
    const [dx, dy] = [x1 - x0, y1 - y0];
    const transform: SpriteTransform = ([x, y]) => {
      const pathFraction = lerp(tail, head, (x + 1) / 2);
      const curveOffset = 0.12 * getParabolicPulse(pathFraction) - (y * width) / Math.hypot(dx, dy);
      return [x0 + pathFraction * dx + curveOffset * dy, y0 + pathFraction * dy - curveOffset * dx];
    };
    const style = { color, heat: 1.1 * (1 - t ** 3), density: 1 };
    for (let i = 0; i < SLASH_SEGMENT_COUNT; i++) {
      const segment = createVerticalSlice(
        (2 * i) / SLASH_SEGMENT_COUNT - 1,
        (2 * (i + 1)) / SLASH_SEGMENT_COUNT - 1,
      );
      drawAtlasSprite(frame, 'trail', plane(frame, [0, 0]), transform, style, segment);
    }
  };

/**
 * A burning projectile with a cooling tail, from the player's hand to the entity in the chamber.
 */
export const createProjectile =
  (color: Rgb): EffectFunction =>
  (frame, t) => {
    for (let i = 4; i >= 0; i--) {
      const remaining = 1 - Math.max(0, t - 0.07 * i);
      const position = TARGET_PLANE(frame, [
        0.45 * remaining,
        0.15 * getParabolicPulse(remaining) - 0.25 * remaining,
      ]);
      const transform = createSpriteTransform(
        (0.07 + 0.06 * remaining) * (1 - 0.1 * i),
        2.4 * i + 6 * t,
      );
      drawAtlasSprite(frame, 'puff', position, transform, {
        color,
        heat: 1.6 - 0.22 * i,
        density: 1.5,
      });
      if (i === 0) addEffectLight(frame, position, color, 14 * Math.min(1, 5 * t));
    }
  };

export const createHalo =
  (plane: BillboardPlane, color: Rgb, radius: number): EffectFunction =>
  (frame, t) => {
    const [center, strength] = [plane(frame, [0, 0]), getParabolicPulse(Math.sqrt(t))];
    frame.sprites.addSprite('glow', center, radius, color, 1.6 * strength);
    addEffectLight(frame, center, color, 12 * strength);
  };

/** A flare that rises to the ceiling with a trail. */
export const createFlare =
  (color: Rgb): EffectFunction =>
  (frame, t) => {
    const getPosition = (time: number) =>
      PLAYER_PLANE(frame, [0.2 * (1 - easeOutCubic(time)), 0.62 * easeOutCubic(time) - 0.4]);
    frame.sprites.addStreak(getPosition(0.45 * t), getPosition(t), 0.012, color, 2);
    frame.sprites.addSprite('glow', getPosition(t), 0.16, color, 1.5 * getFadeEnvelope(t));
    frame.sprites.addSprite('glint', getPosition(t), 0.16, WHITE, 1.5 * getFadeEnvelope(t));
    // The light flies on toward the middle of the room, so that the shading moves.
    const lightPosition = getPointAhead(frame, 0.62 + 1.2 * t, [0, 0.9 * easeOutCubic(t) - 0.3]);
    addEffectLight(frame, lightPosition, color, 60 * getFadeEnvelope(t), 4);
  };

/** Light shafts from the player's hand through the archway ahead. */
export const createLampBeam =
  (color: Rgb): EffectFunction =>
  (frame, t) => {
    const handPosition = PLAYER_PLANE(frame, [0.22, -0.26]);
    frame.sprites.addSprite('glow', handPosition, 0.09, color, 1.3 * getFadeEnvelope(t));
    addEffectLight(
      frame,
      getPointAhead(frame, 0.8 + 2.6 * t, [0, 0]),
      color,
      14 * getFadeEnvelope(t),
    );
    // A streak is brightest at its midpoint, so each starts behind the hand.
    const start = PLAYER_PLANE(frame, [0.3, -0.37]);
    for (const offsetX of [-0.17, -0.1, -0.03]) {
      const end = PLAYER_PLANE(frame, [
        lerp(0.22, offsetX, easeOutCubic(t)),
        lerp(-0.26, 0.18 + offsetX / 2, easeOutCubic(t)),
      ]);
      frame.sprites.addStreak(start, end, 0.03, color, 0.45 * getFadeEnvelope(t));
    }
  };

/** Moves an item's model from the player's hand to the entity in the chamber. */
export const createItemTransfer =
  (entityKind: EntityKind): EffectFunction =>
  (frame, t) => {
    const modelUrl = frame.assets.appearances[entityKind]?.modelUrl;
    const position = TARGET_PLANE(frame, [
      0.25 * (1 - easeOutCubic(t)),
      0.1 * getParabolicPulse(t) - 0.3 * (1 - easeOutCubic(t)),
    ]);
    if (modelUrl)
      frame.models.drawModel(modelUrl, {
        ...position,
        facing: 5 * t,
        scale: 0.6 * getFadeEnvelope(t),
        light: WHITE,
      });
  };
