import { MathUtils } from 'three';
import type { Rgb } from '../../../../assets/lighting-presets.ts';
import type { Direction } from '../../../core/grid/direction.ts';
import { movePoint } from '../../animation/motion.ts';
import { getParabolicPulse } from '../../animation/parabolic-pulse.ts';
import type { HandClips } from '../../animation/scene-state.ts';
import type { CameraPose } from '../../camera/camera-rig.ts';
import { BLACK } from '../../effects/colors.ts';
import { ClipPlayer } from './clip-player.ts';
import { LinearRamp } from './linear-ramp.ts';

const KNOCKBACK_DISTANCE = 0.07;
const SHAKE_HEIGHT = 0.025;
/** How far the eye sinks at death. */
const COLLAPSE_DEPTH = 0.3;
const FALL_DEPTH = 0.8;
const DEATH_EXPOSURE = 0.46;
const REDUCED_FLASH_FACTOR = 0.3;

/** The player's hands, and what a blow, a flash or death does to the view. */
export class PresentedPlayer {
  readonly leftHand = new ClipPlayer();
  readonly rightHand = new ClipPlayer();
  readonly death = new LinearRamp(650);
  /** Whether the player dies by falling into a pit. */
  isFalling = false;
  /** 1 normally, and 0 at the midpoint of a travel. */
  visibility = 1;
  private readonly shake = new LinearRamp(300);
  private shakeStrength = 0;
  private shakeHeading: Direction | undefined;
  private readonly flash = new LinearRamp(340);
  private flashColor: Rgb = BLACK;

  get exposure(): number {
    return this.visibility * MathUtils.lerp(1, DEATH_EXPOSURE, this.death.value);
  }

  get handClips(): HandClips {
    if (this.death.value === 0)
      return { left: this.leftHand.clipState, right: this.rightHand.clipState };
    const clipState = { clipName: 'die', progress: this.death.value } as const;
    return { left: clipState, right: clipState };
  }

  /** `heading` is the direction of the knockback, if there is one. */
  startShake(strength: number, heading?: Direction): void {
    this.shake.value = 1;
    this.shakeStrength = strength;
    this.shakeHeading = heading;
  }

  startFlash(color: Rgb): void {
    this.flash.value = 1;
    this.flashColor = color;
  }

  getFlash(isReducedMotion: boolean): Rgb {
    const intensity = this.flash.value ** 2 * (isReducedMotion ? REDUCED_FLASH_FACTOR : 1);
    const [r, g, b] = this.flashColor;
    return [r * intensity, g * intensity, b * intensity];
  }

  /** Returns `pose` with the shake, the knockback and the collapse at death. */
  offsetCameraPose(pose: CameraPose): CameraPose {
    const { shakeStrength, shakeHeading } = this;
    const progress = 1 - this.shake.value;
    const knockback = KNOCKBACK_DISTANCE * shakeStrength * getParabolicPulse(Math.sqrt(progress));
    const collapse = MathUtils.smoothstep(this.death.value, 0, 1);
    return {
      ...pose,
      backOffset: pose.backOffset * (this.isFalling ? 1 - collapse : 1),
      ...(shakeHeading && movePoint(pose, shakeHeading, knockback)),
      heightOffset:
        pose.heightOffset +
        SHAKE_HEIGHT * shakeStrength * (1 - progress) * Math.sin(18 * progress) -
        (this.isFalling ? FALL_DEPTH : COLLAPSE_DEPTH) * collapse,
    };
  }

  reset(isDead: boolean): void {
    this.isFalling = false;
    this.leftHand.stop();
    this.rightHand.stop();
    this.shake.skipToTarget();
    this.flash.skipToTarget();
    this.death.value = this.death.target = Number(isDead);
  }

  /** Returns whether anything changed. */
  advanceBy(deltaMs: number): boolean {
    const { leftHand, rightHand, death, shake, flash } = this;
    return [leftHand, rightHand, death, shake, flash]
      .map((animation) => animation.advanceBy(deltaMs))
      .includes(true);
  }
}
