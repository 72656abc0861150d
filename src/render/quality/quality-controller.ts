// Chooses a quality level from frame times. It reads no clock and no DOM, so tests can simulate it.
//
// A long frame interval has three causes. If it persists while nothing is drawn, the cause is the
// display or a battery saver. If it persists at a quarter of the cost, the cause is the main thread.
// Otherwise it is the GPU. Vertical sync hides spare capacity, so a higher level is found by trial.

import type { QualityTier } from '../passes/quality-tier.ts';
import { type FrameSample, FrameSampler } from './frame-sampler.ts';
import {
  estimateCost,
  getFrameBudgetMs,
  INITIAL_LEVEL,
  listQualityLevels,
  type QualityLevel,
  TARGET_INTERVAL_MS,
} from './quality-levels.ts';

export interface QualityControllerOptions {
  readonly pixelRatio: number;
  /** The level that is being drawn. */
  readonly currentLevel: QualityLevel;
  /** An earlier result for this device and viewport, which applies at once. */
  readonly storedLevel?: QualityLevel | undefined;
  /** Without `storedLevel`, the level to try if `currentLevel` is fast enough. */
  readonly guessedLevel?: QualityLevel | undefined;
}

/** An interval is slow above this times its budget: below 50 frames a second, for 60. */
const SLOW_FACTOR = 1.2;
/** No display refreshes less than 24 times a second, so a longer idle interval is a stall. */
const MAX_DISPLAY_INTERVAL_MS = 45;
const UNPLAYABLE_INTERVAL_MS = 150;
/** A downgrade needs an idle measurement this recent, since a battery saver may have started. */
const IDLE_MAX_AGE_MS = 2500;
/** How often to check that a low refresh rate still applies. */
const IDLE_REFRESH_INTERVAL_MS = 60_000;
/** A probe pauses drawing, so it waits this long for the camera to stop, unless frames are long. */
const MAX_PROBE_DELAY_MS = 2000;
/** How long a level must hold its budget before the next is tried. */
const UPGRADE_DELAY_MS = 3000;
/** The delay from a downgrade to the next trial. Each such trial multiplies it. */
const MIN_RETRY_DELAY_MS = 30_000;
const RETRY_BACKOFF_FACTOR = 4;

const UNMEASURED_IDLE = { intervalMs: 0, timeMs: Number.NEGATIVE_INFINITY };

interface LevelMeasurement {
  readonly level: QualityLevel;
  readonly intervalMs: number;
}

const hasImproved = (start: LevelMeasurement, intervalMs: number): boolean =>
  intervalMs < 0.85 * start.intervalMs;

/** Whether `level` is so much cheaper that it must improve the interval of a GPU-bound page. */
const isConclusive = (start: LevelMeasurement, level: QualityLevel): boolean =>
  estimateCost(level) <= estimateCost(start.level) / 4;

export class QualityController {
  /** The level to draw. After a change, frames count again once `confirmLevel` is called. */
  level: QualityLevel;
  /** While true, draw nothing, so that the display's own interval can be measured. */
  isProbing = false;
  private readonly sampler = new FrameSampler();
  private readonly pixelRatio: number;
  private levels: readonly QualityLevel[];
  private drawnLevel: QualityLevel;
  private guessedLevel: QualityLevel | undefined;
  /** The interval while nothing is drawn, and when it was measured. */
  private idle = UNMEASURED_IDLE;
  /** An interval that lower levels did not improve. */
  private mainThreadIntervalMs = 0;
  /** A slow measurement, which waits for a probe. */
  private unexplained: { intervalMs: number; timeMs: number } | undefined;
  /** The level and interval before the current series of downgrades. */
  private descentStart: LevelMeasurement | undefined;
  /** The level before the latest change, if that was an upgrade. */
  private levelBeforeUpgrade: QualityLevel | undefined;
  /** How long `level` has gone without a downgrade. */
  private stableMs = 0;
  private upgradeDelayMs = UPGRADE_DELAY_MS;
  private retryDelayMs = MIN_RETRY_DELAY_MS;
  private isUpgradeDue = false;
  /** A downgrade needs two slow measurements in a row. */
  private wasTooSlow = false;
  private measurementTimeMs: number | undefined;

