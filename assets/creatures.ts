// One entry per creature. Its model builder is the file of the same name in models/creatures.

import { applyHighpass } from './sounds/dsp/filters.ts';
import {
  createBubble,
  createClatter,
  createCoinClatter,
  createFlame,
  createGrind,
  createKnock,
  createWhoosh,
} from './sounds/dsp/foley.ts';
import { OAK, STONE } from './sounds/dsp/modal-synthesis.ts';
import { createWhiteNoise, type RandomRange } from './sounds/dsp/oscillators.ts';
import { type AudioSignal, applyDecay, applyTremolo, createLayer } from './sounds/dsp/signal.ts';
import { createMonsterIcon, type IconDefinition } from './theme/icons.ts';

/** Synthesizes one vocalization. The pitch glides through `pitchRatios` times the base pitch. */
export type VocalSynth = (seconds: number, pitchRatios: number[]) => AudioSignal;

export interface CreatureDefinition {
  /** Floor shadow radius, target height for attack effects, and map icon. */
  readonly appearance: {
    readonly shadowRadius: number;
    readonly centerHeight: number;
    readonly icon: IconDefinition;
  };
  /** The voice's fundamental frequency and first formant. */
  readonly voiceHz: readonly [pitch: number, formant: number];
  readonly jitter: number;
  /** Returns the layers of the sound played on an encounter. Maximum duration: 1 s. */
  createCallLayers(synthesizeCry: VocalSynth, random: RandomRange): AudioSignal[];
}

