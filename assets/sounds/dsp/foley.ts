import { applyBandpass, applyHighpass, applyLowpass } from './filters.ts';
import {
  applyResonator,
  BELL,
  COIN,
  createImpulseResponse,
  IRON,
  type ResonatorModes,
  STONE,
} from './modal-synthesis.ts';
import {
  createCrackle,
  createPulseTrain,
  createSine,
  createWhiteNoise,
  type RandomRange,
} from './oscillators.ts';
import {
  type AudioSignal,
  applyDecay,
  applyEnvelope,
  applyOverdrive,
  createLayer,
  mixSignals,
  type ParameterCurve,
} from './signal.ts';

/** A low impact: a falling sine sweep plus low-passed noise. */
export const createThump = (random: RandomRange, pitch: number, seconds: number): AudioSignal =>
  mixSignals(
    createLayer(
      0,
      1,
      applyOverdrive(applyDecay(createSine(seconds, [1.5 * pitch, 0.9 * pitch, 0.7 * pitch])), 1.6),
    ),
    createLayer(
      0,
      0.9,
      applyDecay(
        applyLowpass(createWhiteNoise(random, seconds), [9 * pitch, 3 * pitch, 2 * pitch]),
      ),
    ),
  );

/** A resonator excited by a 20 ms noise burst, so each call sounds different. */
export const createKnock = (
  random: RandomRange,
  modes: ResonatorModes,
  pitch: number,
  seconds: number,
): AudioSignal =>
  applyResonator(applyDecay(createWhiteNoise(random, 0.02), 0.0005), modes, pitch, seconds);

/** Band-passed noise with a swelling envelope. */
export const createWhoosh = (
  random: RandomRange,
  seconds: number,
  frequencyHz: ParameterCurve,
  q: number,
): AudioSignal =>
  applyEnvelope(
    applyLowpass(applyBandpass(createWhiteNoise(random, seconds), frequencyHz, q), 6000),
    [0, 0.3, 1, 0.5, 0.15, 0],
  );

/** Band-passed crackle whose density falls to a quarter. */
export const createGrit = (random: RandomRange, seconds: number, density: number): AudioSignal =>
  applyEnvelope(
    applyBandpass(createCrackle(random, seconds, [density, density / 4]), 2200),
    [0.6, 1, 0.5, 0.2, 0],
  );

/** Stone dragged over stone. */
export const createGrind = (random: RandomRange, seconds: number, pitch: number): AudioSignal =>
  applyEnvelope(
    mixSignals(
      createLayer(
        0,
        1,
        applyResonator(createPulseTrain(random, seconds, [35, 70, 55], 0.9), STONE, pitch, 0.06),
      ),
      createLayer(
        0,
        0.7,
        applyBandpass(createCrackle(random, seconds, 2500), [5 * pitch, 8 * pitch, 6 * pitch], 1.5),
      ),
      createLayer(0, 0.6, applyLowpass(createWhiteNoise(random, seconds), 1.5 * pitch)),
    ),
    [0, 0.9, 0.7, 1, 0.8, 1, 0.7, 0],
  );

/** Small objects colliding: `tapCount` taps that become sparser and quieter. */
export function createClatter(
  random: RandomRange,
  tapCount: number,
  seconds: number,
  createTap: () => AudioSignal,
): AudioSignal {
  const layers = Array.from({ length: tapCount }, (_, i) => {
    const progress = i === 0 ? 0 : (i + random(-0.4, 0.4)) / tapCount;
    return createLayer(
      seconds * progress ** 1.4,
      random(0.55, 1) * (1 - 0.7 * progress),
      createTap(),
    );
  });
  return mixSignals(...layers);
}

/** Strikes each of `pitches` in turn, `intervalSeconds` apart. */
export const createArpeggio = (
  modes: ResonatorModes,
  pitches: number[],
  intervalSeconds: number,
  seconds: number,
): AudioSignal =>
  mixSignals(
    ...pitches.map((pitch, i) =>
      createLayer(i * intervalSeconds, 1, createImpulseResponse(modes, pitch, seconds)),
    ),
  );

/** A large bell. The high-pass makes the overtones louder than the hum tone, as in a real one. */
export const createBellToll = (pitch: number): AudioSignal =>
  applyHighpass(createImpulseResponse(BELL, pitch, 6), 2 * pitch, 0.4);

/**
 * Source-filter voice: a pulse train plus noise, through four formants. `formantCurveHz` is the
 * first formant.
 */
