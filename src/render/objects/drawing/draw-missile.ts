import { MathUtils } from 'three';
import type { Rgb } from '../../../../assets/lighting-presets.ts';
import type { Missile } from '../../../core/engine/action-events.ts';
import { getDistance } from '../../../core/grid/direction.ts';
import { getParabolicPulse } from '../../animation/parabolic-pulse.ts';
import { toYaw } from '../../animation/scene-state.ts';
import { AZURE, FIRE, GOLD, SILK, STEEL } from '../../effects/colors.ts';
import { addEffectLight } from '../../effects/primitives/lights.ts';
import type { FrameContext } from '../../entities/frame-context.ts';
import { createSpriteTransform, drawAtlasSprite } from '../../sprites/atlas-sprite.ts';
import type { Vec3 } from '../../sprites/sprite-renderer.ts';
import type { MissileFlight } from '../state/object-scene.ts';
import { getObjectAppearance } from './appearances.ts';
import { drawParts } from './draw-parts.ts';

export const MISSILE_COLORS: Readonly<Record<Missile, Rgb>> = {
  stone: STEEL,
  'fire-flask': FIRE,
  dart: GOLD,
  arrow: GOLD,
  web: SILK,
  hook: STEEL,
  rune: AZURE,
};
const FLIGHT_HEIGHT = 0.42;
const THROW_ARC_HEIGHT = 0.14;
const MISSILE_LIGHT: Rgb = [0.8, 0.74, 0.66];
/** The length of the trail, as a fraction of the flight. */
const TRAIL_FRACTION = 0.5;
/** A nearer missile would fill the view. */
const MIN_DISTANCE = 0.45;

export function getFlightPoint({ missile, from, to }: MissileFlight, progress: number): Vec3 {
  const isThrown = missile === 'stone' || missile === 'fire-flask';
  return {
    x: MathUtils.lerp(from.x, to.x, progress),
    y: MathUtils.lerp(from.y, to.y, progress),
    z: FLIGHT_HEIGHT + (isThrown ? THROW_ARC_HEIGHT * getParabolicPulse(progress) : 0),
  };
}

export function drawMissile(frame: FrameContext, flight: MissileFlight): void {
  const { missile, heading, progress } = flight;
  const color = MISSILE_COLORS[missile];
  const position = getFlightPoint(flight, progress);
  // A hook's trail is its rope.
  const tailProgress = missile === 'hook' ? 0 : Math.max(0, progress - TRAIL_FRACTION);
  frame.sprites.addStreak(getFlightPoint(flight, tailProgress), position, 0.018, color, 1.6);
  if (missile === 'fire-flask' || missile === 'rune') addEffectLight(frame, position, color, 9);
  if (getDistance(frame.eye, position) < MIN_DISTANCE) return;
  const parts = getObjectAppearance(missile)?.parts;
  if (parts) drawParts(frame, parts, { ...position, facing: toYaw(heading), light: MISSILE_LIGHT });
  else {
    const transform = createSpriteTransform(0.18, 5 * progress);
    const style = { color, heat: 1.3, density: 1.2 };
    drawAtlasSprite(frame, missile === 'web' ? 'web' : 'ring', position, transform, style);
  }
}
