import type { SampleSpan } from './audio-sprite.ts';
import { type AudioSignal, toSampleCount } from './signal.ts';

const SEARCH_RADIUS_SAMPLES = toSampleCount(0.05);
/**
 * Samples compared on each side of a loop point. Browsers resample, which shifts the point
 * slightly.
 */
const MATCH_RADIUS_SAMPLES = 4;

/**
 * MP3 adds different noise to the two ends of a loop, and the discontinuity would click. Returns
 * the span, shifted within `decoded` to minimize the squared error between its ends.
 */
export function findBestLoopSpan(decoded: AudioSignal, [start, length]: SampleSpan): SampleSpan {
  let best = { start, error: Number.POSITIVE_INFINITY };
  for (
    let candidate = start - SEARCH_RADIUS_SAMPLES;
    candidate <= start + SEARCH_RADIUS_SAMPLES;
    candidate++
  ) {
    const error = decoded
      .subarray(candidate - MATCH_RADIUS_SAMPLES, candidate + MATCH_RADIUS_SAMPLES)
      .reduce(
        (sum, sample, i) =>
          sum + (sample - (decoded[candidate - MATCH_RADIUS_SAMPLES + i + length] ?? 0)) ** 2,
        0,
      );
    if (error < best.error) best = { start: candidate, error };
  }
  return [best.start, length];
}
