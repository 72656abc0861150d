import type { Rgb } from '../lighting-presets.ts';
import type { AnimationSetName } from './animation/animation-sets.ts';

/** Positions are quantized to this many steps per unit. */
export const POSITION_SCALE = 2048;
/** Specular and emissive values are quantized to integers from 0 to this. */
export const MAX_FINISH_LEVEL = 31;
/** A `skin` attribute has two bone indices, then the second bone's weight from 0 to this. */
export const MAX_SKIN_WEIGHT = 16;

/** Specular values that select the shader's detail pattern: fibers (fur, wood) or scales. */
export const FIBER_SPECULAR = 0.09;
export const SCALE_SPECULAR = 0.3;

/** Bones are ordered parent first. Bone 0 is the root and is never animated. */
export interface Bone {
  readonly name: string;
  readonly parent: number;
  readonly position: readonly number[];
  /** Quaternion of the local axes that clip rotations use. */
  readonly orientation: readonly number[];
}

/** A sprite that follows a bone. */
export interface SpriteAttachment {
  readonly shape: 'flame' | 'glow' | 'shadow';
  readonly boneIndex: number;
  readonly position: readonly number[];
  readonly radius: number;
  readonly color: Rgb;
}

export interface Rig {
  readonly animationSet: AnimationSetName;
  readonly bones: readonly Bone[];
  readonly attachments?: readonly SpriteAttachment[];
}
