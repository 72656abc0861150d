import { applyLowpass } from './dsp/filters.ts';
import {
  createBubble,
  createClatter,
  createFlame,
  createGrind,
  createGrit,
  createKnock,
  createRub,
  createThump,
  createWhoosh,
} from './dsp/foley.ts';
import { applyResonator, GLASS, IRON, OAK, STONE } from './dsp/modal-synthesis.ts';
import { createPulseTrain, type RandomRange } from './dsp/oscillators.ts';
import type { SoundDefinitions } from './dsp/render.ts';
import { applyEnvelope, createLayer, type ParameterCurve } from './dsp/signal.ts';

/** An iron pawl that clicks at `rateHz`. */
const createRatchet = (
  random: RandomRange,
  seconds: number,
  rateHz: ParameterCurve,
  pitch: number,
) => applyResonator(createPulseTrain(random, seconds, rateHz, 0.2), IRON, pitch, 0.05);

/** Mechanisms and actions that have no equivalent in the castle. Each starts with its turn, so it is short. */
export const ADVENTURE_SOUNDS = {
  lever: {
    seconds: 0.5,
    loudnessDb: -24,
    createLayers: (random) => [
      createLayer(0, 0.6, createRatchet(random, 0.16, [28, 45], 820)),
      createLayer(0.17, 1, createKnock(random, IRON, 290, 0.16)),
      createLayer(0.17, 0.7, createThump(random, 95, 0.14)),
    ],
  },
  wade: {
    seconds: 0.45,
    variantCount: 3,
    loudnessDb: -31,
    createLayers: (random) => [
      createLayer(0, 0.5, createThump(random, 110, 0.08)),
      createLayer(0, 1, createWhoosh(random, 0.26, [700, 2400, 1300], 1.2)),
      createLayer(
        0.05,
        0.5,
        createClatter(random, 9, 0.3, () => createBubble(random(500, 1400), 0.04)),
      ),
    ],
  },
  'lava-fall': {
    seconds: 1.3,
    loudnessDb: -23,
    createLayers: (random) => [
      createLayer(0, 1, createThump(random, 62, 0.3)),
      createLayer(0.04, 0.7, createFlame(random, 1)),
      createLayer(0.08, 0.35, createWhoosh(random, 1.1, [5200, 3400], 1)),
      createLayer(
        0.2,
        0.6,
        createClatter(random, 7, 0.9, () => createBubble(random(90, 190), 0.11)),
      ),
    ],
  },
  'chasm-fall': {
    seconds: 1.9,
    loudnessDb: -26,
    createLayers: (random) => [
      createLayer(0, 0.5, createGrit(random, 0.35, 400)),
      createLayer(0, 1, createWhoosh(random, 1.2, [1500, 700, 220], 3)),
      createLayer(0.45, 0.3, createKnock(random, STONE, 240, 0.08)),
      createLayer(1.4, 0.3, createThump(random, 55, 0.4)),
    ],
  },
  button: {
    seconds: 0.35,
    loudnessDb: -27,
    createLayers: (random) => [
      createLayer(0, 0.5, createGrind(random, 0.09, 260)),
      createLayer(0.08, 1, createKnock(random, IRON, 720, 0.07)),
      createLayer(0.08, 0.6, createKnock(random, STONE, 310, 0.06)),
    ],
  },
  plate: {
    seconds: 0.45,
    loudnessDb: -25,
    createLayers: (random) => [
      createLayer(0, 0.6, createGrind(random, 0.13, 150)),
      createLayer(0.11, 1, createKnock(random, STONE, 170, 0.1)),
      createLayer(0.11, 0.7, createThump(random, 75, 0.16)),
      createLayer(0.19, 0.45, createKnock(random, IRON, 560, 0.06)),
    ],
  },
  'gate-up': {
    seconds: 0.85,
    loudnessDb: -24,
    createLayers: (random) => [
      createLayer(0, 0.6, createKnock(random, IRON, 210, 0.15)),
      createLayer(0.02, 0.8, createRatchet(random, 0.5, [14, 24], 480)),
      createLayer(
        0.04,
        0.4,
        createClatter(random, 14, 0.48, () => createKnock(random, IRON, random(900, 1500), 0.04)),
      ),
      createLayer(0.53, 0.8, createKnock(random, IRON, 330, 0.2)),
    ],
  },
  'gate-down': {
    seconds: 0.85,
    loudnessDb: -21,
    createLayers: (random) => [
      createLayer(0, 0.45, createRatchet(random, 0.22, [30, 70], 640)),
      createLayer(0.22, 1, createKnock(random, IRON, 165, 0.45)),
      createLayer(0.22, 0.9, createThump(random, 66, 0.28)),
      createLayer(0.33, 0.35, createKnock(random, IRON, 245, 0.2)),
    ],
  },
  push: {
    seconds: 0.55,
    loudnessDb: -25.5,
    createLayers: (random) => [
      createLayer(0, 1, createGrind(random, 0.34, 88)),
      createLayer(0, 0.25, createGrit(random, 0.4, 900)),
      createLayer(0.3, 0.5, createThump(random, 68, 0.15)),
    ],
  },
  trapdoor: {
    seconds: 0.65,
    loudnessDb: -23,
    reverbLevel: 0.8,
    createLayers: (random) => [
      createLayer(0, 0.6, createKnock(random, IRON, 520, 0.06)),
      createLayer(
        0.03,
        0.4,
        applyResonator(createPulseTrain(random, 0.16, [70, 160], 0.1), OAK, 380, 0.03),
      ),
      createLayer(0.19, 1, createKnock(random, OAK, 105, 0.2)),
      createLayer(0.24, 0.8, createKnock(random, OAK, 128, 0.18)),
    ],
  },
  spikes: {
    seconds: 0.45,
    loudnessDb: -26,
    createLayers: (random) => [
      createLayer(0, 0.7, createWhoosh(random, 0.1, [1800, 4600], 4)),
      ...[1180, 1490, 1870].map((pitch, i) =>
        createLayer(0.05 + 0.012 * i, 0.5, createKnock(random, IRON, pitch, 0.28)),
      ),
      createLayer(0.06, 0.7, createThump(random, 120, 0.08)),
    ],
  },
  dart: {
    seconds: 0.35,
    loudnessDb: -27,
    reverbLevel: 0.3,
    createLayers: (random) => [
      createLayer(0, 1, createKnock(random, OAK, 340, 0.06)),
      createLayer(0.01, 0.8, createWhoosh(random, 0.2, [4200, 2600, 1700], 8)),
    ],
  },
  throw: {
    seconds: 0.32,
    loudnessDb: -30,
    reverbLevel: 0.2,
    createLayers: (random) => [createWhoosh(random, 0.22, [450, 1300, 700], 2.5)],
  },
  'stone-landing': {
    seconds: 0.55,
    loudnessDb: -27,
    reverbLevel: 0.8,
    createLayers: (random) =>
      [0, 0.13, 0.22, 0.28].map((time, i) =>
        createLayer(time, 0.62 ** i, createKnock(random, STONE, random(480, 620), 0.05)),
      ),
  },
  ignite: {
    seconds: 0.7,
    loudnessDb: -25,
    createLayers: (random) => [
      createLayer(0, 0.6, createThump(random, 72, 0.2)),
      createLayer(0, 1, createFlame(random, 0.58)),
    ],
  },
  'wall-break': {
    seconds: 1.1,
    loudnessDb: -20,
    createLayers: (random) => [
      createLayer(0, 1, createThump(random, 58, 0.45)),
      createLayer(0, 0.8, createKnock(random, STONE, 150, 0.15)),
      createLayer(
        0.05,
        0.8,
        createClatter(random, 20, 0.7, () => createKnock(random, STONE, random(140, 620), 0.07)),
      ),
      createLayer(0.1, 0.3, createGrit(random, 0.85, 1200)),
    ],
  },
  'monster-step': {
    seconds: 0.32,
    loudnessDb: -29,
    reverbLevel: 0.35,
    variantCount: 3,
    createLayers: (random) => [
      createLayer(0, 1, createThump(random, random(72, 90), 0.14)),
      createLayer(0, 0.6, createKnock(random, STONE, random(140, 175), 0.05)),
      createLayer(0.03, 0.3, applyLowpass(createGrit(random, 0.16, 1400), 2400)),
    ],
  },
  'wind-up': {
    seconds: 0.65,
    loudnessDb: -24,
    // Two rising tones a tritone apart, which no other sound resembles.
    createLayers: (random) => [
      createLayer(0, 0.5, createThump(random, 70, 0.12)),
      createLayer(0, 0.6, createWhoosh(random, 0.5, [300, 700, 1900], 5)),
      ...[1, Math.SQRT2].map((ratio) =>
        createLayer(
          0,
          0.6,
          applyEnvelope(
            applyLowpass(
              createPulseTrain(random, 0.45, [110 * ratio, 130 * ratio, 200 * ratio], 0.02),
              [400, 1600],
            ),
            [0.2, 0.4, 0.7, 1, 1, 0],
          ),
        ),
      ),
    ],
  },
  undo: {
    seconds: 0.3,
    loudnessDb: -32,
    reverbLevel: 0.15,
    // Time-reversed, so it swells and then stops.
    createLayers: (random) => [
      createLayer(0, 1, createWhoosh(random, 0.2, [600, 2400], 4).toReversed()),
      createLayer(
        0,
        0.6,
        applyEnvelope(createRub(random, GLASS, 740, 0.05).subarray(0, 4400), [0, 0.3, 1, 0]),
      ),
    ],
  },
} satisfies SoundDefinitions;
