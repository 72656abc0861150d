import type { EffectDefinition } from '../../../presentation/effect-definition.ts';
import { FIRE, HELLFIRE, SPECTRAL, WHITE } from '../colors.ts';
import { limitToInterval, PLAYER_PLANE } from '../effect-function.ts';
import { createSpellIcon } from '../primitives/icons.ts';
import { createFlames, createSparks } from '../primitives/particle-presets.ts';
import { TARGET_PLANE } from '../primitives/planes.ts';
import { createHalo, createProjectile } from '../primitives/trails.ts';
import { drawWeb } from '../primitives/web.ts';

const CAST = { handClips: { right: 'reach' }, windUpMs: 110 } as const;

export const SPELL_EFFECTS = {
  web: {
    ...CAST,
    durationMs: 420,
    clip: ['hurt'],
    layers: [drawWeb, createHalo(TARGET_PLANE, [0.4, 0.5, 0.6], 0.06)],
    persistentLayer: drawWeb,
  },
  'web-held': { durationMs: 420, clip: ['struggle'], persistentLayer: drawWeb },
  'web-broke': {
    durationMs: 380,
    clip: ['roar'],
    layers: [createSparks(TARGET_PLANE, WHITE, 0.5)],
    persistentLayer: null,
  },
  fireball: { ...CAST, durationMs: 300, layers: [createProjectile(FIRE)] },
  scorch: {
    durationMs: 440,
    clip: ['hurt'],
    layers: createFlames(0.25),
    layerDurationMs: 700,
    flash: [0.3, 0.1, 0.02],
    knockbackDistance: 0.24,
    shakeAmplitude: 0.02,
    tint: [1, 0.4, 0],
  },
  deathspell: {
    ...CAST,
    durationMs: 700,
    clip: ['struggle'],
    layers: [
      limitToInterval(0, 0.3, createProjectile(SPECTRAL)),
      limitToInterval(0.25, 1, createSpellIcon('skull', TARGET_PLANE, SPECTRAL, 0.215)),
    ],
    layerDurationMs: 950,
  },
  backfire: {
    durationMs: 700,
    layers: [createSpellIcon('skull', PLAYER_PLANE, HELLFIRE, 0.25)],
    layerDurationMs: 1100,
    flash: [0.6, 0, 0],
    shakeAmplitude: 0.03,
  },
} satisfies Record<string, EffectDefinition>;
