import { applyHighpass, applyLowpass } from './filters.ts';
import { type AudioSignal, applyEnvelope, mixSignals, SAMPLE_RATE_HZ } from './signal.ts';

/** The lengths are primes, so echoes rarely coincide. */
const DELAY_LINE_SAMPLES = [337, 419, 523, 631, 757, 887, 1039, 1213];
const ALLPASS_DELAY_SAMPLES = [43, 71, 113];
const RT60_SECONDS = 1.1;

/** Adds stone-room reverb. The output has the same length as `signal`. */
export function applyReverb(signal: AudioSignal, reverbLevel: number): AudioSignal {
  const diffused = ALLPASS_DELAY_SAMPLES.reduce(
    applyAllpass,
    applyLowpass(applyHighpass(signal, 160), 4200),
  );
  return mixSignals(signal, applyEnvelope(applyFeedbackDelayNetwork(diffused), reverbLevel));
}

/** A Schroeder all-pass filter: it diffuses echoes without changing the spectrum. */
function applyAllpass(signal: AudioSignal, delay: number): AudioSignal {
  const delayLine = new Float32Array(delay + signal.length);
  const output = new Float32Array(signal.length);
  for (let i = 0; i < signal.length; i++) {
    const delayed = delayLine[i] ?? 0;
    const next = (signal[i] ?? 0) + 0.6 * delayed;
    delayLine[i + delay] = next;
    output[i] = delayed - 0.6 * next;
  }
  return output;
}

/** Each delay line is low-passed and feeds all the others through a Householder matrix. */
function applyFeedbackDelayNetwork(signal: AudioSignal): AudioSignal {
  const delayLines = DELAY_LINE_SAMPLES.map((delay) => ({
    buffer: new Float32Array(delay),
    feedbackGain: 0.001 ** (delay / SAMPLE_RATE_HZ / RT60_SECONDS),
    filtered: 0,
    index: 0,
  }));
  const output = new Float32Array(signal.length);
  for (let i = 0; i < signal.length; i++) {
    let sum = 0;
    for (const delayLine of delayLines) {
      delayLine.filtered +=
        0.8 *
        (delayLine.feedbackGain * (delayLine.buffer[delayLine.index] ?? 0) - delayLine.filtered);
      sum += delayLine.filtered;
    }
    const reflection = (2 * sum) / delayLines.length;
    for (const delayLine of delayLines) {
      delayLine.buffer[delayLine.index] = (signal[i] ?? 0) + delayLine.filtered - reflection;
      if (++delayLine.index === delayLine.buffer.length) delayLine.index = 0;
    }
    output[i] = reflection;
  }
  return output;
}
