import { Howl, Howler, type HowlOptions } from 'howler';
import memoize from 'p-memoize';
import { enqueueLoad } from '../platform/load-queue.ts';

/** URLs of an audio sprite (an MP3 file with several sounds) and of its JSON index. */
export interface BankFiles {
  readonly audio: string;
  readonly index: string;
}

type SpriteRange = [start: number, length: number];
type SpriteIndex = Record<string, SpriteRange[]>;

export interface SoundVariant {
  readonly howl: Howl;
  readonly sprite: string;
  /** In milliseconds. */
  readonly range: SpriteRange;
}

/** The variants of each sound, by name. */
export type SoundBank = ReadonlyMap<string, readonly SoundVariant[]>;

/** Resolves with a bank once it can play. The bank is empty without Web Audio. */
export type BankLoader = (files: BankFiles, options?: Partial<HowlOptions>) => Promise<SoundBank>;

/**
 * `calibrationUrl` is an MP3 file with a single impulse. Index offsets are relative to that
 * impulse.
 */
export function createBankLoader(calibrationUrl: string): BankLoader {
  const getDecoderDelay = memoize(() => measureDecoderDelay(calibrationUrl));
  return async ({ audio, index }, options) => {
    if (!Howler.usingWebAudio) return new Map();
    return enqueueLoad('ambience', async () => {
      const [delayMs, response] = await Promise.all([getDecoderDelay(), fetch(index)]);
      const ranges: SpriteIndex = await response.json();
      return createSoundBank({ ...options, src: audio }, ranges, delayMs);
    });
  };
}

/** Returns the time of the impulse in milliseconds, which differs between browsers' decoders. */
async function measureDecoderDelay(url: string): Promise<number> {
  const bytes = await (await fetch(url)).arrayBuffer();
  const buffer = await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes);
  const samples = buffer.getChannelData(0);
  return (1000 * samples.indexOf(samples.reduce((a, b) => Math.max(a, b)))) / buffer.sampleRate;
}

async function createSoundBank(
  options: HowlOptions,
  index: SpriteIndex,
  delayMs: number,
): Promise<SoundBank> {
  const clips = Object.entries(index).flatMap(([name, ranges]) =>
    ranges.map(([start, length], i) => ({
      name,
      sprite: `${name} ${i}`,
      range: [delayMs + start, length] as SpriteRange,
    })),
  );
  const sprite = Object.fromEntries(clips.map((clip) => [clip.sprite, clip.range]));
  const howl = new Howl({ ...options, format: ['mp3'], sprite });
  const errorMessage = await new Promise((resolve) =>
    howl
      // After a network error howler tries an <audio> element, which would ignore fades and seeks.
      .once('load', () => resolve(!Reflect.get(howl, '_webAudio') && 'the connection failed'))
      .once('loaderror', (_, reason) => resolve(`${reason}`)),
  );
  if (errorMessage) {
    howl.unload();
    throw new Error(`${options.src} could not be loaded: ${errorMessage}`);
  }
  const variants = clips.map((clip) => ({ ...clip, howl }));
  return new Map(
    Object.keys(index).map((name) => [name, variants.filter((variant) => variant.name === name)]),
  );
}
