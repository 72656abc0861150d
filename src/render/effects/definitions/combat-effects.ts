import { IMPACT_FRACTION } from '../../../../assets/models/animation/clip.ts';
import { type EffectDefinition, HIT_STOP_MS } from '../../../presentation/effect-definition.ts';
import { BLOOD, GOLD, MISS_TRAIL, STEEL } from '../colors.ts';
import { limitToInterval, PLAYER_PLANE } from '../effect-function.ts';
import { createCrossedIcon, createIcon, createShatteringIcon } from '../primitives/icons.ts';
import { createImpact, createSparks, drawDust } from '../primitives/particle-presets.ts';
import { TARGET_PLANE } from '../primitives/planes.ts';
import { createSlash } from '../primitives/trails.ts';

export const CLAW_SLASHES = [-0.09, 0, 0.09].map((x) =>
  createSlash(PLAYER_PLANE, [x - 0.2, 0.24], [x + 0.17, -0.22], BLOOD, 0.015),
);

/** The `attack` effect plays its clip up to the impact. `wound` or `parry` plays the remainder. */
const FOLLOW_THROUGH = ['attack', IMPACT_FRACTION, 1] as const;

const SWING = { handClips: { right: 'attack' }, windUpMs: 170, lungeDistance: 0.16 } as const;

export const COMBAT_EFFECTS = {
  challenge: { durationMs: 620, clip: ['roar'] },
  hit: {
    ...SWING,
    durationMs: 360,
    hitStopMs: HIT_STOP_MS,
    clip: ['hurt', 0.08, 1],
    knockbackDistance: 0.2,
    shakeAmplitude: 0.016,
    layers: [
      createSlash(TARGET_PLANE, [0.26, 0.22], [-0.24, -0.2], STEEL, 0.03),
      createImpact(TARGET_PLANE, GOLD, 0.36),
    ],
    tint: [1.5, 0.3, 0.2],
  },
  miss: {
    ...SWING,
    durationMs: 300,
    clip: ['dodge'],
    layers: [createSlash(TARGET_PLANE, [-0.03, 0.28], [-0.36, -0.2], MISS_TRAIL, 0.022)],
  },
  attack: { durationMs: 380, clip: ['attack', 0, IMPACT_FRACTION] },
  evaded: {
    durationMs: 560,
    clip: ['attack'],
    layers: [
      limitToInterval(
        0.5,
        1,
        createSlash(PLAYER_PLANE, [-0.4, 0.24], [0.4, 0.16], MISS_TRAIL, 0.022),
      ),
    ],
    duckDepth: 0.13,
  },
  wound: {
    durationMs: 320,
    hitStopMs: HIT_STOP_MS,
    handClips: { left: 'hurt', right: 'hurt' },
    lungeDistance: -0.09,
    clip: FOLLOW_THROUGH,
    layers: CLAW_SLASHES,
    layerDurationMs: 450,
    flash: [1.1, 0, 0],
    shakeAmplitude: 0.03,
  },
  parry: {
    durationMs: 320,
    hitStopMs: HIT_STOP_MS,
    handClips: { right: 'dodge' },
    lungeDistance: -0.04,
    clip: FOLLOW_THROUGH,
    layers: [
      createIcon('shield', PLAYER_PLANE, STEEL, 0.14),
      createImpact(PLAYER_PLANE, STEEL, 0.3),
    ],
    layerDurationMs: 520,
    shakeAmplitude: 0.008,
  },
  'weapon-broke': {
    durationMs: 420,
    layers: [createShatteringIcon('sword', STEEL, 0.16), createSparks(PLAYER_PLANE, GOLD)],
    layerDurationMs: 900,
  },
  'armour-broke': {
    durationMs: 420,
    layers: [createShatteringIcon('shield', STEEL, 0.15), createSparks(PLAYER_PLANE, GOLD)],
    layerDurationMs: 900,
  },
  death: {
    durationMs: 1050,
    clip: ['die'],
    sinkStart: 0.82,
    layers: [limitToInterval(0.45, 1, drawDust)],
    layerDurationMs: 1400,
    persistentLayer: null,
  },
  refusal: {
    durationMs: 420,
    clip: ['struggle'],
    layers: [createCrossedIcon('coins', GOLD, 0.12)],
    layerDurationMs: 700,
  },
} satisfies Record<string, EffectDefinition>;
