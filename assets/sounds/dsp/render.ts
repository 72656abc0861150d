import { applyHighpass } from './filters.ts';
import type { RandomRange } from './oscillators.ts';
import { applyReverb } from './reverb.ts';
import {
  type AudioSignal,
  applyEnvelope,
  createSilence,
  mixSignals,
  toSampleCount,
} from './signal.ts';

export interface SoundDefinition {
  /** Duration, including the reverb tail. */
  readonly seconds: number;
  /** RMS level of the loudest 0.2 s, in dBFS. */
  readonly loudnessDb: number;
  /** Gain of the reverb signal. Default: 0.5. */
  readonly reverbLevel?: number;
  /** Number of variants to render, for a sound that plays often. Default: 1. */
  readonly variantCount?: number;
  readonly createLayers: (random: RandomRange, variantIndex: number) => AudioSignal[];
}

export type SoundDefinitions = Record<string, SoundDefinition>;

/** A loop's layers must be this much longer than the loop. */
export const LOOP_CROSSFADE_SECONDS = 1;

/** Mixes the layers, adds reverb, fades both ends and normalizes to `loudnessDb`. */
export const renderSound = (
  definition: SoundDefinition,
  random: RandomRange,
  variantIndex: number,
): AudioSignal =>
  normalizeLoudness(
    fadeEnds(renderLayers(definition, definition.seconds, random, variantIndex)),
    definition,
  );

/** Like `renderSound`, but crossfades the tail into the start for a seamless loop. */
export function renderLoop(
  definition: SoundDefinition,
  random: RandomRange,
  variantIndex: number,
): AudioSignal {
  const signal = renderLayers(
    definition,
    definition.seconds + LOOP_CROSSFADE_SECONDS,
    random,
    variantIndex,
  );
  const loop = signal.subarray(0, toSampleCount(definition.seconds));
  signal.subarray(loop.length).forEach((tailSample, i, { length }) => {
    const angle = (Math.PI / 2) * (i / length);
    loop[i] = (loop[i] ?? 0) * Math.sin(angle) + tailSample * Math.cos(angle);
  });
  return normalizeLoudness(loop, definition);
}

function renderLayers(
  { reverbLevel = 0.5, createLayers }: SoundDefinition,
  seconds: number,
  random: RandomRange,
  variantIndex: number,
): AudioSignal {
  const dry = mixSignals(createSilence(seconds), ...createLayers(random, variantIndex)).subarray(
    0,
    toSampleCount(seconds),
  );
  return applyHighpass(applyReverb(dry, reverbLevel), 40);
}

const normalizeLoudness = (signal: AudioSignal, { loudnessDb }: SoundDefinition): AudioSignal =>
  applyEnvelope(signal, 10 ** (loudnessDb / 20) / getMaxRms(signal));

function fadeEnds(signal: AudioSignal): AudioSignal {
  const attackSamples = toSampleCount(0.001);
  const releaseSamples = 0.3 * signal.length;
  return signal.map(
    (sample, i) =>
      sample *
      Math.min(1, i / attackSamples) *
      Math.min(1, (signal.length - i) / releaseSamples) ** 2,
  );
}

/**
 * Maximum RMS over a 0.2 s window. Bass is excluded: ears and laptop speakers are insensitive to
 * it.
 */
function getMaxRms(signal: AudioSignal): number {
  const weighted = applyHighpass(signal, 150);
  const windowSamples = toSampleCount(0.2);
  let energy = 0;
  let maxEnergy = 0;
  weighted.forEach((sample, i) => {
    energy += sample ** 2 - (i < windowSamples ? 0 : (weighted[i - windowSamples] ?? 0) ** 2);
    maxEnergy = Math.max(maxEnergy, energy);
  });
  return Math.sqrt(maxEnergy / windowSamples);
}
