import { MathUtils } from 'three';
import type { Rgb } from '../../../assets/lighting-presets.ts';
import type { Point } from '../../core/grid/direction.ts';
import type { EntityKind } from '../../core/world/entity-kinds.ts';
import type { FrameContext } from '../entities/frame-context.ts';
import {
  createBurst,
  type EffectFunction,
  getPointAhead,
  limitToInterval,
  PLAYER_PLANE,
} from './effect-function.ts';

const { lerp, smoothstep } = MathUtils;

interface ActiveEffect {
  readonly durationSeconds: number;
  startTime?: number;
  /** The fraction of the remaining duration that has been skipped. */
  skippedFraction: number;
  readonly drawLayer: EffectFunction;
}

const DEFAULT_GLINT_COLOR: Rgb = [1, 0.78, 0.35];
const MAX_SUPPORT_HEIGHT = 0.45;
const SUPPORT_LIGHT: Rgb = [0.3, 0.27, 0.25];
const PICKUP_LIGHT: Rgb = [0.55, 0.5, 0.42];

/** Plays non-blocking effects by the clock, independently of the timeline. */
export class EffectPlayer {
  private readonly activeEffects = new Set<ActiveEffect>();

  get isPlaying(): boolean {
    return this.activeEffects.size > 0;
  }

  playEffect(durationSeconds: number, drawLayer: EffectFunction): void {
    this.activeEffects.add({ durationSeconds, drawLayer, skippedFraction: 0 });
  }

  /**
   * Returns a function that fast-forwards the currently active effects, to their end at `progress`
   * 1.
   */
  createFastForward(): (progress: number) => void {
    const activeEffects = [...this.activeEffects];
    return (progress) => {
      for (const effect of activeEffects) effect.skippedFraction = progress;
    };
  }

  clear(): void {
    this.activeEffects.clear();
  }

  drawEffects(frame: FrameContext, now: number): void {
    const drawPersistentLayer = frame.state.persistentLayer as EffectFunction | undefined;
    drawPersistentLayer?.(frame, 1);
    for (const effect of this.activeEffects) {
      effect.startTime ??= now;
      const elapsed = (now - effect.startTime) / 1000 / effect.durationSeconds;
      const progress = lerp(elapsed, 1, effect.skippedFraction);
      if (progress >= 1) this.activeEffects.delete(effect);
      else effect.drawLayer(frame, progress);
    }
  }
}

/** Draws the support of a collected item, which has sunk into the floor at `t` 1. */
export function drawSinkingSupport(
  { models }: FrameContext,
  supportUrl: string | undefined,
  { x, y }: Point,
  t: number,
): void {
  const z = -MAX_SUPPORT_HEIGHT * smoothstep(t, 0.3, 1);
  if (supportUrl) models.drawModel(supportUrl, { x, y, z, facing: 0, light: SUPPORT_LIGHT });
}

/** The item flies from `from` to just in front of the camera, and shrinks away in sparks. */
export const createPickupEffect =
  (entityKind: EntityKind, from: Point): EffectFunction =>
  (frame, t) => {
    const appearance = frame.assets.appearances[entityKind];
    if (!appearance) return;
    const { restHeight = 0, supportUrl } = appearance;
    const to = getPointAhead(frame, 0.72, [0, (restHeight ? -0.06 : -0.17) + 0.12 * t]);
    const approach = smoothstep(t, -0.1, 0.22);
    const position = {
      x: lerp(from.x, to.x, approach),
      y: lerp(from.y, to.y, approach),
      z: lerp(restHeight, to.z, approach),
    };
    const scale = lerp(1, 0.6, approach) * (1 - smoothstep(t, 0.55, 0.9));
    const facing = frame.state.cameraPose.yaw + Math.PI + 0.6 * Math.sin(7 * t);
    if (scale > 0)
      frame.models.drawModel(appearance.modelUrl, {
        ...position,
        facing,
        scale,
        light: PICKUP_LIGHT,
      });
    drawSinkingSupport(frame, supportUrl, from, t);
    createBurst('glint', PLAYER_PLANE, {
      color: appearance.glintColor ?? DEFAULT_GLINT_COLOR,
      count: 16,
      radius: 0.3,
    })(frame, t);
  };

export const drawCelebration: EffectFunction = (frame, t) => {
  for (const i of [0, 1, 2]) {
    const sparks = createBurst('glint', PLAYER_PLANE, {
      color: DEFAULT_GLINT_COLOR,
      count: 40 + i,
      radius: 0.75,
    });
    limitToInterval(0.19 * i, 0.19 * i + 0.62, sparks)(frame, t);
  }
};