  constructor({ pixelRatio, currentLevel, storedLevel, guessedLevel }: QualityControllerOptions) {
    this.pixelRatio = pixelRatio;
    this.levels = listQualityLevels(pixelRatio);
    this.drawnLevel = currentLevel;
    this.level = storedLevel ?? currentLevel;
    if (storedLevel) this.upgradeDelayMs = MIN_RETRY_DELAY_MS;
    else this.guessedLevel = guessedLevel;
  }

  /** Call in every animation frame, before drawing. `isAtRest` is false while the camera moves. */
  recordFrame(sample: FrameSample, isAtRest: boolean): void {
    if (this.level !== this.drawnLevel) return;
    const { timeMs } = sample;
    const measurement = this.sampler.addSample(sample);
    if (measurement?.kind === 'drawing') this.evaluateInterval(measurement.intervalMs, timeMs);
    else if (measurement) this.recordIdleInterval(measurement.intervalMs, timeMs);

    const { unexplained } = this;
    this.isProbing =
      unexplained !== undefined &&
      (isAtRest ||
        unexplained.intervalMs > MAX_DISPLAY_INTERVAL_MS ||
        timeMs - unexplained.timeMs > MAX_PROBE_DELAY_MS);
    if (this.isUpgradeDue && isAtRest) this.upgradeLevel();
  }

  /** Reports that `level` is now drawn. */
  confirmLevel(): void {
    this.drawnLevel = this.level;
    this.discardSamples();
  }

  /** Reports that `level` could not be loaded. It is tried again later. */
  rejectLevel(): void {
    this.guessedLevel = this.level;
    this.changeLevel(this.drawnLevel);
    this.postponeUpgrade();
  }

  /** Reports that the shaders of `tier` do not compile. Low is never excluded. */
  excludeTier(tier: QualityTier): void {
    if (tier === 'low') return;
    const index = this.levels.findIndex((level) => level.tier === tier);
    if (index >= 0) this.levels = this.levels.slice(0, index);
    this.guessedLevel = undefined;
    this.changeLevel(this.levels.at(-1) ?? INITIAL_LEVEL);
  }

  /** Call when earlier frames no longer predict later ones. */
  discardSamples(): void {
    this.sampler.clear();
    this.unexplained = this.measurementTimeMs = undefined;
    this.isProbing = false;
  }

  private recordIdleInterval(intervalMs: number, timeMs: number): void {
    this.idle = { intervalMs, timeMs };
    const { unexplained } = this;
    if (!unexplained) return;
    // The frames are measured again, since a stall may have ended just before the probe. That is
    // skipped at a level that has been unplayable from the start, where it would take seconds.
    this.discardSamples();
    if (this.stableMs === 0 && unexplained.intervalMs > UNPLAYABLE_INTERVAL_MS)
      this.evaluateInterval(unexplained.intervalMs, timeMs);
  }

  private evaluateInterval(intervalMs: number, timeMs: number): void {
    // A frame cannot be faster than the display, so its limit has been lifted.
    if (intervalMs * SLOW_FACTOR < this.idle.intervalMs) this.idle = UNMEASURED_IDLE;
    this.isUpgradeDue = false;
    const { wasTooSlow } = this;
    this.wasTooSlow = this.isTooSlow(intervalMs, this.level);
    if (this.needsProbe(intervalMs, timeMs)) {
      this.unexplained = { intervalMs, timeMs: this.unexplained?.timeMs ?? timeMs };
      return;
    }
    this.unexplained = undefined;
    if (this.revertUselessDescent(intervalMs)) return;
    const lowerLevel = this.findLowerLevel(intervalMs);
    if (!lowerLevel) this.scheduleUpgrade(intervalMs, timeMs);
    else if (wasTooSlow) this.downgradeLevel(lowerLevel, intervalMs);
  }

  /** Whether the choice of level depends on an idle interval that is out of date. */
  private needsProbe(intervalMs: number, timeMs: number): boolean {
    if (intervalMs <= SLOW_FACTOR * TARGET_INTERVAL_MS) return false;
    // The measurement that follows a probe takes several intervals.
    const maxAgeMs = Math.max(IDLE_MAX_AGE_MS, 12 * intervalMs);
    const isUrgent =
      this.findLowerLevel(intervalMs) !== undefined ||
      this.idle.intervalMs > MAX_DISPLAY_INTERVAL_MS;
    return timeMs - this.idle.timeMs > (isUrgent ? maxAgeMs : IDLE_REFRESH_INTERVAL_MS);
  }

