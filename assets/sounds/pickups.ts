import {
  createArpeggio,
  createBellToll,
  createClatter,
  createCoinClatter,
  createKnock,
  createThump,
} from './dsp/foley.ts';
import {
  applyResonator,
  BELL,
  createImpulseResponse,
  GLASS,
  IRON,
  OAK,
  STONE,
} from './dsp/modal-synthesis.ts';
import { createCrackle } from './dsp/oscillators.ts';
import type { SoundDefinitions } from './dsp/render.ts';
import { applyEnvelope, createLayer } from './dsp/signal.ts';

/**
 * Pickups, end-of-game jingles and the UI click. Pitched sounds are in D, because they often
 * overlap.
 */
export const PICKUP_SOUNDS = {
  treasure: {
    seconds: 0.7,
    loudnessDb: -25,
    createLayers: (random) => [
      createLayer(0, 1, createCoinClatter(random, 16, 0.4)),
      createLayer(
        0,
        0.3,
        createClatter(random, 8, 0.25, () => createKnock(random, IRON, random(800, 1400), 0.025)),
      ),
      createLayer(0, 0.2, createThump(random, 150, 0.08)),
    ],
  },
  gem: {
    seconds: 0.85,
    loudnessDb: -23,
    reverbLevel: 0.7,
    createLayers: (random) => [
      createLayer(0, 1, createArpeggio(GLASS, [1175, 1760, 2349], 0.055, 1.1)),
      createLayer(0, 0.3, createKnock(random, GLASS, 2900, 0.02)),
      createLayer(
        0.1,
        0.15,
        createClatter(random, 7, 0.35, () => createImpulseResponse(GLASS, random(4000, 7000), 0.2)),
      ),
    ],
  },
  key: {
    seconds: 0.55,
    loudnessDb: -25,
    createLayers: (random) => [
      createLayer(
        0,
        0.35,
        applyResonator(
          applyEnvelope(createCrackle(random, 0.08, 1500), [0.5, 1, 0]),
          IRON,
          1480,
          0.04,
        ),
      ),
      createLayer(0.06, 1, createImpulseResponse(IRON, 880, 0.6)),
      createLayer(
        0.13,
        0.6,
        createClatter(random, 4, 0.16, () => createImpulseResponse(IRON, random(1100, 1700), 0.22)),
      ),
    ],
  },
  fanfare: {
    seconds: 2.2,
    loudnessDb: -20,
    reverbLevel: 0.8,
    createLayers: () => [
      createLayer(0, 0.8, createArpeggio(BELL, [294, 370, 440], 0.16, 1.8)),
      createLayer(0.52, 1, createArpeggio(BELL, [587, 294, 880], 0.025, 3.4)),
    ],
  },
  stuck: {
    seconds: 2,
    loudnessDb: -22,
    reverbLevel: 0.8,
    createLayers: (random) => [
      createLayer(0, 1, createBellToll(220)),
      createLayer(0, 0.4, createKnock(random, IRON, 410, 0.08)),
    ],
  },
  click: {
    seconds: 0.22,
    loudnessDb: -39,
    reverbLevel: 0.1,
    createLayers: (random) => [
      createLayer(0, 1, createKnock(random, OAK, 620, 0.035)),
      createLayer(0, 0.4, createKnock(random, STONE, 260, 0.03)),
    ],
  },
} satisfies SoundDefinitions;
