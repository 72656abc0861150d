import { applyBandpass, applyHighpass } from './dsp/filters.ts';
import {
  createArpeggio,
  createBubble,
  createChoir,
  createClatter,
  createCoinClatter,
  createFlame,
  createGrit,
  createRub,
  createThump,
  createWhoosh,
} from './dsp/foley.ts';
import { BELL, createImpulseResponse, GLASS } from './dsp/modal-synthesis.ts';
import { createPulseTrain, createWhiteNoise } from './dsp/oscillators.ts';
import type { SoundDefinitions } from './dsp/render.ts';
import { applyDecay, applyEnvelope, applyTremolo, createLayer } from './dsp/signal.ts';

/** Spells, curses and their effects on the hero. */
export const MAGIC_SOUNDS = {
  spell: {
    seconds: 0.7,
    loudnessDb: -23,
    reverbLevel: 0.9,
    createLayers: (random) => [
      createLayer(0, 1, createWhoosh(random, 0.45, [400, 1400, 4200], 4)),
      createLayer(0.1, 0.5, createWhoosh(random, 0.35, [500, 160], 1.2)),
      createLayer(
        0.08,
        0.6,
        createClatter(random, 12, 0.35, () =>
          createImpulseResponse(GLASS, random(1500, 4200), 0.3),
        ),
      ),
    ],
  },
  curse: {
    seconds: 1.3,
    loudnessDb: -22,
    reverbLevel: 1.2,
    createLayers: (random) => [
      // Voices a semitone and a tritone apart fall in pitch together, under a whisper.
      createLayer(0, 1, createChoir(random, 1, [110, 117, 156], 0.8)),
      createLayer(0, 0.45, createWhoosh(random, 0.8, [3200, 1700, 2600, 1100], 5)),
    ],
  },
  web: {
    seconds: 0.6,
    loudnessDb: -24,
    createLayers: (random) => [
      createLayer(0, 0.7, createWhoosh(random, 0.25, [900, 4200], 3)),
      createLayer(
        0.04,
        0.7,
        applyBandpass(createPulseTrain(random, 0.25, [60, 420], 0.3), [1200, 3200], 3),
      ),
      createLayer(
        0.26,
        1,
        createClatter(random, 6, 0.14, () => createBubble(random(250, 600), 0.05)),
      ),
      createLayer(0.26, 0.6, createGrit(random, 0.25, 1500)),
    ],
  },
  fireball: {
    seconds: 0.95,
    loudnessDb: -20,
    createLayers: (random) => [
      createLayer(0, 0.6, createWhoosh(random, 0.3, [200, 1500], 1.5)),
      createLayer(0.1, 1, createFlame(random, 0.8)),
      createLayer(0.3, 0.7, createThump(random, 70, 0.35)),
    ],
  },
  deathspell: {
    seconds: 1.3,
    loudnessDb: -20,
    reverbLevel: 1,
    createLayers: (random) => [
      // A long breath in, cut off.
      createLayer(
        0,
        0.6,
        applyEnvelope(
          applyBandpass(createWhiteNoise(random, 0.45), [500, 900, 3200], 4),
          [0.15, 0.3, 1],
        ),
      ),
      createLayer(0, 0.4, createRub(random, BELL, 208, 0.45)),
      createLayer(0.45, 1, createThump(random, 50, 0.6)),
      createLayer(0.45, 0.6, createChoir(random, 0.8, [55, 78], 0.8)),
    ],
  },
  scorch: {
    seconds: 0.6,
    loudnessDb: -25,
    createLayers: (random) => [
      createLayer(0, 0.6, applyDecay(applyHighpass(createWhiteNoise(random, 0.6), 2800), 0.02)),
      createLayer(0, 1, createGrit(random, 0.55, 500)),
      createLayer(0, 0.5, createFlame(random, 0.35)),
    ],
  },
  gaze: {
    seconds: 1.1,
    loudnessDb: -25,
    reverbLevel: 1.1,
    createLayers: (random) => [
      createLayer(0, 0.3, createImpulseResponse(GLASS, 880, 0.5)),
      createLayer(0, 1, createRub(random, GLASS, 440, 0.6)),
      createLayer(0.1, 0.6, createRub(random, GLASS, 659, 0.55)),
      createLayer(0, 0.2, createWhoosh(random, 0.8, [1800, 3400, 2200], 6)),
    ],
  },
  cure: {
    seconds: 1,
    loudnessDb: -24,
    reverbLevel: 1,
    createLayers: (random) => [
      createLayer(0, 0.6, createChoir(random, 0.8, [294, 370, 440], 1)),
      createLayer(0.05, 1, createArpeggio(GLASS, [880, 1175, 1480], 0.11, 0.9)),
    ],
  },
  rise: {
    seconds: 0.7,
    loudnessDb: -26,
    reverbLevel: 0.9,
    createLayers: (random) => [
      createLayer(0, 0.5, createWhoosh(random, 0.45, [400, 2400], 4)),
      ...[294, 440, 587].map((pitch, i) =>
        createLayer(0.09 * i, 0.6, createRub(random, GLASS, pitch, 0.15)),
      ),
    ],
  },
  sink: {
    seconds: 0.7,
    loudnessDb: -26,
    reverbLevel: 0.9,
    createLayers: (random) => [
      createLayer(0, 0.7, createWhoosh(random, 0.5, [1500, 200], 4)),
      ...[311, 220, 147].map((pitch, i) =>
        createLayer(0.09 * i, 0.6, createRub(random, GLASS, pitch, 0.15)),
      ),
    ],
  },
  leech: {
    seconds: 0.65,
    loudnessDb: -27,
    createLayers: (random) => [
      createLayer(0, 0.7, applyTremolo(createWhoosh(random, 0.45, [500, 1900], 6), 24, 0.9)),
      createLayer(
        0.05,
        0.6,
        createClatter(random, 5, 0.35, () => createBubble(random(260, 520), 0.06)),
      ),
      createLayer(0.25, 0.4, createCoinClatter(random, 4, 0.15)),
    ],
  },
} satisfies SoundDefinitions;