export function createVoice(
  random: RandomRange,
  seconds: number,
  pitch: ParameterCurve,
  formantCurveHz: number[],
  jitter: number,
): AudioSignal {
  const source = mixSignals(
    createLayer(0, 1, createPulseTrain(random, seconds, pitch, jitter)),
    createLayer(0, 0.06, createWhiteNoise(random, seconds)),
  );
  const createFormant = (ratio: number, level: number): AudioSignal =>
    createLayer(
      0,
      level,
      applyBandpass(
        source,
        formantCurveHz.map((frequencyHz) => frequencyHz * ratio),
        6,
      ),
    );
  return applyLowpass(
    applyOverdrive(
      mixSignals(
        createFormant(0.35, 0.6),
        createFormant(1, 1),
        createFormant(1.9, 0.6),
        createFormant(4.3, 0.25),
      ),
      2,
    ),
    3200,
  );
}

/**
 * A heel strike, then the sole on sand. It is low-passed because it repeats throughout the game.
 */
export function createFootstep(random: RandomRange, pitch: number): AudioSignal {
  const soleDelay = random(0.04, 0.065);
  return applyLowpass(
    mixSignals(
      createLayer(0, 0.55, createThump(random, 0.45 * pitch, 0.07)),
      createLayer(0, 1, createKnock(random, STONE, pitch, 0.03)),
      createLayer(
        0,
        0.35,
        applyDecay(applyBandpass(createWhiteNoise(random, 0.03), 6 * pitch), 0.001),
      ),
      createLayer(
        soleDelay,
        random(0.25, 0.4),
        applyDecay(applyBandpass(createWhiteNoise(random, 0.09), 3 * pitch), 0.008),
      ),
      createLayer(soleDelay - 0.02, 0.2, createGrit(random, 0.11, 1500)),
    ),
    3800,
  );
}

export const createBladeHit = (random: RandomRange): AudioSignal =>
  mixSignals(
    createLayer(0, 0.25, createWhoosh(random, 0.08, [900, 2600], 2)),
    createLayer(0.05, 0.8, createThump(random, 115, 0.2)),
    createLayer(
      0.05,
      0.7,
      applyOverdrive(applyDecay(applyBandpass(createWhiteNoise(random, 0.12), [2200, 700])), 3),
    ),
    createLayer(0.05, 0.35, createImpulseResponse(IRON, 960, 0.4)),
  );

/** A body hitting the floor and settling. Use a lower `pitch` for a heavier body. */
export const createBodyFall = (random: RandomRange, pitch: number): AudioSignal =>
  mixSignals(
    createLayer(0, 1, createThump(random, pitch, 0.28)),
    createLayer(0.15, 0.5, createThump(random, 1.3 * pitch, 0.15)),
    createLayer(0.02, 0.2, createGrit(random, 0.3, 500)),
  );

export const createCoinClatter = (
  random: RandomRange,
  count: number,
  seconds: number,
): AudioSignal =>
  createClatter(random, count, seconds, () =>
    createImpulseResponse(COIN, random(2100, 3900), random(0.08, 0.35)),
  );

/** A rising sine sweep. */
export const createBubble = (pitch: number, seconds: number): AudioSignal =>
  applyDecay(createSine(seconds, [pitch, 2.2 * pitch]), 0.005);

/** A resonator excited by swelling crackle, like rubbed glass. */
export const createRub = (
  random: RandomRange,
  modes: ResonatorModes,
  pitch: number,
  seconds: number,
): AudioSignal =>
  applyResonator(
    applyEnvelope(createCrackle(random, seconds, 3000), [0.1, 0.3, 1]),
    modes,
    pitch,
    0.6,
  );

/** A burst of fire. */
export const createFlame = (random: RandomRange, seconds: number): AudioSignal =>
  mixSignals(
    createLayer(
      0,
      1,
      applyEnvelope(
        applyOverdrive(applyLowpass(createWhiteNoise(random, seconds), [500, 1500, 700, 300]), 3),
        [0, 1, 0.8, 0.4, 0],
      ),
    ),
    createLayer(0, 0.6, createGrit(random, seconds, 300)),
  );

/** A swelling chord of voices that ends at `endPitchRatio` times `pitches`. */
export const createChoir = (
  random: RandomRange,
  seconds: number,
  pitches: number[],
  endPitchRatio: number,
): AudioSignal =>
  applyEnvelope(
    mixSignals(
      ...pitches.map((pitch) =>
        createVoice(random, seconds, [pitch, pitch, endPitchRatio * pitch], [330, 480, 300], 0.01),
      ),
    ),
    [0, 0.8, 1, 0.6, 0],
  );
