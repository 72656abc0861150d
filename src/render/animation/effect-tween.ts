import { MathUtils } from 'three';
import type { Rgb } from '../../../assets/lighting-presets.ts';
import { IMPACT_FRACTION } from '../../../assets/models/animation/clip.ts';
import type { Entity } from '../../core/world/entity.ts';
import type { EffectDefinition } from '../../presentation/effect-definition.ts';
import { BLACK } from '../effects/colors.ts';
import type { EffectFunction } from '../effects/effect-function.ts';
import type { FrameContext } from '../entities/frame-context.ts';
import { getParabolicPulse } from './parabolic-pulse.ts';
import type { SceneState } from './scene-state.ts';
import type { Tween } from './timeline.ts';

/** Plays `layer` for `durationSeconds` without blocking the timeline. */
export type PlayEffect = (durationSeconds: number, layer: EffectFunction) => void;

/** `lungeFraction` is the fraction of the effect's `lungeDistance` that the camera has moved. */
function posePlayer(
  state: SceneState,
  { handClips, lungeDistance }: EffectDefinition,
  progress: number,
  lungeFraction: number,
): void {
  for (const side of ['left', 'right'] as const) {
    const clipName = handClips?.[side];
    if (clipName) state.handClips[side] = progress < 1 ? { clipName, progress } : undefined;
  }
  if (lungeDistance)
    state.cameraPose.backOffset = state.layout.cameraBackOffset - lungeDistance * lungeFraction;
}

/** Plays the hands' clips up to the impact. It precedes the event, and so its sound. */
export const createWindUpTween = (
  state: SceneState,
  definition: EffectDefinition,
  isReducedMotion: boolean,
): Tween => ({
  durationMs: definition.windUpMs ?? 0,
  onUpdate: (t) =>
    posePlayer(state, definition, IMPACT_FRACTION * t, isReducedMotion ? 0 : t * t * (3 * t - 2)),
});

/** Without a `target`, it uses the entity that is in the player's square when it starts. */
export function createEffectTween(
  state: SceneState,
  definition: EffectDefinition,
  target: Entity | undefined,
  playEffect: PlayEffect,
  isReducedMotion: boolean,
): Tween {
  const effect = definition as EffectDefinition<FrameContext>;
  const {
    durationMs,
    layers = [],
    layerDurationMs = durationMs,
    hitStopMs = 0,
    sinkStart = 1,
    shakeAmplitude = 0,
    duckDepth = 0,
    knockbackDistance = 0,
  } = effect;
  const [clip, from = 0, to = 1] = effect.clip ?? [];
  let entity = target;
  return {
    durationMs,
    onStart() {
      entity ??= state.targetEntity;
      for (const layer of layers) playEffect(layerDurationMs / 1000, layer);
      if (effect.persistentLayer === null) state.persistentLayer = undefined;
    },
    onUpdate(t) {
      // Fast attack and slow decay.
      const intensity = getParabolicPulse(Math.sqrt(t)) * (isReducedMotion ? 0.3 : 1);
      const scaleColor = ([r, g, b]: Rgb = BLACK): Rgb => [
        r * intensity,
        g * intensity,
        b * intensity,
      ];
      // The poses stand still during the hit-stop, while the light and the shake go on.
      const poseTime = hitStopMs
        ? Math.max(0, MathUtils.inverseLerp(hitStopMs, durationMs, t * durationMs))
        : t;
      const recoil = getParabolicPulse(Math.sqrt(poseTime));
      const progress = MathUtils.lerp(from, to, poseTime);
      if (entity)
        state.entities.update(entity.id, {
          clipState: clip && progress < 1 ? { clipName: clip, progress } : undefined,
          sinkProgress: t < 1 ? Math.max(0, (t - sinkStart) / (1 - sinkStart)) ** 3 : 0,
          knockback: knockbackDistance * recoil,
          tint: scaleColor(effect.tint),
        });
      const [handProgress, lungeFraction] = effect.windUpMs
        ? [MathUtils.lerp(IMPACT_FRACTION, 1, poseTime), (1 - poseTime) ** 2]
        : [poseTime, recoil];
      posePlayer(state, effect, handProgress, isReducedMotion ? 0 : lungeFraction);
      state.flash = scaleColor(effect.flash);
      state.cameraPose.heightOffset = isReducedMotion
        ? 0
        : shakeAmplitude * (1 - t) * Math.sin(18 * t) - duckDepth * getParabolicPulse(t ** 1.5);
      if (t === 1 && effect.persistentLayer) state.persistentLayer = effect.persistentLayer;
    },
  };
}
