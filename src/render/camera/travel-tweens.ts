import type { Rgb } from '../../../assets/lighting-presets.ts';
import type { TravelMethod } from '../../core/engine/events.ts';
import type { WorldPosition } from '../../core/world/world-position.ts';
import { getParabolicPulse } from '../animation/parabolic-pulse.ts';
import type { SceneState } from '../animation/scene-state.ts';
import type { Tween } from '../animation/timeline.ts';
import { BLACK } from '../effects/colors.ts';
import { createCameraTween } from './camera-controller.ts';

interface TravelMotion {
  /** Time for the player to see the cause before the camera moves. */
  readonly delayMs: number;
  /** Vertical camera movement on leaving. The arrival comes from the opposite direction. */
  readonly rise: number;
  /** Full rotations, half on leaving and half on arriving. */
  readonly spinCount: number;
  /** How far the eye moves toward the room's center, from 0 to 1. */
  readonly approach: number;
  /** Color of the flash. */
  readonly flashColor?: Rgb;
}

const TRAVEL_MOTIONS: Record<TravelMethod, TravelMotion> = {
  climbed: { delayMs: 0, rise: 0.5, spinCount: 0, approach: 0.45 },
  descended: { delayMs: 0, rise: -0.5, spinCount: 0, approach: 0.75 },
  fell: { delayMs: 220, rise: -0.55, spinCount: 0, approach: 1 },
  warped: { delayMs: 320, rise: 0, spinCount: 1, approach: 0.45, flashColor: [1, 0.2, 2.4] },
  teleported: { delayMs: 0, rise: 0.25, spinCount: 1, approach: 0, flashColor: [0.3, 1.2, 2.4] },
};

const FADE_DURATION_MS = 480;

/** Fades out, moves the camera to `destination`, and fades in. */
export function createTravelTweens(
  state: SceneState,
  travelMethod: TravelMethod,
  destination: WorldPosition,
  isReducedMotion: boolean,
): [delay: Tween, leave: Tween, jump: Tween, arrive: Tween] {
  const { delayMs, rise, spinCount, approach, flashColor = BLACK } = TRAVEL_MOTIONS[travelMethod];
  const motionScale = isReducedMotion ? 0 : 1;
  const setFlash = (t: number): void => {
    const strength = getParabolicPulse(t) * (isReducedMotion ? 0.3 : 1);
    state.flash = [flashColor[0] * strength, flashColor[1] * strength, flashColor[2] * strength];
  };
  const leave = createCameraTween(state, FADE_DURATION_MS, ({ yaw, backOffset }, t) => {
    state.exposure = 1 - t ** 3;
    setFlash(t / 2);
    return {
      yaw: yaw + motionScale * spinCount * Math.PI * t ** 2,
      heightOffset: motionScale * rise * t ** 2,
      backOffset: backOffset * (1 - motionScale * approach * t),
    };
  });
  const arrive = createCameraTween(state, FADE_DURATION_MS, ({ yaw }, t) => {
    state.exposure = 1 - (1 - t) ** 3;
    setFlash((1 + t) / 2);
    return {
      yaw: yaw + motionScale * spinCount * Math.PI * (1 - (1 - t) ** 2),
      heightOffset: -motionScale * rise * (1 - t) ** 2,
      backOffset: state.layout.cameraBackOffset,
    };
  });
  return [
    { durationMs: delayMs },
    leave,
    { durationMs: 0, onStart: () => state.teleportTo(destination) },
    arrive,
  ];
}
