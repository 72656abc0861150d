export const SAMPLE_RATE_HZ = 22_050;

export type AudioSignal = Float32Array;

/**
 * A constant, or evenly spaced breakpoints that are linearly interpolated over a signal's duration.
 */
export type ParameterCurve = number | readonly number[];

export const toSampleCount = (seconds: number): number => Math.round(seconds * SAMPLE_RATE_HZ);

export const createSilence = (seconds: number): AudioSignal =>
  new Float32Array(toSampleCount(seconds));

/** The value of `curve` at `progress` in [0, 1). */
export function sampleCurve(curve: ParameterCurve, progress: number): number {
  if (typeof curve === 'number') return curve;
  const position = progress * (curve.length - 1);
  const index = Math.floor(position);
  const from = curve[index] ?? 0;
  return from + ((curve[index + 1] ?? from) - from) * (position - index);
}

/** Multiplies `signal` by `envelope`. */
export function applyEnvelope(signal: AudioSignal, envelope: ParameterCurve): AudioSignal {
  const output = new Float32Array(signal.length);
  for (let i = 0; i < signal.length; i++)
    output[i] = (signal[i] ?? 0) * sampleCurve(envelope, i / signal.length);
  return output;
}

/** Applies a linear attack, then a quartic decay that reaches 0 at the end of `signal`. */
export function applyDecay(signal: AudioSignal, attackSeconds = 0.002): AudioSignal {
  const attackSamples = toSampleCount(attackSeconds);
  return signal.map(
    (sample, i) => sample * Math.min(1, i / attackSamples) * ((1 - i / signal.length) ** 2) ** 2,
  );
}

/**
 * Normalizes `signal` to `peakLevel` and delays it by `startSeconds`, as an input to `mixSignals`.
 */
export function createLayer(
  startSeconds: number,
  peakLevel: number,
  signal: AudioSignal,
): AudioSignal {
  let peak = 0;
  for (let i = 0; i < signal.length; i++) peak = Math.max(peak, Math.abs(signal[i] ?? 0));
  const layer = new Float32Array(toSampleCount(startSeconds) + signal.length);
  layer.set(applyEnvelope(signal, peakLevel / peak), toSampleCount(startSeconds));
  return layer;
}

export function mixSignals(...layers: AudioSignal[]): AudioSignal {
  const sum = new Float32Array(Math.max(...layers.map((layer) => layer.length)));
  for (const layer of layers) {
    for (let i = 0; i < layer.length; i++) sum[i] = (sum[i] ?? 0) + (layer[i] ?? 0);
  }
  return sum;
}

/** Soft-clips with tanh. The added harmonics suggest bass on speakers that cannot reproduce it. */
export const applyOverdrive = (signal: AudioSignal, gain: number): AudioSignal =>
  createLayer(0, gain, signal).map(Math.tanh);

/** Modulates the amplitude at `rateHz`, by a `depth` from 0 to 1. */
export function applyTremolo(signal: AudioSignal, rateHz: number, depth: number): AudioSignal {
  const phaseStep = (Math.PI * rateHz) / SAMPLE_RATE_HZ;
  return signal.map((sample, i) => sample * (1 - depth * Math.cos(i * phaseStep) ** 2));
}
