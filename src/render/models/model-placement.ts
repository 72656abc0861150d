import type { Rgb } from '../../../assets/lighting-presets.ts';
import type { Vec3 } from '../sprites/sprite-renderer.ts';
import type { ClipState } from './pose-sampler.ts';

export interface ModelPlacement extends Vec3 {
  /** Yaw of the model's front, in radians clockwise from north. */
  readonly facing: number;
  readonly scale?: number;
  /** Ambient light at this position, in display space. */
  readonly light: Rgb;
  /** Enables animation, level of detail and back-face culling. */
  readonly viewState?: ModelViewState;
  /** Whether the model blocks movement. Barriers have a higher instance limit. */
  readonly isBarrier?: boolean;
}

/** What a frame's quality tier and resolution require of its models. */
export interface ModelDetail {
  /** The angle at the eye by which a level of detail may deviate from the full mesh. */
  readonly maxErrorRadians: number;
  /** Whether back faces are culled on the CPU. A shadow or a reflection needs them. */
  readonly isCulling: boolean;
}

export interface ModelViewState {
  readonly eye: Vec3;
  /** The time of this instance's idle animation, including its phase. */
  readonly seconds: number;
  readonly clipState?: ClipState;
}
