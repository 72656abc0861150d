import { createRandom, getRandomInt } from '../../../src/core/engine/random.ts';
import { QualityController } from '../../../src/render/quality/quality-controller.ts';
import { INITIAL_LEVEL, type QualityLevel } from '../../../src/render/quality/quality-levels.ts';

/** A constant, or a function of the time in seconds. */
type Schedule<T> = T | ((seconds: number) => T);

export interface Device {
  /** The GPU time of a frame at High and full resolution. */
  highFrameMs: Schedule<number>;
  refreshRate?: Schedule<number>;
  /** The main-thread time of a frame that draws. */
  scriptMs?: Schedule<number>;
  /** The main-thread time of any frame, given a random fraction. */
  getStallMs?(seconds: number, fraction: number): number;
  isAtRest?: Schedule<boolean>;
  canLoad?(level: QualityLevel, seconds: number): boolean;
  pixelRatio?: number;
  storedLevel?: QualityLevel;
}

export const HIGH: QualityLevel = { tier: 'high', resolutionScale: 1 };

/** Not the controller's estimates, which no real GPU matches. */
const TIER_COSTS = { low: 0.12, medium: 0.42, high: 1 };
const RESOLUTION_INDEPENDENT_FRACTION = 0.1;
const PREPARE_DURATION_MS = 400;

const readSchedule = <T>(schedule: Schedule<T>, seconds: number): T =>
  typeof schedule === 'function' ? schedule(seconds) : schedule;

export const formatLevel = ({ tier, resolutionScale }: QualityLevel) =>
  `${tier} ${resolutionScale}`;

/**
 * Plays for `durationSeconds` with vertical sync and 10% noise. `seed` also selects how many frames
 * the browser queues: with none, every interval is rounded up to whole refreshes.
 */
export function simulateDevice(device: Device, durationSeconds: number, seed: number) {
  const { refreshRate = 60, scriptMs = 2, pixelRatio = 1, storedLevel } = device;
  const { isAtRest = (seconds) => seconds % 2 < 0.7 } = device;
  const random = createRandom(seed);
  const getFraction = () => getRandomInt(random, 1000) / 1000;
  const addNoise = (ms: number) => ms * (0.9 + 0.2 * getFraction());
  const options = { pixelRatio, currentLevel: INITIAL_LEVEL, storedLevel, guessedLevel: HIGH };
  const controller = new QualityController(options);
  const changes: { seconds: number; level: string }[] = [];
  const frames: { seconds: number; hasDrawn: boolean; isAtRest: boolean }[] = [];
  const completionTimes: number[] = Array(seed % 3).fill(0);
  let level = INITIAL_LEVEL;
  let preparedTimeMs: number | undefined;
  let gpuIdleTimeMs = 0;
  let hasDrawn = false;

  for (let timeMs = 0; timeMs < durationSeconds * 1000;) {
    const seconds = timeMs / 1000;
    controller.recordFrame({ timeMs, hasDrawn }, readSchedule(isAtRest, seconds));
    if (controller.level === level) preparedTimeMs = undefined;
    else
      preparedTimeMs ??= timeMs + (controller.level.tier === level.tier ? 0 : PREPARE_DURATION_MS);
    if (timeMs >= preparedTimeMs) {
      if (device.canLoad?.(controller.level, seconds) === false) controller.rejectLevel();
      else {
        level = controller.level;
        controller.confirmLevel();
        changes.push({ seconds, level: formatLevel(level) });
      }
    }

    hasDrawn = !controller.isProbing;
    frames.push({ seconds, hasDrawn, isAtRest: readSchedule(isAtRest, seconds) });
    let endTimeMs = timeMs + (device.getStallMs?.(seconds, getFraction()) ?? 0);
    if (hasDrawn) {
      const pixelFraction = level.resolutionScale ** 2;
      const fraction = pixelFraction + RESOLUTION_INDEPENDENT_FRACTION * (1 - pixelFraction);
      const gpuMs = readSchedule(device.highFrameMs, seconds) * TIER_COSTS[level.tier] * fraction;
      gpuIdleTimeMs = Math.max(gpuIdleTimeMs, endTimeMs) + addNoise(gpuMs);
      endTimeMs += addNoise(readSchedule(scriptMs, seconds));
    }
    completionTimes.push(gpuIdleTimeMs);
    const refreshMs = 1000 / readSchedule(refreshRate, seconds);
    const busyMs = Math.max(endTimeMs, completionTimes.shift()) - timeMs;
    timeMs += Math.max(1, Math.ceil(busyMs / refreshMs)) * refreshMs;
  }

  return {
    changes,
    frames,
    finalLevel: formatLevel(level),
    /** The frames drawn in each second between two times. */
    getFrameRate: (start: number, end: number) =>
      frames.filter(({ seconds, hasDrawn }) => hasDrawn && seconds >= start && seconds < end)
        .length /
      (end - start),
  };
}
