import { type AudioSignal, mixSignals, SAMPLE_RATE_HZ, toSampleCount } from './signal.ts';

/** An object's vibration modes, relative to its fundamental frequency and decay time. */
export type ResonatorModes = readonly (readonly [
  frequencyRatio: number,
  amplitude: number,
  decayRatio: number,
])[];

export const STONE: ResonatorModes = [
  [1, 1, 1],
  [1.47, 0.9, 0.8],
  [2.21, 0.8, 0.7],
  [3.3, 0.6, 0.5],
  [4.9, 0.4, 0.4],
  [7.1, 0.25, 0.3],
];
export const OAK: ResonatorModes = [
  [1, 1, 1],
  [1.83, 0.8, 0.8],
  [2.9, 0.7, 0.6],
  [4.3, 0.5, 0.5],
  [6.4, 0.35, 0.35],
  [9.7, 0.2, 0.25],
];
export const IRON: ResonatorModes = [
  [1, 0.8, 1],
  [1.52, 0.7, 0.7],
  [2.76, 1, 0.8],
  [3.61, 0.6, 0.6],
  [5.4, 0.6, 0.5],
  [7.13, 0.4, 0.35],
  [8.93, 0.3, 0.3],
];
export const COIN: ResonatorModes = [
  [1, 1, 1],
  [1.012, 0.6, 0.9],
  [1.73, 0.7, 0.7],
  [2.33, 0.6, 0.6],
  [3.91, 0.3, 0.4],
];
/** Closely spaced pairs of modes beat, which gives glass and bells their shimmer. */
export const GLASS: ResonatorModes = [
  [1, 1, 1],
  [1.004, 0.5, 0.9],
  [2.32, 0.45, 0.55],
  [2.33, 0.25, 0.5],
  [4.25, 0.25, 0.3],
  [6.63, 0.1, 0.2],
];
export const BELL: ResonatorModes = [
  [0.5, 0.4, 1],
  [1, 0.8, 0.8],
  [1.005, 0.4, 0.8],
  [1.19, 0.3, 0.45],
  [1.5, 0.2, 0.4],
  [2, 1, 0.55],
  [2.007, 0.4, 0.5],
  [3, 0.55, 0.35],
  [4.16, 0.4, 0.22],
  [5.43, 0.25, 0.15],
  [6.8, 0.15, 0.1],
  [8.2, 0.1, 0.07],
];

/**
 * Filters `excitation` through a bank of two-pole resonators. `decaySeconds` is the time to fall by
 * 60 dB.
 */
export function applyResonator(
  excitation: AudioSignal,
  modes: ResonatorModes,
  pitch: number,
  decaySeconds: number,
): AudioSignal {
  const audibleModes = modes.filter(
    ([frequencyRatio]) => frequencyRatio * pitch < 0.47 * SAMPLE_RATE_HZ,
  );
  return mixSignals(
    ...audibleModes.map(([frequencyRatio, amplitude, decayRatio]) =>
      applyMode(excitation, frequencyRatio * pitch, amplitude, decayRatio * decaySeconds),
    ),
  );
}

/** The sound of one sharp tap on an object with `modes`. */
export const createImpulseResponse = (
  modes: ResonatorModes,
  pitch: number,
  decaySeconds: number,
): AudioSignal => applyResonator(Float32Array.of(1), modes, pitch, decaySeconds);

function applyMode(
  excitation: AudioSignal,
  frequencyHz: number,
  amplitude: number,
  decaySeconds: number,
): AudioSignal {
  const angle = (2 * Math.PI * frequencyHz) / SAMPLE_RATE_HZ;
  const radius = 0.001 ** (1 / toSampleCount(decaySeconds));
  const feedback = 2 * radius * Math.cos(angle);
  const gain = amplitude * Math.sin(angle);
  const output = new Float32Array(excitation.length + toSampleCount(decaySeconds));
  output.set(excitation);
  let previous = 0;
  let secondPrevious = 0;
  for (let i = 0; i < output.length; i++) {
    const next = gain * (output[i] ?? 0) + feedback * previous - radius * radius * secondPrevious;
    secondPrevious = previous;
    previous = output[i] = next;
  }
  return output;
}
