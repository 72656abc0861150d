import { MathUtils } from 'three';
import { type ClipName, IMPACT_FRACTION } from '../../../../assets/models/animation/clip.ts';
import type { ClipState } from '../../models/pose-sampler.ts';

export interface ClipTiming {
  /** The time until `IMPACT_FRACTION` of the clip. */
  readonly impactMs: number;
  /** How long the pose stands still at the impact. */
  readonly hitStopMs?: number;
  /** The time from there until its end. */
  readonly recoveryMs: number;
}

/** Plays one clip by the clock, so that its recovery does not delay the next action. */
export class ClipPlayer {
  private current: (ClipTiming & { readonly clipName: ClipName }) | undefined;
  private elapsedMs = 0;

  get clipState(): ClipState | undefined {
    if (!this.current) return undefined;
    const { clipName, impactMs, hitStopMs = 0, recoveryMs } = this.current;
    const recoveredMs = Math.max(0, this.elapsedMs - impactMs - hitStopMs);
    const progress =
      this.elapsedMs < impactMs
        ? (IMPACT_FRACTION * this.elapsedMs) / impactMs
        : MathUtils.lerp(IMPACT_FRACTION, 1, recoveredMs / recoveryMs);
    return { clipName, progress };
  }

  play(clipName: ClipName, timing: ClipTiming): void {
    this.current = { clipName, ...timing };
    this.elapsedMs = 0;
  }

  stop(): void {
    this.current = undefined;
  }

  /** Returns whether a clip was playing. */
  advanceBy(deltaMs: number): boolean {
    if (!this.current) return false;
    this.elapsedMs += deltaMs;
    const { impactMs, hitStopMs = 0, recoveryMs } = this.current;
    if (this.elapsedMs >= impactMs + hitStopMs + recoveryMs) this.stop();
    return true;
  }
}
