import { applyBandpass, applyHighpass, applyLowpass } from './dsp/filters.ts';
import {
  createBubble,
  createClatter,
  createGrit,
  createKnock,
  createThump,
  createWhoosh,
} from './dsp/foley.ts';
import { applyResonator, IRON, OAK, STONE } from './dsp/modal-synthesis.ts';
import { createCrackle, createPulseTrain, createWhiteNoise } from './dsp/oscillators.ts';
import type { SoundDefinitions } from './dsp/render.ts';
import { applyDecay, applyEnvelope, applyOverdrive, createLayer } from './dsp/signal.ts';

/** Room contents, flares and the lamp. */
export const ROOM_SOUNDS = {
  gas: {
    seconds: 0.75,
    loudnessDb: -26,
    createLayers: (random) => [
      createLayer(0, 0.6, createThump(random, 170, 0.06)),
      createLayer(
        0,
        1,
        applyEnvelope(
          applyBandpass(createWhiteNoise(random, 0.7), [5200, 3600, 2200], 1.6),
          [0.4, 1, 0.8, 0.6, 0.3, 0],
        ),
      ),
      createLayer(0.05, 0.4, createWhoosh(random, 0.6, [900, 450], 1.5)),
    ],
  },
  flare: {
    seconds: 0.75,
    loudnessDb: -24,
    createLayers: (random) => [
      createLayer(0, 0.7, createGrit(random, 0.09, 5000)),
      createLayer(0.03, 1, createWhoosh(random, 0.45, [250, 1100, 450], 1)),
      createLayer(0.1, 0.3, applyDecay(applyHighpass(createWhiteNoise(random, 0.65), 3500), 0.08)),
      createLayer(0.15, 0.7, createGrit(random, 0.55, 250)),
    ],
  },
  drink: {
    seconds: 0.75,
    loudnessDb: -25,
    reverbLevel: 0.3,
    createLayers: (random) => [
      createLayer(0, 0.3, createWhoosh(random, 0.18, [1200, 2400], 2)),
      createLayer(
        0,
        0.35,
        createClatter(random, 12, 0.55, () => createBubble(random(500, 1400), 0.04)),
      ),
      ...[0.14, 0.4].flatMap((time) => [
        createLayer(
          time,
          0.5,
          applyDecay(applyLowpass(createWhiteNoise(random, 0.09), 450, 3), 0.01),
        ),
        createLayer(time + 0.03, 1, createBubble(random(180, 220), 0.12)),
      ]),
    ],
  },
  creak: {
    seconds: 0.8,
    loudnessDb: -25,
    reverbLevel: 0.2,
    createLayers: (random) => {
      const hinge = applyEnvelope(
        createPulseTrain(random, 0.48, [28, 70, 150, 115, 210, 60], 0.07),
        [0.6, 1, 0.8, 1, 0.3],
      );
      return [
        createLayer(0, 0.6, createKnock(random, IRON, 640, 0.06)),
        createLayer(0.05, 0.8, applyResonator(hinge, OAK, 390, 0.035)),
        createLayer(0.05, 0.3, applyResonator(hinge, IRON, 930, 0.03)),
        createLayer(0.55, 0.8, createKnock(random, OAK, 140, 0.12)),
      ];
    },
  },
  page: {
    seconds: 0.42,
    loudnessDb: -30,
    reverbLevel: 0.25,
    createLayers: (random) => [
      createLayer(0, 0.7, createWhoosh(random, 0.26, [1500, 3800, 2400], 0.9)),
      createLayer(0, 1, createGrit(random, 0.28, 900)),
      createLayer(0.22, 0.7, applyDecay(applyBandpass(createWhiteNoise(random, 0.08), 900), 0.004)),
    ],
  },
  explosion: {
    seconds: 1.4,
    loudnessDb: -19,
    reverbLevel: 0.7,
    createLayers: (random) => [
      createLayer(
        0,
        1,
        applyOverdrive(
          applyDecay(applyLowpass(createWhiteNoise(random, 1.4), [1400, 350, 180, 120, 90]), 0.02),
          4,
        ),
      ),
      createLayer(0, 0.6, applyDecay(createWhiteNoise(random, 0.1), 0.005)),
      createLayer(0, 0.6, createThump(random, 52, 0.7)),
      createLayer(
        0.2,
        0.25,
        applyResonator(
          applyEnvelope(createCrackle(random, 0.9, [120, 25]), [1, 0.6, 0.1]),
          STONE,
          430,
          0.04,
        ),
      ),
    ],
  },
  lamp: {
    seconds: 0.5,
    loudnessDb: -28,
    createLayers: (random) => [
      // The shutter slides open and the flame grows.
      createLayer(0, 0.6, createKnock(random, IRON, 1250, 0.04)),
      createLayer(
        0.02,
        0.4,
        applyResonator(createPulseTrain(random, 0.12, [180, 320], 0.1), IRON, 1500, 0.02),
      ),
      createLayer(0.14, 1, createKnock(random, IRON, 820, 0.08)),
      createLayer(0.1, 0.5, createWhoosh(random, 0.3, [200, 600, 300], 1)),
    ],
  },
  bundle: {
    seconds: 0.4,
    loudnessDb: -28,
    createLayers: (random) => [
      createLayer(
        0,
        1,
        createClatter(random, 6, 0.18, () => createKnock(random, OAK, random(380, 640), 0.05)),
      ),
      createLayer(0, 0.3, createWhoosh(random, 0.25, [1400, 2400], 1)),
    ],
  },
} satisfies SoundDefinitions;
