import type { Rgb } from '../../../assets/lighting-presets.ts';
import type { FrameContext } from '../entities/frame-context.ts';
import { hashCell } from '../layout/cell-layout.ts';
import { EYE_HEIGHT } from '../layout/dimensions.ts';
import type { Vec3 } from '../sprites/sprite-renderer.ts';

/** Draws an effect at `progress`, from 0 to 1. */
export type EffectFunction = (frame: FrameContext, progress: number) => void;

/** x is right and y is up, in the view plane. */
export type Vec2 = readonly [x: number, y: number];

/** A vertical plane that faces the camera. Maps a point on it to a world position. */
export type BillboardPlane = (frame: FrameContext, point: Vec2) => Vec3;

export function getPointAhead(
  { eye, state }: FrameContext,
  distance: number,
  [offsetX, offsetY]: Vec2,
): Vec3 {
  const [sin, cos] = [Math.sin(state.cameraPose.yaw), Math.cos(state.cameraPose.yaw)];
  return {
    x: eye.x + distance * sin + offsetX * cos,
    y: eye.y + distance * cos - offsetX * sin,
    z: EYE_HEIGHT + offsetY,
  };
}

/** The plane for effects on the player. */
export const PLAYER_PLANE: BillboardPlane = (frame, [x, y]) =>
  getPointAhead(frame, 0.62, [x, y - 0.04]);

export const hashToUnit = (index: number, salt: number): number =>
  hashCell({ x: index, y: salt }, 4);

export const easeOutCubic = (t: number): number => 1 - (1 - t) ** 3;

export interface EmitterOptions {
  readonly color: Rgb;
  readonly count: number;
  readonly radius: number;
  /** How far the particles have fallen at the end. Negative values make them rise. */
  readonly fallDistance?: number;
  readonly size?: number;
}

/** Returns the offset of particle `i` at progress `t`: it moves outward, decelerates and falls. */
export function getParticleOffset(
  { count, radius, fallDistance = 0.3 * radius }: EmitterOptions,
  i: number,
  t: number,
): Vec2 {
  const distance = radius * (0.25 + 0.75 * hashToUnit(i, count)) * easeOutCubic(t);
  return [distance * Math.cos(2.4 * i), 0.8 * distance * Math.sin(2.4 * i) - fallDistance * t * t];
}

export const getParticleOpacity = (t: number): number => Math.min(1, 12 * t) * (1 - t * t);

export const createBurst =
  (shape: 'glint' | 'streak', plane: BillboardPlane, emitter: EmitterOptions): EffectFunction =>
  (frame, t) => {
    const { color, count, size = 0.04 } = emitter;
    for (let i = 0; i < count; i++) {
      const getPosition = (time: number): Vec3 => plane(frame, getParticleOffset(emitter, i, time));
      if (shape === 'streak')
        frame.sprites.addStreak(
          getPosition(0.6 * t),
          getPosition(t),
          size,
          color,
          2 * getParticleOpacity(t),
        );
      else
        frame.sprites.addSprite(
          shape,
          getPosition(t),
          size * (0.7 + 0.6 * hashToUnit(i, 1)),
          color,
          1.3 * getParticleOpacity(t),
        );
    }
  };

/** Plays `drawEffect` only between progress `start` and `end`. */
export const limitToInterval =
  (start: number, end: number, drawEffect: EffectFunction): EffectFunction =>
  (frame, t) => {
    if (t > start && t < end) drawEffect(frame, (t - start) / (end - start));
  };
