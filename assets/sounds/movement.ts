import { applyLowpass } from './dsp/filters.ts';
import {
  createClatter,
  createFootstep,
  createGrind,
  createGrit,
  createKnock,
  createRub,
  createThump,
  createWhoosh,
} from './dsp/foley.ts';
import { applyResonator, GLASS, IRON, OAK, STONE } from './dsp/modal-synthesis.ts';
import { createPulseTrain } from './dsp/oscillators.ts';
import type { SoundDefinitions } from './dsp/render.ts';
import { createLayer } from './dsp/signal.ts';

const FOOTSTEP_PITCHES_HZ = [205, 240, 185, 222, 196, 231];

/** Footsteps, wall collisions, doors and level transitions. */
export const MOVEMENT_SOUNDS = {
  step: {
    seconds: 0.32,
    loudnessDb: -31.5,
    reverbLevel: 0.22,
    variantCount: FOOTSTEP_PITCHES_HZ.length,
    createLayers: (random, variantIndex) => [
      createFootstep(random, FOOTSTEP_PITCHES_HZ[variantIndex] ?? 0),
    ],
  },
  turn: {
    seconds: 0.25,
    loudnessDb: -39,
    reverbLevel: 0.2,
    variantCount: 2,
    createLayers: (random) => [
      createLayer(0, 1, createWhoosh(random, 0.17, [700, 1300, 800], 1.2)),
      createLayer(0, 0.6, applyLowpass(createGrit(random, 0.16, 1800), 2500)),
    ],
  },
  thud: {
    seconds: 0.45,
    loudnessDb: -25,
    createLayers: (random) => [
      createLayer(0, 1, createThump(random, 80, 0.22)),
      createLayer(0, 0.8, createKnock(random, STONE, 135, 0.09)),
      createLayer(0, 0.8, createKnock(random, STONE, 330, 0.05)),
      createLayer(0.04, 0.08, createGrit(random, 0.25, 200)),
    ],
  },
  rattle: {
    seconds: 0.55,
    loudnessDb: -25,
    createLayers: (random) =>
      [0, 0.12, 0.21].flatMap((time, i) => [
        createLayer(time, 1 - 0.25 * i, createKnock(random, OAK, random(110, 130), 0.13)),
        createLayer(
          time + 0.012,
          0.7 - 0.15 * i,
          createClatter(random, 3, 0.06, () => createKnock(random, IRON, random(560, 760), 0.07)),
        ),
      ]),
  },
  unlock: {
    seconds: 0.95,
    loudnessDb: -22,
    createLayers: (random) => [
      // The key turns and the bolt slides.
      createLayer(
        0,
        0.5,
        applyResonator(createPulseTrain(random, 0.08, 45, 0.3), IRON, 1150, 0.04),
      ),
      createLayer(0.1, 1, createKnock(random, IRON, 430, 0.12)),
      createLayer(0.1, 0.5, createKnock(random, OAK, 150, 0.1)),
      // The door rises on its chain and hits the lintel.
      createLayer(0.16, 0.7, createGrind(random, 0.52, 105)),
      createLayer(
        0.2,
        0.35,
        applyResonator(createPulseTrain(random, 0.44, [16, 30], 0.2), IRON, 610, 0.06),
      ),
      createLayer(0.64, 0.8, createThump(random, 70, 0.22)),
      createLayer(0.64, 0.5, createKnock(random, OAK, 98, 0.18)),
    ],
  },
  secret: {
    seconds: 1.1,
    loudnessDb: -23,
    createLayers: (random) => [
      createLayer(0, 0.4, createKnock(random, STONE, 190, 0.07)),
      createLayer(0.08, 1, createGrind(random, 0.69, 125)),
      createLayer(0.7, 0.7, createThump(random, 62, 0.25)),
      createLayer(0.72, 0.15, createGrit(random, 0.3, 300)),
    ],
  },
  stairs: {
    seconds: 0.9,
    loudnessDb: -27,
    reverbLevel: 0.9,
    createLayers: (random) =>
      [230, 200, 245, 210].map((pitch, i) =>
        createLayer(0.16 * i, 1 - 0.2 * i, createFootstep(random, pitch)),
      ),
  },
  fall: {
    seconds: 1.1,
    loudnessDb: -21,
    createLayers: (random) => [
      createLayer(
        0,
        0.5,
        createClatter(random, 7, 0.2, () => createKnock(random, STONE, random(220, 600), 0.04)),
      ),
      createLayer(0.05, 0.45, createWhoosh(random, 0.65, [1500, 800, 300], 2.5)),
      createLayer(0.55, 1, createThump(random, 75, 0.35)),
      createLayer(
        0.58,
        0.35,
        createClatter(random, 6, 0.3, () => createKnock(random, STONE, random(300, 750), 0.03)),
      ),
    ],
  },
  warp: {
    seconds: 0.85,
    loudnessDb: -23,
    reverbLevel: 1,
    createLayers: (random) => [
      createLayer(0, 0.45, createWhoosh(random, 0.7, [250, 700, 2600, 500], 7)),
      ...[587, 831, 1245].map((pitch) =>
        createLayer(0, 0.35, createRub(random, GLASS, pitch, 0.35)),
      ),
      createLayer(0.34, 0.6, createThump(random, 65, 0.3)),
    ],
  },
} satisfies SoundDefinitions;
