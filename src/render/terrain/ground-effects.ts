// The effects of wading, and of a fall into lava or a chasm.

import type { Rgb } from '../../../assets/lighting-presets.ts';
import type { Point } from '../../core/grid/direction.ts';
import type { Hazard } from '../../core/world/ground.ts';
import type { PlayEffect } from '../animation/effect-tween.ts';
import { getParabolicPulse } from '../animation/parabolic-pulse.ts';
import { DUST, FIRE } from '../effects/colors.ts';
import {
  type BillboardPlane,
  type EffectFunction,
  hashToUnit,
} from '../effects/effect-function.ts';
import { getCirclePoint } from '../effects/looping-particles.ts';
import { createFireball, createSmoke } from '../effects/primitives/puffs.ts';
import { WATER_LEVEL } from './liquid-surface.ts';

const DROPLET_COUNT = 14;
const SPRAY: Rgb = [0.55, 0.75, 0.85];

/** Faces the eye, with its origin on the floor of `square`. */
const createGroundPlane =
  ({ x, y }: Point): BillboardPlane =>
  ({ state: { cameraPose } }, [right, up]) => ({
    x: x + right * Math.cos(cameraPose.yaw),
    y: y - right * Math.sin(cameraPose.yaw),
    z: up,
  });

/** Drops that are thrown up to `height`, and fall back. */
const createDroplets =
  (square: Point, color: Rgb, height: number, radius: number): EffectFunction =>
  ({ sprites }, t) => {
    for (let i = 0; i < DROPLET_COUNT; i++) {
      const distance = 0.12 + 0.35 * t * hashToUnit(i, 1);
      const rise = height * (0.4 + 0.6 * hashToUnit(i, 2)) * getParabolicPulse(t);
      const position = getCirclePoint({ ...square, z: WATER_LEVEL }, distance, 2.4 * i, rise);
      sprites.addSprite('glow', position, radius, color, 2 * (1 - t * t));
    }
  };

export function showSplash(playEffect: PlayEffect, square: Point): void {
  playEffect(0.45, createDroplets(square, SPRAY, 0.2, 0.016));
  playEffect(0.9, ({ sprites }, t) =>
    sprites.addSprite(
      'ripple',
      { ...square, z: WATER_LEVEL + 0.004 },
      0.2 + 0.3 * t,
      SPRAY,
      0.8 * (1 - t),
    ),
  );
}

export function showHazardFall(playEffect: PlayEffect, square: Point, hazard: Hazard): void {
  const plane = createGroundPlane(square);
  if (hazard === 'chasm') {
    playEffect(
      1,
      createSmoke(plane, { color: DUST, count: 5, radius: 0.35, fallDistance: 0.6, size: 0.14 }),
    );
    return;
  }
  playEffect(0.8, createFireball(plane, 0.5));
  playEffect(0.9, createDroplets(square, FIRE, 0.75, 0.035));
  playEffect(0.9, ({ lights }, t) => {
    const intensity = 12 * (1 - t);
    lights.addLight({
      ...square,
      z: 0.4,
      color: [intensity, 0.35 * intensity, 0.06 * intensity],
      range: 3,
    });
  });
}
