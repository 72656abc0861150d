import { applyLowpass } from './dsp/filters.ts';
import {
  createClatter,
  createFootstep,
  createGrit,
  createKnock,
  createThump,
  createVoice,
  createWhoosh,
} from './dsp/foley.ts';
import { createImpulseResponse, IRON, OAK, STONE } from './dsp/modal-synthesis.ts';
import { createCrackle, createSine, createWhiteNoise } from './dsp/oscillators.ts';
import type { SoundDefinitions } from './dsp/render.ts';
import {
  applyDecay,
  applyEnvelope,
  applyOverdrive,
  applyTremolo,
  createLayer,
} from './dsp/signal.ts';

/** Sounds for the castle's atmospheric messages: quiet, and mostly low-passed with heavy reverb. */
export const DISTANT_SOUNDS = {
  scream: {
    seconds: 1.3,
    loudnessDb: -30,
    reverbLevel: 2.5,
    createLayers: (random) => [
      createLayer(
        0,
        1,
        applyLowpass(
          applyEnvelope(
            applyTremolo(
              createVoice(random, 0.85, [520, 760, 790, 720, 480], [800, 1050, 950, 700], 0.03),
              7,
              0.3,
            ),
            [0, 1, 0.9, 0.7, 0],
          ),
          1800,
        ),
      ),
    ],
  },
  footsteps: {
    seconds: 1.4,
    loudnessDb: -33,
    reverbLevel: 2,
    createLayers: (random) => [
      ...[150, 135, 155, 140].map((pitch, i) =>
        createLayer(0.29 * i, 1 - 0.18 * i, applyLowpass(createFootstep(random, pitch), 900)),
      ),
    ],
  },
  chains: {
    seconds: 1.1,
    loudnessDb: -31,
    reverbLevel: 1.8,
    createLayers: (random) => [
      ...[0, 0.42].map((time) =>
        createLayer(
          time,
          1,
          applyLowpass(
            createClatter(random, 10, 0.38, () =>
              createImpulseResponse(IRON, random(620, 1250), 0.09),
            ),
            3000,
          ),
        ),
      ),
    ],
  },
  thunder: {
    seconds: 1.7,
    loudnessDb: -26,
    reverbLevel: 1,
    createLayers: (random) => [
      createLayer(
        0,
        1,
        applyOverdrive(
          applyEnvelope(
            applyLowpass(createWhiteNoise(random, 1.7), [520, 260, 190, 130]),
            [0.1, 1, 0.4, 0.8, 0.35, 0.5, 0.2, 0],
          ),
          2.5,
        ),
      ),
      createLayer(0.05, 0.4, applyLowpass(applyDecay(createCrackle(random, 0.8, 300), 0.05), 900)),
    ],
  },
  scurry: {
    seconds: 0.7,
    loudnessDb: -33,
    createLayers: (random) => [
      createLayer(
        0,
        1,
        createClatter(random, 14, 0.55, () => createKnock(random, STONE, random(900, 1500), 0.012)),
      ),
      ...[0.18, 0.29].map((time) =>
        createLayer(time, 0.3, applyDecay(createSine(0.08, [3100, 4100, 3500]), 0.01)),
      ),
    ],
  },
  hiccup: {
    seconds: 0.8,
    loudnessDb: -30,
    reverbLevel: 1,
    createLayers: (random) =>
      [0, 0.26, 0.52].map((time) =>
        createLayer(
          time,
          1 - 1.5 * time,
          applyDecay(createVoice(random, 0.14, [240, 460], [450, 850], 0.03), 0.015),
        ),
      ),
  },
  dice: {
    seconds: 0.7,
    loudnessDb: -33,
    reverbLevel: 1.2,
    createLayers: (random) => [
      createLayer(
        0,
        1,
        createClatter(random, 7, 0.45, () => createKnock(random, OAK, random(520, 680), 0.025)),
      ),
    ],
  },
  crunch: {
    seconds: 0.3,
    loudnessDb: -30,
    createLayers: (random) => [
      createLayer(
        0,
        1,
        createClatter(random, 7, 0.1, () => createKnock(random, OAK, random(700, 1500), 0.015)),
      ),
      createLayer(0, 0.6, createGrit(random, 0.18, 2000)),
    ],
  },
  sniff: {
    seconds: 0.45,
    loudnessDb: -33,
    reverbLevel: 0.25,
    createLayers: (random) => [
      ...[0, 0.16].map((time) => createLayer(time, 1, createWhoosh(random, 0.15, [2200, 3600], 3))),
    ],
  },
  heartbeat: {
    seconds: 1.1,
    loudnessDb: -31,
    reverbLevel: 0.2,
    createLayers: (random) => [
      ...[0, 0.2, 0.62, 0.82].map((time, i) =>
        createLayer(
          time,
          i % 2 ? 0.7 : 1,
          applyLowpass(createThump(random, i % 2 ? 92 : 76, 0.16), 420),
        ),
      ),
    ],
  },
} satisfies SoundDefinitions;
