import { applyHighpass } from './dsp/filters.ts';
import {
  createClatter,
  createFootstep,
  createGrit,
  createKnock,
  createThump,
  createVoice,
  createWhoosh,
} from './dsp/foley.ts';
import { applyResonator, createImpulseResponse, IRON, OAK } from './dsp/modal-synthesis.ts';
import { createPulseTrain, createWhiteNoise } from './dsp/oscillators.ts';
import type { SoundDefinitions } from './dsp/render.ts';
import { applyDecay, applyEnvelope, applyOverdrive, createLayer } from './dsp/signal.ts';

/** Hits, misses, breaking equipment and fleeing. */
export const COMBAT_SOUNDS = {
  miss: {
    seconds: 0.36,
    loudnessDb: -27,
    reverbLevel: 0.3,
    createLayers: (random) => [
      createLayer(0, 1, createWhoosh(random, 0.26, [450, 1100, 1700, 700, 400], 3.5)),
      createLayer(0, 0.4, createWhoosh(random, 0.26, [200, 420, 180], 2)),
    ],
  },
  hurt: {
    seconds: 0.5,
    loudnessDb: -21,
    reverbLevel: 0.3,
    createLayers: (random) => [
      createLayer(0, 1, createThump(random, 90, 0.2)),
      createLayer(
        0,
        0.4,
        createClatter(random, 4, 0.07, () => createKnock(random, IRON, random(600, 1100), 0.05)),
      ),
      createLayer(
        0.03,
        0.7,
        applyEnvelope(
          createVoice(random, 0.22, [165, 140, 90], [620, 560, 420], 0.05),
          [0, 1, 0.8, 0.4, 0],
        ),
      ),
    ],
  },
  clang: {
    seconds: 0.55,
    loudnessDb: -24,
    createLayers: (random) => [
      createLayer(0, 1, createKnock(random, IRON, 340, 0.45)),
      createLayer(0, 0.6, createImpulseResponse(IRON, 790, 0.3)),
      createLayer(0, 0.7, createThump(random, 120, 0.12)),
    ],
  },
  'armour-break': {
    seconds: 0.95,
    loudnessDb: -21,
    createLayers: (random) => [
      createLayer(0, 1, applyOverdrive(createKnock(random, IRON, 260, 0.25), 2)),
      createLayer(
        0.14,
        0.8,
        createClatter(random, 8, 0.55, () => createKnock(random, IRON, random(300, 820), 0.16)),
      ),
    ],
  },
  'weapon-break': {
    seconds: 0.85,
    loudnessDb: -22,
    createLayers: (random) => [
      // The snap, then the broken half bounces on the floor.
      createLayer(0, 1, createImpulseResponse(IRON, 1320, 0.5)),
      createLayer(0, 0.8, applyDecay(applyHighpass(createWhiteNoise(random, 0.04), 1500), 0.001)),
      createLayer(
        0.3,
        0.7,
        createClatter(random, 5, 0.3, () => createImpulseResponse(IRON, random(940, 990), 0.18)),
      ),
    ],
  },
  'web-strain': {
    seconds: 0.5,
    loudnessDb: -28,
    createLayers: (random) => [
      createLayer(
        0,
        1,
        applyEnvelope(
          applyResonator(createPulseTrain(random, 0.4, [35, 110, 60], 0.2), OAK, 520, 0.02),
          [0.4, 1, 0.7, 0],
        ),
      ),
    ],
  },
  'web-snap': {
    seconds: 0.45,
    loudnessDb: -26,
    createLayers: (random) => [
      createLayer(0, 0.8, createGrit(random, 0.22, 3500)),
      createLayer(
        0.03,
        1,
        createClatter(random, 5, 0.2, () => createKnock(random, OAK, random(240, 520), 0.1)),
      ),
    ],
  },
  flee: {
    seconds: 0.7,
    loudnessDb: -27,
    createLayers: (random) => [
      createLayer(0, 0.4, createWhoosh(random, 0.3, [500, 1300], 1.5)),
      ...[0, 0.12, 0.23, 0.34].map((time) =>
        createLayer(time, 1 - time, createFootstep(random, random(200, 260))),
      ),
    ],
  },
} satisfies SoundDefinitions;
