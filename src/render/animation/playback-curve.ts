/** Queued animation delays the newest move by at most this long. */
const MAX_BACKLOG_MS = 260;
/** Braking time, as a multiple of the remaining duration. */
const BRAKING_FACTOR = 1.35;
const MAX_BRAKING_MS = 75;
/** A held key plays slightly slower than a single step, which leaves time to release it. */
const CONTINUOUS_SPEED = 0.9;
/** Continuous playback that is extended within this time of its end continues from that end. */
const MAX_RESUME_GAP_MS = 100;

/**
 * Maps clock time to the timeline's playhead, which is in milliseconds at normal speed. Each change
 * starts a cubic Hermite segment from the current playhead and speed, so speed is continuous.
 */
export class PlaybackCurve {
  private startPlayhead = 0;
  private endPlayhead = 0;
  private startSpeed = 0;
  private endSpeed = 0;
  private startTime = 0;
  private endTime = 0;
  /** When the newest move would end at normal speed. */
  private dueTime = 0;

  /**
   * Adds `durationMs` of animation. If `isContinuous`, the curve ends at non-zero speed, ready for
   * the next move.
   */
  extendBy(now: number, durationMs: number, isContinuous: boolean): void {
    const isResumed =
      this.endSpeed > 0 && now >= this.endTime && now - this.endTime < MAX_RESUME_GAP_MS;
    const start = isResumed ? this.endTime : now;
    const backlog = this.endPlayhead - this.getPlayhead(start);
    const backlogDuration = MAX_BACKLOG_MS * Math.tanh((0.55 * backlog) / MAX_BACKLOG_MS);
    const endSpeed = isContinuous ? CONTINUOUS_SPEED : 0;
    // Starts at full speed from rest, so that the next frame shows the move.
    const speed = Math.max(this.getSpeed(start), CONTINUOUS_SPEED);
    this.dueTime = start + backlogDuration + durationMs;
    this.setSegment(
      start,
      backlogDuration + durationMs / (endSpeed || 1),
      this.endPlayhead + durationMs,
      speed,
      endSpeed,
    );
  }

  /** Ends continuous playback by decelerating to a stop at `endPlayhead`. */
  easeToStop(now: number): void {
    if (this.endSpeed === 0) return;
    const duration = Math.max(
      this.dueTime - now,
      Math.min(BRAKING_FACTOR * (this.endPlayhead - this.getPlayhead(now)), MAX_BRAKING_MS),
    );
    this.setSegment(now, duration, this.endPlayhead, this.getSpeed(now), 0);
  }

  isPlaying(now: number): boolean {
    return now < this.endTime;
  }

  getPlayhead(now: number): number {
    const duration = this.endTime - this.startTime;
    // `getSpeed` looks back in time, possibly to before a segment of no duration.
    if (!this.isPlaying(now) || duration === 0) return this.endPlayhead;
    const t = Math.max(0, now - this.startTime) / duration;
    const tangentTerm = duration * t * (1 - t) * (this.startSpeed * (1 - t) - this.endSpeed * t);
    return (
      this.startPlayhead +
      (this.endPlayhead - this.startPlayhead) * t * t * (3 - 2 * t) +
      tangentTerm
    );
  }

  private getSpeed(now: number): number {
    return now > this.startTime
      ? this.getPlayhead(now) - this.getPlayhead(now - 1)
      : this.startSpeed;
  }

  private setSegment(
    start: number,
    duration: number,
    endPlayhead: number,
    speed: number,
    endSpeed: number,
  ): void {
    this.startPlayhead = this.getPlayhead(start);
    this.endPlayhead = endPlayhead;
    // A cubic that starts at more than three times its mean speed overshoots.
    this.startSpeed =
      duration > 0 ? Math.min(speed, (3 * (endPlayhead - this.startPlayhead)) / duration) : 0;
    this.endSpeed = endSpeed;
    this.startTime = start;
    this.endTime = start + duration;
  }
}
