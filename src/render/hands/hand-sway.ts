import { MathUtils, Vector3 } from 'three';
import type { FrameContext } from '../entities/frame-context.ts';

/** The rate at which the hands catch up with a turn, per second. */
const TURN_DAMPING = 11;
const MAX_LAG_RADIANS = 0.7;

/** Moves the hands with the player's breath, stride and turns. */
export class HandSway {
  /** How far the hands trail a clockwise turn, in radians. */
  turnLag = 0;
  private trailingYaw = 0;

  update(yaw: number, deltaSeconds: number): void {
    const trailingYaw = MathUtils.damp(this.trailingYaw, yaw, TURN_DAMPING, deltaSeconds);
    this.turnLag = MathUtils.clamp(yaw - trailingYaw, -MAX_LAG_RADIANS, MAX_LAG_RADIANS);
    this.trailingYaw = yaw - this.turnLag;
  }

  /** Returns the offset of the hand on `side` (-1 is left), in model units. */
  getOffset({ state, seconds }: Pick<FrameContext, 'state' | 'seconds'>, side: number): Vector3 {
    const { cameraPose, layout } = state;
    // `seconds` is 0 under reduced motion.
    if (!seconds) return new Vector3();
    // The position gives the phase, so the hands are at rest on every square.
    const stride = Math.sin((Math.PI * (cameraPose.x + cameraPose.y)) / Math.sqrt(layout.stride));
    return new Vector3(
      0.012 * stride - 0.06 * this.turnLag + 0.002 * Math.sin(1.1 * seconds + side),
      -0.011 * stride * stride + 0.003 * Math.sin(1.9 * seconds + 0.5 * side),
      0.014 * stride * side,
    );
  }
}
