import { MathUtils } from 'three';
import type { Rgb } from '../../../../assets/lighting-presets.ts';
import type { AtlasSpriteName } from '../../../../assets/sprites/atlas.ts';
import { getParabolicPulse } from '../../animation/parabolic-pulse.ts';
import {
  createSpriteTransform,
  drawAtlasSprite,
  type SpriteStyle,
} from '../../sprites/atlas-sprite.ts';
import { BLOOD } from '../colors.ts';
import {
  type BillboardPlane,
  type EffectFunction,
  easeOutCubic,
  hashToUnit,
  limitToInterval,
  PLAYER_PLANE,
  type Vec2,
} from '../effect-function.ts';
import { forEachLoopingParticle } from '../looping-particles.ts';
import { addEffectLight } from './lights.ts';
import { offsetPlane } from './planes.ts';
import { getFadeEnvelope } from './trails.ts';

const { smoothstep } = MathUtils;

/** An icon flashes as it appears, glows, and fades to smoke. */
const getIconStyle = (color: Rgb, t: number): SpriteStyle => ({
  color,
  heat: getFadeEnvelope(t) * (1.45 - 0.4 * smoothstep(t, 0.08, 0.3)),
  density: 2.2,
});

const getIconScale = (t: number): number =>
  0.55 + 0.38 * easeOutCubic(Math.min(1, 4 * t)) + 0.1 * t;

/** An icon that scales up, moves up by `rise` and fades. */
export const createIcon =
  (
    spriteName: AtlasSpriteName,
    plane: BillboardPlane,
    color: Rgb,
    size: number,
    rise = 0,
    angle = 0,
  ): EffectFunction =>
  (frame, t) =>
    drawAtlasSprite(
      frame,
      spriteName,
      plane(frame, [0, rise * t]),
      createSpriteTransform(size * getIconScale(t), angle),
      getIconStyle(color, t),
    );

/** An icon in front of the player, with a cross added after a delay. */
export const createCrossedIcon =
  (spriteName: AtlasSpriteName, color: Rgb, size: number): EffectFunction =>
  (frame, t) => {
    createIcon(spriteName, PLAYER_PLANE, color, size)(frame, t);
    limitToInterval(
      0.15,
      1,
      createIcon('cross', offsetPlane(PLAYER_PLANE, 0.5 * size, -0.4 * size), BLOOD, 0.55 * size),
    )(frame, t);
  };

/** An icon inside a rotating ring of runes, which emits embers. */
export const createSpellIcon =
  (spriteName: AtlasSpriteName, plane: BillboardPlane, color: Rgb, size: number): EffectFunction =>
  (frame, t) => {
    const ringTransform = createSpriteTransform(
      size * (1.15 - 0.15 * easeOutCubic(Math.min(1, 3 * t))),
      -1.1 * t,
    );
    drawAtlasSprite(frame, 'ring', plane(frame, [0, 0]), ringTransform, {
      ...getIconStyle(color, t),
      density: 1.1,
    });
    createIcon(spriteName, plane, color, 0.8 * size)(frame, t);
    addEffectLight(frame, plane(frame, [0, 0]), color, 11 * getFadeEnvelope(t));
    forEachLoopingParticle(14, 1.5 * t, (age, particleId) => {
      const radius = size * (0.85 + 0.3 * age);
      const point: Vec2 = [
        radius * Math.cos(2.4 * particleId),
        radius * Math.sin(2.4 * particleId) + 0.08 * age * age,
      ];
      frame.sprites.addSprite(
        'glint',
        plane(frame, point),
        0.022 * getParabolicPulse(age),
        color,
        2 * getFadeEnvelope(t),
      );
    });
  };

/** Four quads that tile a sprite and meet off-center. */
const SHARDS: readonly (readonly [Vec2, Vec2, Vec2, Vec2])[] = [
  [
    [-1, -1],
    [-0.3, -1],
    [0.1, 0.05],
    [-1, 0.35],
  ],
  [
    [1, -1],
    [1, -0.4],
    [0.1, 0.05],
    [-0.3, -1],
  ],
  [
    [1, 1],
    [-0.25, 1],
    [0.1, 0.05],
    [1, -0.4],
  ],
  [
    [-1, 1],
    [-1, 0.35],
    [0.1, 0.05],
    [-0.25, 1],
  ],
];

/** An icon that breaks into shards, which separate and fall. */
export const createShatteringIcon =
  (spriteName: AtlasSpriteName, color: Rgb, size: number): EffectFunction =>
  (frame, t) => {
    const separation = smoothstep(t, 0.2, 1.4);
    const gap = size * (0.035 * smoothstep(t, 0.15, 0.2) + 0.4 * separation);
    for (const [i, shard] of SHARDS.entries()) {
      const [[x, y]] = shard;
      const position = PLAYER_PLANE(frame, [
        gap * x,
        gap * y - 2.5 * size * separation * separation,
      ]);
      const transform = createSpriteTransform(size, -x * separation * (0.5 + hashToUnit(i, 9)));
      drawAtlasSprite(frame, spriteName, position, transform, getIconStyle(color, t), shard);
    }
  };
