import { CREATURES, type CreatureDefinition, type VocalSynth } from '../creatures.ts';
import { createBladeHit, createBodyFall, createVoice } from './dsp/foley.ts';
import type { RandomRange } from './dsp/oscillators.ts';
import type { SoundDefinition } from './dsp/render.ts';
import { applyEnvelope, createLayer } from './dsp/signal.ts';

function defineCreatureSounds({
  voiceHz: [pitch, formantHz],
  jitter,
  createCallLayers,
}: CreatureDefinition) {
  const createVocalSynth =
    (random: RandomRange): VocalSynth =>
    (seconds, pitchRatios) =>
      applyEnvelope(
        createVoice(
          random,
          seconds,
          pitchRatios.map((ratio) => ratio * pitch),
          [0.75 * formantHz, 1.1 * formantHz, formantHz, 0.7 * formantHz],
          jitter,
        ),
        [0, 1, 1, 0.9, 0.7, 0.4, 0],
      );
  return {
    call: {
      seconds: 1.15,
      loudnessDb: pitch < 120 ? -20 : -22,
      reverbLevel: 0.45,
      createLayers: (random) => createCallLayers(createVocalSynth(random), random),
    },
    hurt: {
      seconds: 0.5,
      loudnessDb: -21,
      reverbLevel: 0.35,
      createLayers: (random) => [
        createLayer(0, 1, createBladeHit(random)),
        createLayer(0.1, 0.6, createVocalSynth(random)(0.26, [1.3, 1.6, 1])),
      ],
    },
    slain: {
      seconds: 0.95,
      loudnessDb: -21,
      createLayers: (random) => [
        createLayer(0, 0.8, createVocalSynth(random)(0.6, [1.5, 1.3, 0.8, 0.35])),
        createLayer(0.5, 1, createBodyFall(random, 55 + pitch / 8)),
      ],
    },
  } satisfies Record<string, SoundDefinition>;
}

type VoiceName = `${keyof typeof CREATURES}-${keyof ReturnType<typeof defineCreatureSounds>}`;

/** Three sounds per creature, such as `orc-call` (on an encounter), `orc-hurt` and `orc-slain`. */
export const VOICE_SOUNDS = {} as Record<VoiceName, SoundDefinition>;
for (const [name, creature] of Object.entries<CreatureDefinition>(CREATURES)) {
  for (const [event, definition] of Object.entries(defineCreatureSounds(creature))) {
    VOICE_SOUNDS[`${name}-${event}` as VoiceName] = definition;
  }
}
