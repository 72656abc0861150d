import type { Rgb } from '../../assets/lighting-presets.ts';
import type { ClipName } from '../../assets/models/animation/clip.ts';

/** Draws part of an effect. `Frame` is the renderer's context, which is opaque outside it. */
export type EffectLayer<Frame = never> = (frame: Frame, progress: number) => void;

/** An effect in front of the player. Its target is an entity, which its request can name. */
export interface EffectDefinition<Frame = never> {
  /** How long it blocks the next animation. */
  readonly durationMs: number;
  /** The target's animation clip, and the range of its progress to play. */
  readonly clip?: readonly [clip: ClipName, from?: number, to?: number];
  /** The clips of the player's hands. */
  readonly handClips?: { readonly left?: ClipName; readonly right?: ClipName };
  /** How long `handClips` take to reach their impact, before the event is presented. */
  readonly windUpMs?: number;
  /** The part of `durationMs`, at its start, during which every pose stands still. */
  readonly hitStopMs?: number;
  /** How far the target recoils from the player. */
  readonly knockbackDistance?: number;
  /** How far the camera moves toward the target. A negative value knocks it back. */
  readonly lungeDistance?: number;
  /** The progress after which the target sinks into the floor. */
  readonly sinkStart?: number;
  readonly layers?: readonly EffectLayer<Frame>[];
  /** How long `layers` play. Defaults to `durationMs`. */
  readonly layerDurationMs?: number;
  /**
   * Drawn from the end of the effect until the player leaves, or a later effect sets this to null.
   */
  readonly persistentLayer?: EffectLayer<Frame> | null;
  /** `flash` lights the whole view and `tint` only the target. Each rises and falls once. */
  readonly flash?: Rgb;
  readonly tint?: Rgb;
  readonly shakeAmplitude?: number;
  /** How far the camera dips. */
  readonly duckDepth?: number;
}

/** How long both poses stand still when a blow lands. */
export const HIT_STOP_MS = 70;