export const CREATURES = {
  kobold: {
    appearance: { shadowRadius: 0.29, centerHeight: 0.34, icon: createMonsterIcon('lizardman') },
    // Yaps.
    voiceHz: [430, 1050],
    jitter: 0.08,
    createCallLayers: (synthesizeCry) =>
      [0, 0.15, 0.29, 0.52].map((time) =>
        createLayer(time, 1, synthesizeCry(0.08 + time / 5, [0.9, 1.4, 1])),
      ),
  },
  orc: {
    appearance: { shadowRadius: 0.36, centerHeight: 0.5, icon: createMonsterIcon('orc-head') },
    // Grunts, then gives a war cry.
    voiceHz: [125, 620],
    jitter: 0.22,
    createCallLayers: (synthesizeCry) => [
      createLayer(0, 0.7, synthesizeCry(0.16, [1, 0.7])),
      createLayer(0.22, 1, synthesizeCry(0.55, [0.9, 1.4, 1.3, 0.8])),
    ],
  },
  wolf: {
    appearance: { shadowRadius: 0.42, centerHeight: 0.38, icon: createMonsterIcon('wolf-head') },
    // Snarls into a howl.
    voiceHz: [390, 480],
    jitter: 0.004,
    createCallLayers: (synthesizeCry) => [
      createLayer(0, 0.6, applyTremolo(synthesizeCry(0.25, [0.2, 0.26]), 30, 0.8)),
      createLayer(0.12, 1, synthesizeCry(0.85, [0.75, 1.2, 1.28, 1.25, 1.2, 0.95])),
    ],
  },
  goblin: {
    appearance: { shadowRadius: 0.31, centerHeight: 0.37, icon: createMonsterIcon('goblin-head') },
    // Cackles.
    voiceHz: [290, 820],
    jitter: 0.05,
    createCallLayers: (synthesizeCry) =>
      [1.5, 1.45, 1.3, 1.2, 1.05, 0.95, 0.85].map((ratio, i) =>
        createLayer(0.105 * i, 1 - 0.07 * i, synthesizeCry(0.085, [ratio, 0.85 * ratio])),
      ),
  },
  ogre: {
    appearance: { shadowRadius: 0.46, centerHeight: 0.62, icon: createMonsterIcon('ogre') },
    // Laughs slowly, and drops its club on the floor.
    voiceHz: [88, 400],
    jitter: 0.07,
    createCallLayers: (synthesizeCry, random) => [
      ...[0, 0.24, 0.48].map((time) =>
        createLayer(time, 1, synthesizeCry(0.2, [1.3 - time / 2, 0.8])),
      ),
      createLayer(0.72, 1, createKnock(random, OAK, 95, 0.2)),
    ],
  },
  troll: {
    appearance: { shadowRadius: 0.46, centerHeight: 0.6, icon: createMonsterIcon('troll') },
    // Gurgles.
    voiceHz: [68, 330],
    jitter: 0.3,
    createCallLayers: (synthesizeCry, random) => [
      createLayer(0, 1, applyTremolo(synthesizeCry(0.9, [0.8, 1.2, 0.9, 1.3, 0.7]), 11, 0.8)),
      createLayer(
        0.1,
        0.5,
        createClatter(random, 12, 0.7, () => createBubble(random(140, 380), 0.07)),
      ),
    ],
  },
  bear: {
    appearance: { shadowRadius: 0.46, centerHeight: 0.6, icon: createMonsterIcon('bear-head') },
    // Huffs, and roars.
    voiceHz: [105, 500],
    jitter: 0.45,
    createCallLayers: (synthesizeCry, random) => [
      createLayer(0, 0.5, createWhoosh(random, 0.16, [700, 400], 1.5)),
      createLayer(0.16, 1, applyTremolo(synthesizeCry(0.8, [0.7, 1.3, 1.2, 1, 0.5]), 27, 0.6)),
    ],
  },
  minotaur: {
    appearance: { shadowRadius: 0.44, centerHeight: 0.66, icon: createMonsterIcon('minotaur') },
    // Snorts, stamps and bellows.
    voiceHz: [112, 360],
    jitter: 0.02,
    createCallLayers: (synthesizeCry, random) => [
      createLayer(0, 0.7, applyTremolo(createWhoosh(random, 0.2, [1700, 900], 2), 45, 0.7)),
      createLayer(0.18, 0.9, createKnock(random, STONE, 170, 0.07)),
      createLayer(0.26, 1, synthesizeCry(0.72, [0.7, 1, 1.45, 1.5, 1.1])),
    ],
  },
  gargoyle: {
    appearance: { shadowRadius: 0.46, centerHeight: 0.62, icon: createMonsterIcon('gargoyle') },
    // Grinds awake, and screeches.
    voiceHz: [610, 1500],
    jitter: 0.16,
    createCallLayers: (synthesizeCry, random) => [
      createLayer(0, 0.9, createGrind(random, 0.5, 150)),
      createLayer(0.35, 1, synthesizeCry(0.55, [0.8, 1.3, 1.2, 0.9])),
    ],
  },
  chimera: {
    appearance: { shadowRadius: 0.56, centerHeight: 0.55, icon: createMonsterIcon('lion') },
    // The lion, the goat and the serpent, one over another.
    voiceHz: [135, 680],
    jitter: 0.2,
    createCallLayers: (synthesizeCry, random) => [
      createLayer(0, 1, synthesizeCry(0.55, [0.6, 1, 0.5])),
      createLayer(0.3, 0.8, applyTremolo(synthesizeCry(0.45, [2.7, 2.9, 2.5]), 13, 0.9)),
      createLayer(0.5, 0.6, createWhoosh(random, 0.5, [4200, 5400], 3)),
    ],
  },
  balrog: {
    appearance: { shadowRadius: 0.6, centerHeight: 0.68, icon: createMonsterIcon('ifrit') },
    // Cracks its whip, and speaks in two pitches out of the fire.
    voiceHz: [52, 290],
    jitter: 0.1,
    createCallLayers: (synthesizeCry, random) => [
      createLayer(0, 1, applyDecay(applyHighpass(createWhiteNoise(random, 0.05), 1200), 0.001)),
      ...[1, 1.41].map((ratio) =>
        createLayer(0.08, 0.7, synthesizeCry(0.9, [ratio, 1.2 * ratio, 0.8 * ratio])),
      ),
      createLayer(0.05, 0.5, createFlame(random, 0.95)),
    ],
  },
  dragon: {
    appearance: { shadowRadius: 0.7, centerHeight: 0.62, icon: createMonsterIcon('dragon-head') },
    // A shriek over a roar, on a gale of breath.
    voiceHz: [74, 560],
    jitter: 0.35,
    createCallLayers: (synthesizeCry, random) => [
      createLayer(0, 1, applyTremolo(synthesizeCry(1, [0.7, 1.3, 1.2, 0.6]), 19, 0.5)),
      createLayer(0.05, 0.8, synthesizeCry(0.85, [3.5, 6.5, 6, 3])),
      createLayer(0, 0.6, createWhoosh(random, 1, [700, 2400, 900], 1.2)),
    ],
  },
  vendor: {
    appearance: { shadowRadius: 0.42, centerHeight: 0.56, icon: { id: 'shop', color: '#8ff0d0' } },
    // Hums a question, and shakes the purse.
    voiceHz: [150, 430],
    jitter: 0.01,
    createCallLayers: (synthesizeCry, random) => [
      createLayer(0, 0.8, synthesizeCry(0.16, [1, 0.92])),
      createLayer(0.2, 1, synthesizeCry(0.32, [0.95, 1.1, 1.45])),
      createLayer(0.5, 0.5, createCoinClatter(random, 7, 0.3)),
    ],
  },
} satisfies Record<string, CreatureDefinition>;

/** Appearance data only. The client imports it with `?computed`, so it downloads no DSP code. */
export default Object.fromEntries(
  Object.entries(CREATURES).map(([name, { appearance }]) => [name, appearance]),
);
