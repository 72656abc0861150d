import { createRandomRange } from './oscillators.ts';
import { renderLoop, renderSound, type SoundDefinitions } from './render.ts';
import { type AudioSignal, createSilence, toSampleCount } from './signal.ts';

/** In samples. `start` is relative to the impulse in `createSyncSignal`. */
export type SampleSpan = [start: number, length: number];

/** Several sounds concatenated into one signal. */
export interface AudioSprite {
  readonly signal: AudioSignal;
  /** The span of each variant, by sound name. */
  readonly spans: Record<string, SampleSpan[]>;
}

/** Leading silence, so that a decoder that trims the start of a file removes no sound. */
const LEAD_IN_SAMPLES = toSampleCount(0.1);

/**
 * A single impulse. MP3 adds a delay, and decoders remove different amounts of it, so the client
 * decodes this signal to measure the offset of all other files.
 */
export function createSyncSignal(): AudioSignal {
  const signal = new Float32Array(2 * LEAD_IN_SAMPLES);
  signal[LEAD_IN_SAMPLES] = 0.9;
  return signal;
}

/** A gap before each sound absorbs the MP3 pre-echo of its attack. */
export const createEffectsSprite = (definitions: SoundDefinitions): AudioSprite =>
  concatenateSounds(definitions, renderSound, () => [createSilence(0.04), createSilence(0)]);

/**
 * Each loop is padded with copies of its own end and start, so the encoder sees no discontinuity.
 */
export function createLoopsSprite(definitions: SoundDefinitions): AudioSprite {
  const paddingSamples = toSampleCount(0.15);
  return concatenateSounds(definitions, renderLoop, (loop) => [
    loop.subarray(-paddingSamples),
    loop.subarray(0, paddingSamples),
  ]);
}

function concatenateSounds(
  definitions: SoundDefinitions,
  render: typeof renderSound,
  getPadding: (sound: AudioSignal) => [before: AudioSignal, after: AudioSignal],
): AudioSprite {
  const segments: [offset: number, segment: AudioSignal][] = [];
  let end = 0;
  const appendSegment = (segment: AudioSignal): void => {
    segments.push([end, segment]);
    end += segment.length;
  };

  const spans: AudioSprite['spans'] = {};
  for (const [name, definition] of Object.entries(definitions)) {
    spans[name] = Array.from({ length: definition.variantCount ?? 1 }, (_, variantIndex) => {
      const sound = render(
        definition,
        createRandomRange(variantIndex ? `${name}-${variantIndex}` : name),
        variantIndex,
      );
      const [before, after] = getPadding(sound);
      const start = end + before.length;
      [before, sound, after].forEach(appendSegment);
      return [start, sound.length];
    });
  }

  const signal = new Float32Array(LEAD_IN_SAMPLES + end + LEAD_IN_SAMPLES);
  for (const [offset, segment] of segments) signal.set(segment, LEAD_IN_SAMPLES + offset);
  return { signal, spans };
}
