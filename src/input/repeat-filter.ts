/** One press of a key, a gamepad button or a pointer. */
export interface InputPress {
  /** Identifies the key or button. */
  readonly source: string;
  readonly timeMs: number;
  /** Client coordinates, for a pointer. */
  readonly position?: { readonly x: number; readonly y: number };
  /** Identifies what the press would act on. Compared element by element. */
  readonly target: readonly unknown[];
  /** When the target was added to the document. */
  readonly targetShownAtMs: number;
  /** The command of a key that is bound to one, and activates no control. */
  readonly command?: string;
  /** True for a keyboard auto-repeat. */
  readonly isAutoRepeat?: boolean;
  /** For a pointer: whether the target is still at `position`, unchanged. */
  isTargetInPlace?(): boolean;
}

/** A press repeats the previous one if it follows within this interval and distance. */
export const REPEAT_INTERVAL_MS = 450;
const REPEAT_DISTANCE_PX = 40;
/** A press that follows its target's appearance within this time cannot be a response to it. */
const REACTION_TIME_MS = 300;
/** Repeats that continue for this long after the last accepted press are deliberate. */
const MAX_SUPPRESSION_MS = 3000;

export const isSameTarget = (a: InputPress['target'], b: InputPress['target']): boolean =>
  a.length === b.length && a.every((part, index) => part === b[index]);

/** Rejects a repeat of the last accepted press when it would act on a different target. */
export class RepeatFilter {
  private readonly isAnimating: () => boolean;
  private lastAcceptedPress: InputPress | undefined;
  /** The latest press, accepted or not, so that a run of repeats is rejected as a whole. */
  private latestPress: InputPress | undefined;

  /** While `isAnimating` is true, the result of the last press has not been shown yet. */
  constructor(isAnimating: () => boolean) {
    this.isAnimating = isAnimating;
  }

  /** Records `press`, and returns whether it should take effect. */
  acceptPress(press: InputPress): boolean {
    const isRejected = this.isRepeat(press) && this.hasTargetChanged(press);
    this.latestPress = press;
    if (!isRejected) this.lastAcceptedPress = press;
    return !isRejected;
  }

  /** Measures the next interval from `timeMs`, when the latest press was released. */
  recordRelease(timeMs: number): void {
    this.latestPress &&= { ...this.latestPress, timeMs };
  }

  clear(): void {
    this.lastAcceptedPress = this.latestPress = undefined;
  }

  private isRepeat(press: InputPress): boolean {
    const { lastAcceptedPress, latestPress } = this;
    if (!lastAcceptedPress || latestPress?.source !== press.source) return false;
    if (press.isAutoRepeat) return true;
    if (getDistance(latestPress, press) >= REPEAT_DISTANCE_PX) return false;
    if (press.timeMs - lastAcceptedPress.timeMs >= MAX_SUPPRESSION_MS) return false;
    // A player may deliberately give the same command to consecutive prompts, so the interval is
    // shorter.
    const isSameCommand =
      press.command !== undefined && press.command === lastAcceptedPress.command;
    const isQuick = isSameCommand
      ? press.timeMs - lastAcceptedPress.timeMs < REACTION_TIME_MS
      : press.timeMs - latestPress.timeMs < REPEAT_INTERVAL_MS;
    return isQuick || press.timeMs - press.targetShownAtMs < REACTION_TIME_MS || this.isAnimating();
  }

  private hasTargetChanged({ target, targetShownAtMs }: InputPress): boolean {
    const { lastAcceptedPress } = this;
    if (!lastAcceptedPress || isSameTarget(lastAcceptedPress.target, target)) return false;
    // An adjacent control on an unchanged screen is a different choice, not a repeat.
    return !(targetShownAtMs <= lastAcceptedPress.timeMs && lastAcceptedPress.isTargetInPlace?.());
  }
}

function getDistance({ position: a }: InputPress, { position: b }: InputPress): number {
  return a && b ? Math.hypot(a.x - b.x, a.y - b.y) : 0;
}
