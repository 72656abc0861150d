import {
  createArpeggio,
  createBellToll,
  createBubble,
  createChoir,
  createClatter,
  createCoinClatter,
  createGrind,
  createGrit,
  createKnock,
  createRub,
  createThump,
  createVoice,
  createWhoosh,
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
import { createPulseTrain } from './dsp/oscillators.ts';
import type { SoundDefinitions } from './dsp/render.ts';
import { applyEnvelope, createLayer } from './dsp/signal.ts';

/** Trading, relics, and the start and end of a quest. Pitched sounds are in D. */
export const QUEST_SOUNDS = {
  gate: {
    seconds: 1.3,
    loudnessDb: -22,
    reverbLevel: 1,
    createLayers: (random) => [
      createLayer(0, 0.6, createGrind(random, 0.45, 90)),
      createLayer(
        0,
        0.4,
        applyResonator(createPulseTrain(random, 0.45, [18, 42], 0.2), IRON, 520, 0.06),
      ),
      createLayer(0.45, 1, createThump(random, 55, 0.5)),
      createLayer(0.45, 0.7, createKnock(random, IRON, 165, 0.7)),
    ],
  },
  trade: {
    seconds: 0.6,
    loudnessDb: -25,
    createLayers: (random) => [
      // Coins are counted out, and the purse is set down.
      ...[0, 0.11, 0.2].map((time) => createLayer(time, 0.8, createCoinClatter(random, 2, 0.06))),
      createLayer(0.32, 1, createKnock(random, OAK, 190, 0.08)),
      createLayer(0.32, 0.6, createCoinClatter(random, 5, 0.1)),
    ],
  },
  bribe: {
    seconds: 0.7,
    loudnessDb: -25,
    createLayers: (random) => [
      createLayer(0, 0.6, createWhoosh(random, 0.22, [600, 1500], 2)),
      createLayer(
        0.2,
        1,
        createClatter(random, 5, 0.3, () => createImpulseResponse(GLASS, random(1500, 1650), 0.2)),
      ),
      createLayer(0.2, 0.6, createKnock(random, STONE, 420, 0.04)),
    ],
  },
  eat: {
    seconds: 0.8,
    loudnessDb: -27,
    reverbLevel: 0.25,
    createLayers: (random) => [
      ...[0, 0.2, 0.38].flatMap((time) => [
        createLayer(time, 1, createGrit(random, 0.12, 2500)),
        createLayer(time, 0.5, createThump(random, 160, 0.08)),
      ]),
      createLayer(0.56, 0.6, createBubble(170, 0.12)),
    ],
  },
  relic: {
    seconds: 1.3,
    loudnessDb: -22,
    reverbLevel: 0.9,
    createLayers: (random) => [
      createLayer(0, 1, createArpeggio(GLASS, [587, 880, 1175, 1480, 1760], 0.075, 1.5)),
      createLayer(0.05, 0.4, createChoir(random, 0.9, [294, 440], 1)),
    ],
  },
  runestaff: {
    seconds: 1.5,
    loudnessDb: -21,
    reverbLevel: 1,
    createLayers: (random) => [
      createLayer(0, 1, createKnock(random, OAK, 147, 0.25)),
      createLayer(0.05, 0.7, createChoir(random, 1.2, [73.4, 110, 147], 1)),
      ...[587, 880].map((pitch) => createLayer(0.2, 0.4, createRub(random, GLASS, pitch, 0.6))),
    ],
  },
  orb: {
    seconds: 2.4,
    loudnessDb: -19,
    reverbLevel: 1.1,
    createLayers: (random) => [
      createLayer(0, 0.8, createBellToll(147)),
      createLayer(0, 0.7, createChoir(random, 2.1, [147, 220, 294, 370], 1)),
      createLayer(
        0.4,
        0.6,
        createArpeggio(GLASS, [587, 740, 880, 1175, 1480, 1760, 2349], 0.12, 1.6),
      ),
    ],
  },
  victory: {
    seconds: 3,
    loudnessDb: -19,
    reverbLevel: 0.9,
    createLayers: (random) => [
      createLayer(0, 0.8, createArpeggio(BELL, [587, 440, 370, 294, 370, 440], 0.17, 1.5)),
      createLayer(1.05, 1, createArpeggio(BELL, [587, 294, 740, 880], 0.02, 3.6)),
      createLayer(0.7, 0.7, createChoir(random, 2.1, [147, 220, 370], 1)),
      ...[0, 0.68, 1.05].map((time) => createLayer(time, 0.6, createThump(random, 73, 0.4))),
    ],
  },
  death: {
    seconds: 2.4,
    loudnessDb: -19,
    reverbLevel: 0.9,
    createLayers: (random) => [
      createLayer(
        0,
        0.6,
        applyEnvelope(
          createVoice(random, 0.45, [140, 105, 55], [600, 500, 350], 0.08),
          [0, 1, 0.7, 0.4, 0.2, 0],
        ),
      ),
      createLayer(0.35, 0.9, createThump(random, 68, 0.3)),
      createLayer(
        0.38,
        0.4,
        createClatter(random, 5, 0.3, () => createKnock(random, IRON, random(480, 560), 0.15)),
      ),
      createLayer(0.75, 1, createBellToll(147)),
    ],
  },
} satisfies SoundDefinitions;
