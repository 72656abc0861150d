import { MPEGDecoder } from 'mpg123-decoder';
import { createMp3Encoder } from 'wasm-media-encoders';
import { type AudioSignal, SAMPLE_RATE_HZ } from './signal.ts';

/** The bitrate is constant, because decoders estimate a headerless file's duration from it. */
export type BitrateKbps = 16 | 24 | 32 | 48;

export async function encodeMp3(signal: AudioSignal, bitrate: BitrateKbps): Promise<Uint8Array> {
  const encoder = await createMp3Encoder();
  encoder.configure({
    channels: 1,
    sampleRate: SAMPLE_RATE_HZ,
    outputSampleRate: SAMPLE_RATE_HZ,
    bitrate,
  });
  // The encoder reuses its output buffer, so copy it before calling `finalize`.
  return Buffer.concat([encoder.encode([signal]).slice(), encoder.finalize()]);
}

export async function decodeMp3(mp3: Uint8Array): Promise<AudioSignal> {
  const decoder = new MPEGDecoder();
  await decoder.ready;
  const [samples] = decoder.decode(mp3).channelData;
  decoder.free();
  return samples as AudioSignal;
}
