import { applyBandpass, applyLowpass } from './dsp/filters.ts';
import { createBubble, createClatter, createKnock, createRub, createWhoosh } from './dsp/foley.ts';
import { createImpulseResponse, GLASS, IRON, OAK } from './dsp/modal-synthesis.ts';
import { createCrackle, createWhiteNoise, type RandomRange } from './dsp/oscillators.ts';
import { LOOP_CROSSFADE_SECONDS, type SoundDefinition } from './dsp/render.ts';
import { type AudioSignal, applyEnvelope, applyTremolo, createLayer } from './dsp/signal.ts';

/**
 * 1.28 s is a whole number of MP3 frames, and of samples at 44.1 and 48 kHz. Both ends of a loop
 * whose length is a multiple of it are encoded and resampled identically.
 */
const LOOP_UNIT_SECONDS = 1.28;

const defineLoop = (
  unitCount: number,
  loudnessDb: number,
  reverbLevel: number,
  createLayers: (random: RandomRange, seconds: number) => AudioSignal[],
): SoundDefinition => ({
  seconds: unitCount * LOOP_UNIT_SECONDS,
  loudnessDb,
  reverbLevel,
  createLayers: (random) =>
    createLayers(random, unitCount * LOOP_UNIT_SECONDS + LOOP_CROSSFADE_SECONDS),
});

const createRandomCurve = (
  random: RandomRange,
  pointCount: number,
  min: number,
  max: number,
): number[] => Array.from({ length: pointCount }, () => random(min, max));

/** Band-passed noise whose frequency and level drift randomly. */
const createWind = (
  random: RandomRange,
  seconds: number,
  frequencyHz: number,
  q: number,
): AudioSignal =>
  applyEnvelope(
    applyBandpass(
      createWhiteNoise(random, seconds),
      createRandomCurve(random, 7, 0.75 * frequencyHz, 1.3 * frequencyHz),
      q,
    ),
    createRandomCurve(random, 9, 0.45, 1),
  );

/** Returns `count` layers at irregular times and random levels. */
const scatterEvents = (
  random: RandomRange,
  seconds: number,
  count: number,
  level: number,
  createEvent: () => AudioSignal,
): AudioSignal[] =>
  Array.from({ length: count }, (_, i) =>
    createLayer((seconds * (i + random(0, 0.8))) / count, level * random(0.3, 1), createEvent()),
  );

/** The non-positional background loop of each environment. */
export const AMBIENT_LOOPS = {
  dungeon: defineLoop(8, -40, 1.2, (random, seconds) => [
    createLayer(0, 1, applyLowpass(createWind(random, seconds, 170, 1.2), 700)),
    createLayer(0, 0.3, createWind(random, seconds, 480, 7)),
    ...scatterEvents(random, seconds, 3, 0.55, () => createBubble(random(700, 1100), 0.04)),
    createLayer(
      5.5,
      0.35,
      createClatter(random, 5, 0.6, () => createImpulseResponse(IRON, random(500, 800), 0.12)),
    ),
  ]),
  crypt: defineLoop(8, -40, 1.6, (random, seconds) => [
    // Narrow noise bands a tritone apart.
    ...[147, 208].map((frequencyHz) =>
      createLayer(
        0,
        0.8,
        applyEnvelope(
          applyBandpass(createWhiteNoise(random, seconds), frequencyHz, 45),
          createRandomCurve(random, 6, 0.4, 1),
        ),
      ),
    ),
    createLayer(0, 0.35, createWind(random, seconds, 620, 16)),
    ...scatterEvents(random, seconds, 3, 0.25, () =>
      createWhoosh(random, 1.3, createRandomCurve(random, 5, 1400, 3000), 5),
    ),
  ]),
  cistern: defineLoop(8, -38, 1.8, (random, seconds) => [
    createLayer(0, 0.5, applyLowpass(createWind(random, seconds, 260, 1), 900)),
    ...scatterEvents(random, seconds, 150, 0.14, () => createBubble(random(350, 1300), 0.035)),
    ...scatterEvents(random, seconds, 10, 0.9, () => createBubble(random(600, 1400), 0.06)),
  ]),
  forge: defineLoop(8, -39, 1, (random, seconds) => [
    // The bellows: four tremolo cycles per loop.
    createLayer(
      0,
      1,
      applyTremolo(
        applyLowpass(createWhiteNoise(random, seconds), 230),
        1 / (2 * LOOP_UNIT_SECONDS),
        0.45,
      ),
    ),
    createLayer(0, 0.2, applyBandpass(createCrackle(random, seconds, 30), 1500)),
    ...[2.2, 2.85, 3.5, 7.6, 8.25].map((time) =>
      createLayer(
        time,
        random(0.45, 0.6),
        applyLowpass(createImpulseResponse(IRON, 392, 0.7), 1600),
      ),
    ),
    createLayer(5, 0.12, createWhoosh(random, 1.6, [3000, 2000], 1.5)),
  ]),
};

/** Loops emitted from a position. `loudnessDb` is the level at zero distance. */
export const POSITIONAL_LOOPS = {
  torch: defineLoop(3, -38, 0.2, (random, seconds) => [
    createLayer(
      0,
      0.4,
      applyEnvelope(
        applyLowpass(createWhiteNoise(random, seconds), 380),
        createRandomCurve(random, 40, 0.4, 1),
      ),
    ),
    createLayer(0, 0.5, applyBandpass(createCrackle(random, seconds, 110), 2600, 0.9)),
    ...scatterEvents(random, seconds, 9, 0.7, () =>
      createKnock(random, OAK, random(700, 1500), 0.012),
    ),
  ]),
  shimmer: defineLoop(3, -41, 1, (random, seconds) =>
    scatterEvents(random, seconds, 34, 1, () =>
      createRub(random, GLASS, [1760, 2349, 2637, 2960, 3520][Math.floor(random(0, 5))] ?? 0, 0.06),
    ),
  ),
};
