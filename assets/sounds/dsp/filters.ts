import { type AudioSignal, type ParameterCurve, SAMPLE_RATE_HZ, sampleCurve } from './signal.ts';

/** Coefficients are recomputed once per block, which is under 1 ms. */
const CONTROL_BLOCK_SAMPLES = 16;

/** A state-variable filter. It stays stable under fast modulation of `cutoffHz`. */
function applyFilter(
  filterType: 'low' | 'band' | 'high',
  signal: AudioSignal,
  cutoffHz: ParameterCurve,
  q = Math.SQRT1_2,
): AudioSignal {
  const damping = 1 / q;
  const output = new Float32Array(signal.length);
  let gain = 0;
  let scale = 0;
  let bandState = 0;
  let lowState = 0;
  for (let i = 0; i < signal.length; i++) {
    if (i % CONTROL_BLOCK_SAMPLES === 0) {
      gain = Math.tan((Math.PI * sampleCurve(cutoffHz, i / signal.length)) / SAMPLE_RATE_HZ);
      scale = 1 / (1 + gain * (damping + gain));
    }
    const high = ((signal[i] ?? 0) - (damping + gain) * bandState - lowState) * scale;
    const band = gain * high + bandState;
    const low = gain * band + lowState;
    bandState = band + gain * high;
    lowState = low + gain * band;
    output[i] = filterType === 'low' ? low : filterType === 'band' ? band * damping : high;
  }
  return output;
}

export const applyLowpass = applyFilter.bind(null, 'low');
export const applyBandpass = applyFilter.bind(null, 'band');
export const applyHighpass = applyFilter.bind(null, 'high');