  private isTooSlow(intervalMs: number, level: QualityLevel): boolean {
    const budgetMs = getFrameBudgetMs(level, this.pixelRatio);
    const minIntervalMs = Math.max(this.idle.intervalMs, this.mainThreadIntervalMs);
    return intervalMs > SLOW_FACTOR * Math.max(budgetMs, minIntervalMs);
  }

  /** If the level is too slow, returns the best one that is predicted to be fast enough. */
  private findLowerLevel(intervalMs: number): QualityLevel | undefined {
    if (!this.isTooSlow(intervalMs, this.level)) return undefined;
    const cost = estimateCost(this.level);
    const cheaperLevels = this.levels.filter((level) => estimateCost(level) < cost);
    const start = this.descentStart;
    const isSuitable = (level: QualityLevel): boolean =>
      start && !hasImproved(start, intervalMs)
        ? isConclusive(start, level)
        : !this.isTooSlow((intervalMs * estimateCost(level)) / cost, level);
    return cheaperLevels.findLast(isSuitable) ?? cheaperLevels[0];
  }

  private downgradeLevel(lowerLevel: QualityLevel, intervalMs: number): void {
    const { levelBeforeUpgrade } = this;
    // Vertical sync rounds an interval up, so a level that has just held is the better evidence.
    const isOvershoot =
      levelBeforeUpgrade &&
      this.stableMs < UPGRADE_DELAY_MS &&
      estimateCost(levelBeforeUpgrade) > estimateCost(lowerLevel);
    this.descentStart ??= { level: this.level, intervalMs };
    this.postponeUpgrade();
    this.changeLevel(isOvershoot ? levelBeforeUpgrade : lowerLevel);
  }

  /** Returns to the level before the downgrades, if they have not shortened the interval. */
  private revertUselessDescent(intervalMs: number): boolean {
    const start = this.descentStart;
    if (!start || (this.findLowerLevel(intervalMs) && !isConclusive(start, this.level)))
      return false;
    this.descentStart = undefined;
    // A very long interval is never accepted, because a stall can hide an improvement.
    if (hasImproved(start, intervalMs) || start.intervalMs > MAX_DISPLAY_INTERVAL_MS) return false;
    this.upgradeDelayMs = UPGRADE_DELAY_MS;
    this.mainThreadIntervalMs = start.intervalMs;
    this.changeLevel(start.level);
    return true;
  }

  private scheduleUpgrade(intervalMs: number, timeMs: number): void {
    const higherLevel = this.findHigherLevel();
    const hasHeadroom =
      intervalMs <= MAX_DISPLAY_INTERVAL_MS &&
      !this.isTooSlow(intervalMs, higherLevel ?? this.level);
    const elapsedMs = Math.min(timeMs - (this.measurementTimeMs ?? timeMs), UPGRADE_DELAY_MS);
    this.measurementTimeMs = timeMs;
    this.stableMs += elapsedMs;
    const isFirstGuess =
      higherLevel && higherLevel === this.guessedLevel && this.upgradeDelayMs === UPGRADE_DELAY_MS;
    this.isUpgradeDue =
      hasHeadroom && higherLevel !== undefined && this.stableMs >= this.upgradeDelayMs;
    if (hasHeadroom && isFirstGuess) this.upgradeLevel();
  }

  private findHigherLevel(): QualityLevel | undefined {
    const cost = estimateCost(this.level);
    // The guess outlasts a downgrade at startup, which loading may have caused.
    const guess = cost >= estimateCost(INITIAL_LEVEL) ? this.guessedLevel : undefined;
    return [guess, ...this.levels].find((level) => level && estimateCost(level) > cost);
  }

  private upgradeLevel(): void {
    const { level } = this;
    this.changeLevel(this.findHigherLevel() ?? level);
    this.levelBeforeUpgrade = level;
    if (this.level === this.guessedLevel) this.guessedLevel = undefined;
    if (this.upgradeDelayMs > UPGRADE_DELAY_MS) this.retryDelayMs *= RETRY_BACKOFF_FACTOR;
    this.upgradeDelayMs = UPGRADE_DELAY_MS;
  }

  private postponeUpgrade(): void {
    this.upgradeDelayMs = this.retryDelayMs;
  }

  private changeLevel(level: QualityLevel): void {
    this.level = level;
    this.levelBeforeUpgrade = undefined;
    this.stableMs = 0;
    this.isUpgradeDue = false;
    this.discardSamples();
  }
}
