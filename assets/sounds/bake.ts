import { ADVENTURE_SOUNDS } from './adventure.ts';
import { AMBIENT_LOOPS, POSITIONAL_LOOPS } from './ambience.ts';
import { CASTLE_SOUNDS, COMMON_SOUNDS, LOW_BITRATE_SOUNDS } from './banks.ts';
import {
  type AudioSprite,
  createEffectsSprite,
  createLoopsSprite,
  createSyncSignal,
  type SampleSpan,
} from './dsp/audio-sprite.ts';
import { findBestLoopSpan } from './dsp/loop-points.ts';
import { type BitrateKbps, decodeMp3, encodeMp3 } from './dsp/mp3.ts';
import type { SoundDefinitions } from './dsp/render.ts';
import { SAMPLE_RATE_HZ } from './dsp/signal.ts';

type BakedFiles = Record<string, Uint8Array>;

/** Decoding a longer bank would occupy a core for more than one frame. */
const MAX_BANK_SECONDS = 12;

/** Each bank is an MP3 audio sprite and a JSON index of the sounds in it. */
export default async function bakeSounds(): Promise<BakedFiles> {
  const syncMp3 = await encodeMp3(createSyncSignal(), 48);
  const syncSignal = await decodeMp3(syncMp3);
  const origin = syncSignal.indexOf(Math.max(...syncSignal));
  const banks = await Promise.all([
    ...bakeEffectBanks('common', COMMON_SOUNDS, 48),
    ...bakeEffectBanks('castle', CASTLE_SOUNDS, 32),
    ...bakeEffectBanks('creatures', LOW_BITRATE_SOUNDS, 24),
    ...bakeEffectBanks('adventure', ADVENTURE_SOUNDS, 24),
    bakeLoopBank('positional', POSITIONAL_LOOPS, 32, origin),
    ...Object.entries(AMBIENT_LOOPS).map(([environment, loop]) =>
      bakeLoopBank(environment, { [environment]: loop }, 16, origin),
    ),
  ]);
  return Object.assign({ 'sync.mp3': syncMp3 }, ...banks);
}

function bakeEffectBanks(
  name: string,
  definitions: SoundDefinitions,
  bitrate: BitrateKbps,
): Promise<BakedFiles>[] {
  return splitIntoBanks(definitions).map(async (bank, i) => {
    const audioSprite = createEffectsSprite(bank);
    return createBankFiles(
      `${name}-${i + 1}`,
      await encodeMp3(audioSprite.signal, bitrate),
      audioSprite,
      (span) => span,
    );
  });
}

function splitIntoBanks(definitions: SoundDefinitions): SoundDefinitions[] {
  const banks: SoundDefinitions[] = [];
  let remainingSeconds = 0;
  for (const [name, definition] of Object.entries(definitions)) {
    const seconds = definition.seconds * (definition.variantCount ?? 1);
    if (seconds > remainingSeconds) {
      banks.push({});
      remainingSeconds = MAX_BANK_SECONDS;
    }
    (banks.at(-1) as SoundDefinitions)[name] = definition;
    remainingSeconds -= seconds;
  }
  return banks;
}

async function bakeLoopBank(
  name: string,
  definitions: SoundDefinitions,
  bitrate: BitrateKbps,
  origin: number,
): Promise<BakedFiles> {
  const audioSprite = createLoopsSprite(definitions);
  const mp3 = await encodeMp3(audioSprite.signal, bitrate);
  const decoded = (await decodeMp3(mp3)).subarray(origin);
  return createBankFiles(name, mp3, audioSprite, (span) => findBestLoopSpan(decoded, span));
}

function createBankFiles(
  name: string,
  mp3: Uint8Array,
  { spans }: AudioSprite,
  adjustSpan: (span: SampleSpan) => SampleSpan,
): BakedFiles {
  const toMilliseconds = (sampleCount: number): number =>
    Number(((1000 * sampleCount) / SAMPLE_RATE_HZ).toFixed(3));
  const index = Object.entries(spans).map(([sound, variants]) => [
    sound,
    variants.map((span) => adjustSpan(span).map(toMilliseconds)),
  ]);
  return {
    [`${name}.mp3`]: mp3,
    [`${name}-index.json`]: Buffer.from(JSON.stringify(Object.fromEntries(index))),
  };
}
