import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import {
  type AudioSignal,
  createSilence,
  type ParameterCurve,
  SAMPLE_RATE_HZ,
  sampleCurve,
} from './signal.ts';

/** Returns a uniform random number from `min` to `max`. */
export type RandomRange = (min: number, max: number) => number;

/** Seeded by the sound's `name`, so editing one sound does not change the others. */
export function createRandomRange(name: string): RandomRange {
  const seed = [...name].reduce((hash, character) => (hash * 31 + character.charCodeAt(0)) | 0, 0);
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return (min, max) => min + (max - min) * uniformFloat32(generator);
}

export const createWhiteNoise = (random: RandomRange, seconds: number): AudioSignal =>
  createSilence(seconds).map(() => random(-1, 1));

/** Random impulses, mostly quiet, at about `density` per second: grit, sparks and rubble. */
export const createCrackle = (
  random: RandomRange,
  seconds: number,
  density: ParameterCurve,
): AudioSignal =>
  createSilence(seconds).map((_, i, { length }) =>
    random(0, SAMPLE_RATE_HZ) < sampleCurve(density, i / length) ? random(-1, 1) ** 3 : 0,
  );

export function createSine(seconds: number, pitch: ParameterCurve): AudioSignal {
  let phase = 0;
  return createSilence(seconds).map((_, i, { length }) => {
    phase += sampleCurve(pitch, i / length) / SAMPLE_RATE_HZ;
    return Math.sin(2 * Math.PI * phase);
  });
}

/**
 * Impulses at `pitch`, with `jitter` in their period and amplitude: a hinge, a ratchet or vocal
 * cords.
 */
export function createPulseTrain(
  random: RandomRange,
  seconds: number,
  pitch: ParameterCurve,
  jitter: number,
): AudioSignal {
  let phaseToNextPulse = 0;
  return createSilence(seconds).map((_, i, { length }) => {
    phaseToNextPulse -= sampleCurve(pitch, i / length) / SAMPLE_RATE_HZ;
    if (phaseToNextPulse > 0) return 0;
    phaseToNextPulse += 1 + random(-jitter, jitter);
    return random(Math.max(0.5, 0.9 - 8 * jitter), 1);
  });
}
