/** The frame interval of looping animations, such as flames, while they are throttled. */
const THROTTLED_INTERVAL_MS = 50;
/** The player counts as away after this long with no input. */
export const IDLE_TIMEOUT_MS = 60_000;

/** Decides when to draw a scene in which only looping animations have changed. */
export class FramePacer {
  private lastInputTime: number;
  private lastRenderTime = Number.NEGATIVE_INFINITY;

  constructor(now: number) {
    this.lastInputTime = now;
  }

  recordInput(now: number): void {
    this.lastInputTime = now;
  }

  recordRender(now: number): void {
    this.lastRenderTime = now;
  }

  /** With `isThrottled`, the rate is low even while the player is there. */
  isFrameDue(now: number, isThrottled: boolean): boolean {
    const isPlayerPresent = now - this.lastInputTime < IDLE_TIMEOUT_MS;
    return (isPlayerPresent && !isThrottled) || now - this.lastRenderTime >= THROTTLED_INTERVAL_MS;
  }
}
