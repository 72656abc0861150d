import type { EntityKind } from '../../../core/world/entity-kinds.ts';
import type { EffectDefinition } from '../../../presentation/effect-definition.ts';
import { FIRE, GOLD, GREEN, POISON, STEEL, VIOLET, WATER, WHITE } from '../colors.ts';
import {
  createBurst,
  type EffectFunction,
  limitToInterval,
  PLAYER_PLANE,
} from '../effect-function.ts';
import { createCrossedIcon, createSpellIcon } from '../primitives/icons.ts';
import { createFlames, createStars, drawDust } from '../primitives/particle-presets.ts';
import { TARGET_PLANE } from '../primitives/planes.ts';
import { createSmoke } from '../primitives/puffs.ts';
import {
  createFlare,
  createHalo,
  createItemTransfer,
  createLampBeam,
} from '../primitives/trails.ts';

/** A chest or book opens, plays `layers`, and sinks into the floor. */
const createOpenEffect = (durationMs: number, ...layers: EffectFunction[]): EffectDefinition => ({
  durationMs,
  clip: ['open'],
  handClips: { right: 'reach' },
  sinkStart: 0.8,
  layers: [...layers, limitToInterval(0.55, 1, drawDust)],
  layerDurationMs: 1.35 * durationMs,
});

export const ITEM_EFFECTS = {
  'chest-gold': createOpenEffect(850, limitToInterval(0.2, 0.8, createStars(TARGET_PLANE, GOLD))),
  'chest-explosion': {
    durationMs: 300,
    clip: ['spring', 0, 0.45],
    layers: [limitToInterval(0.7, 1, createHalo(TARGET_PLANE, FIRE, 0.3))],
  },
  blast: {
    durationMs: 380,
    layers: createFlames(0.35),
    layerDurationMs: 850,
    flash: [0.6, 0.22, 0.04],
    handClips: { left: 'hurt', right: 'hurt' },
    lungeDistance: -0.1,
    shakeAmplitude: 0.05,
  },
  'chest-gas': {
    ...createOpenEffect(
      950,
      limitToInterval(
        0.15,
        1,
        createSmoke(TARGET_PLANE, {
          color: POISON,
          count: 7,
          radius: 0.32,
          fallDistance: -0.25,
          size: 0.16,
        }),
      ),
    ),
    clip: ['spring'],
    flash: [0, 0.4, 0],
  },
  read: createOpenEffect(1000, limitToInterval(0.2, 0.8, createStars(TARGET_PLANE, WATER))),
  'read-flash': createOpenEffect(
    1000,
    limitToInterval(0.15, 0.5, createHalo(TARGET_PLANE, WHITE, 0.32)),
    limitToInterval(0.4, 1, createCrossedIcon('eye', STEEL, 0.17)),
  ),
  'read-glue': createOpenEffect(
    1000,
    limitToInterval(0.4, 1, createSpellIcon('book', PLAYER_PLANE, GREEN, 0.18)),
  ),
  drink: {
    durationMs: 420,
    layers: [
      createBurst('glint', TARGET_PLANE, { color: WATER, count: 26, radius: 0.3, size: 0.025 }),
    ],
    layerDurationMs: 700,
    tint: [0.2, 0.5, 0.7],
    duckDepth: 0.1,
  },
  gaze: {
    durationMs: 600,
    layers: [createHalo(TARGET_PLANE, [0.4, 0.25, 0.6], 0.26), createStars(TARGET_PLANE, VIOLET)],
    layerDurationMs: 1100,
    flash: [0.08, 0.03, 0.2],
    tint: [0.6, 0.4, 1],
  },
  flare: {
    durationMs: 800,
    layers: [createFlare([1, 0.4, 0.3])],
    layerDurationMs: 1100,
    flash: [0.3, 0.12, 0.08],
    handClips: { left: 'reach' },
  },
  lamp: {
    durationMs: 450,
    layers: [createLampBeam(GOLD)],
    layerDurationMs: 850,
    handClips: { right: 'reach' },
  },
  daylight: { durationMs: 700, flash: [1.6, 1.6, 1.4] },
  purchase: { durationMs: 0, layers: [createStars(PLAYER_PLANE, GOLD)], layerDurationMs: 600 },
} satisfies Record<string, EffectDefinition>;

/** For a treasure that is sold or given as a bribe. */
export const createGiveEffect = (entityKind: EntityKind): EffectDefinition => ({
  durationMs: 520,
  clip: ['nod'],
  layers: [
    createItemTransfer(entityKind),
    limitToInterval(0.5, 1, createStars(TARGET_PLANE, GOLD)),
  ],
  layerDurationMs: 850,
  persistentLayer: null,
});
