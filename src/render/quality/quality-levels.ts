import type { QualityTier } from '../passes/quality-tier.ts';

export interface QualityLevel {
  readonly tier: QualityTier;
  /** Multiplies the width and height of the drawing buffer: above 0, and up to 1. */
  readonly resolutionScale: number;
}

export const INITIAL_LEVEL: QualityLevel = { tier: 'low', resolutionScale: 1 };

/** The frame interval to hold. A faster display gets more frames only if they are free. */
export const TARGET_INTERVAL_MS = 1000 / 60;

/**
 * `pixelCost` is the tier's limit in the `frames` benchmark. `minDensity` is the fewest pixels per
 * CSS pixel, along one axis, at which it looks better than a lower tier.
 */
const TIER_PROFILES: Record<QualityTier, { pixelCost: number; minDensity: number }> = {
  low: { pixelCost: 1.2, minDensity: 0.5 },
  medium: { pixelCost: 3, minDensity: 0.85 },
  high: { pixelCost: 8, minDensity: 0.85 },
};

/** Each has about half the pixels of the next, but for the last two. */
const RESOLUTION_SCALES = [0.35, 0.5, 0.7, 0.85, 1];

/** The estimated GPU time of a frame, in arbitrary units. */
export const estimateCost = ({ tier, resolutionScale }: QualityLevel): number =>
  TIER_PROFILES[tier].pixelCost * resolutionScale ** 2;

/** Returns the levels for a display, cheapest first. Each looks better than the one before it. */
export function listQualityLevels(pixelRatio: number): QualityLevel[] {
  const levels = (Object.keys(TIER_PROFILES) as QualityTier[]).flatMap((tier) =>
    RESOLUTION_SCALES.filter(
      (scale) => scale * Math.max(pixelRatio, 1) >= TIER_PROFILES[tier].minDensity,
    ).map((resolutionScale) => ({ tier, resolutionScale })),
  );
  return levels.filter((level, index) =>
    levels.slice(index + 1).every((better) => estimateCost(better) > estimateCost(level)),
  );
}

/** Low becomes blurred below one pixel per CSS pixel, so there 30 frames a second are enough. */
export function getFrameBudgetMs(level: QualityLevel, pixelRatio: number): number {
  const isLastResort = level.tier === 'low' && level.resolutionScale * pixelRatio <= 1;
  return TARGET_INTERVAL_MS * (isLastResort ? 2 : 1);
}
