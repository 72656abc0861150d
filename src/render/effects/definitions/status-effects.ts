import type { Rgb } from '../../../../assets/lighting-presets.ts';
import type { AtlasSpriteName } from '../../../../assets/sprites/atlas.ts';
import type { EffectDefinition } from '../../../presentation/effect-definition.ts';
import { BLOOD, GOLD, GREEN, VIOLET, WATER } from '../colors.ts';
import { type EffectFunction, limitToInterval, PLAYER_PLANE } from '../effect-function.ts';
import { createIcon, createShatteringIcon, createSpellIcon } from '../primitives/icons.ts';
import { createStars } from '../primitives/particle-presets.ts';
import { offsetPlane } from '../primitives/planes.ts';

const createCurseEffect = (
  spriteName: AtlasSpriteName,
  ...extraLayers: EffectFunction[]
): EffectDefinition => ({
  durationMs: 650,
  layers: [createSpellIcon(spriteName, PLAYER_PLANE, VIOLET, 0.21), ...extraLayers],
  layerDurationMs: 1400,
  flash: [0.1, 0, 0.45],
});

const createBlessingEffect = (spriteName: AtlasSpriteName, color: Rgb): EffectDefinition => ({
  durationMs: 400,
  layers: [createSpellIcon(spriteName, PLAYER_PLANE, color, 0.18)],
  layerDurationMs: 1000,
});

/** Non-blocking. Each stat has its own screen position `x`, because several can change at once. */
function createStatEffects(
  spriteName: AtlasSpriteName,
  color: Rgb,
  x: number,
): Record<'gained' | 'lost', EffectDefinition> {
  const createChangeEffect = (arrowColor: Rgb, rise: number, angle: number): EffectDefinition => ({
    durationMs: 0,
    layers: [
      createIcon(spriteName, offsetPlane(PLAYER_PLANE, x - 0.03, 0.14), color, 0.07, rise),
      createIcon(
        'chevrons',
        offsetPlane(PLAYER_PLANE, x + 0.055, 0.14),
        arrowColor,
        0.042,
        1.3 * rise,
        angle,
      ),
    ],
    layerDurationMs: 1200,
  });
  return {
    gained: createChangeEffect(GREEN, 0.06, 0),
    lost: createChangeEffect(BLOOD, -0.06, Math.PI),
  };
}

const strength = createStatEffects('arm', [1, 0.45, 0.35], -0.2);
const intelligence = createStatEffects('brain', [0.4, 0.65, 1], 0);
const dexterity = createStatEffects('runner', [0.6, 0.95, 0.45], 0.2);

export const STATUS_EFFECTS = {
  lethargy: createCurseEffect('hourglass'),
  leech: createCurseEffect(
    'leech',
    limitToInterval(
      0.15,
      1,
      createIcon('coins', offsetPlane(PLAYER_PLANE, 0.075, -0.1), GOLD, 0.06, 0.08),
    ),
  ),
  forgetfulness: createCurseEffect('brain'),
  leeched: {
    durationMs: 0,
    layers: [createIcon('coins', offsetPlane(PLAYER_PLANE, -0.18, -0.15), VIOLET, 0.04, -0.1)],
    layerDurationMs: 700,
  },
  'blindness-cured': createBlessingEffect('eye', GOLD),
  'stuck-book-cured': {
    durationMs: 400,
    layers: [createShatteringIcon('book', WATER, 0.15), createStars(PLAYER_PLANE, WATER)],
    layerDurationMs: 1000,
  },
  transformed: createBlessingEffect('twins', WATER),
  'strength-gained': strength.gained,
  'strength-lost': strength.lost,
  'intelligence-gained': intelligence.gained,
  'intelligence-lost': intelligence.lost,
  'dexterity-gained': dexterity.gained,
  'dexterity-lost': dexterity.lost,
} satisfies Record<string, EffectDefinition>;
