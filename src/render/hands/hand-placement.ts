import { MathUtils, type Matrix4, Vector3 } from 'three';
import type { ClipName } from '../../../assets/models/animation/clip.ts';
import { getParabolicPulse } from '../animation/parabolic-pulse.ts';
import type { ClipState } from '../models/pose-sampler.ts';

/** The positions of the two fists in view space, and the scale of their models. */
export interface HandLayout {
  readonly left: Vector3;
  readonly right: Vector3;
  readonly scale: number;
}

/** Less than the eye's distance to any wall that it faces. */
const HAND_DEPTH = 0.2;
/** The tangents of the half angles of a 16:9 view, at the default field of view. */
const REFERENCE_HALF_WIDTH = 1.11;
const REFERENCE_HALF_HEIGHT = 0.625;
const REFERENCE_SCALE = 0.28;
/** In a tall view the hands stay above the lower edge, which the touch controls cover. */
const MAX_BOTTOM_SLOPE = 1.02;
/** The fists' distance from the center, as a fraction of the half width, in a wide and a tall view. */
const WIDE_SPREAD = 0.66;
const TALL_SPREAD = 0.8;

/** The torch hand does not rotate. Each clip moves it by this much, in model units. */
const TORCH_CLIP_OFFSETS: Partial<Record<ClipName, Vector3>> = {
  reach: new Vector3(0.16, 0.04, -0.2),
  hurt: new Vector3(-0.04, -0.06, 0.04),
  dodge: new Vector3(0.1, 0.07, -0.03),
  attack: new Vector3(-0.09, -0.07, 0.02),
  die: new Vector3(-0.1, -0.7, 0),
};

/** Anchors the hands near the lower corners of the view, and shrinks them in a narrow one. */
export function computeHandLayout({ elements }: Matrix4): HandLayout {
  const halfWidth = 1 / elements[0];
  const bottom = Math.min((1 - elements[9]) / elements[5], MAX_BOTTOM_SLOPE);
  const widthRatio = halfWidth / REFERENCE_HALF_WIDTH;
  const scale = REFERENCE_SCALE * Math.min(1, widthRatio ** 0.3, bottom / REFERENCE_HALF_HEIGHT);
  const spread = MathUtils.lerp(TALL_SPREAD, WIDE_SPREAD, MathUtils.smoothstep(widthRatio, 0.6, 1));
  const x = HAND_DEPTH * halfWidth * spread;
  const y = -HAND_DEPTH * bottom;
  return {
    left: new Vector3(-x, y + 0.14 * scale, -HAND_DEPTH),
    right: new Vector3(0.9 * x, y + 0.165 * scale, -HAND_DEPTH),
    scale,
  };
}

/** Returns the torch hand's offset during `clipState`, in model units. */
export function getTorchOffset(clipState: ClipState | undefined): Vector3 {
  const offset = clipState && TORCH_CLIP_OFFSETS[clipState.clipName];
  if (!offset) return new Vector3();
  const { clipName, progress } = clipState;
  const time = clipName === 'hurt' || clipName === 'dodge' ? Math.sqrt(progress) : progress;
  return offset.clone().multiplyScalar(clipName === 'die' ? time ** 2 : getParabolicPulse(time));
}
