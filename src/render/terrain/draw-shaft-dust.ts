import { MathUtils } from 'three';
import type { Rgb } from '../../../assets/lighting-presets.ts';
import { getDistance, type Point } from '../../core/grid/direction.ts';
import { getParabolicPulse } from '../animation/parabolic-pulse.ts';
import { forEachLoopingParticle, getCirclePoint } from '../effects/looping-particles.ts';
import type { FrameContext } from '../entities/frame-context.ts';
import { hashCell } from '../layout/cell-layout.ts';
import { BEAM_BASE_RADIUS, BEAM_TOP_RADIUS } from './shaft-decor.ts';

const MOTE_COUNT = 56;
const MOTE_LIFETIME_SECONDS = 9;
const MAX_DUST_HEIGHT = 1.7;
/** Beyond this distance a mote is smaller than a pixel. */
const MAX_DUST_DISTANCE = 6.5;
const DUST_COLOR: Rgb = [1, 0.97, 0.86];

/** Draws the motes that drift down a shaft of daylight. */
export function drawShaftDust({ sprites, seconds, eye, state }: FrameContext, cell: Point): void {
  const distance = getDistance(eye, cell);
  const visibility = 1 - MathUtils.smoothstep(distance, 0.6 * MAX_DUST_DISTANCE, MAX_DUST_DISTANCE);
  if (visibility === 0) return;
  const ceilingHeight = state.cells.construction.getCeilingHeight(state.layout, cell);
  const time = seconds / MOTE_LIFETIME_SECONDS + hashCell(cell, 1);
  forEachLoopingParticle(MOTE_COUNT, time, (age, particleId) => {
    const getRandom = (salt: number): number => hashCell({ x: particleId, y: cell.x }, salt);
    const z = 0.3 + (Math.min(ceilingHeight, MAX_DUST_HEIGHT) - 0.3) * getRandom(1) - 0.25 * age;
    const beamRadius = MathUtils.lerp(BEAM_BASE_RADIUS, BEAM_TOP_RADIUS, z / ceilingHeight);
    const position = getCirclePoint(
      { x: cell.x, y: cell.y, z },
      0.9 * beamRadius * Math.sqrt(getRandom(2)),
      2 * Math.PI * getRandom(3) + (2 * getRandom(4) - 1) * age,
    );
    const twinkle = 0.7 + 0.3 * Math.sin(30 * age * (1 + getRandom(5)));
    const radius = (0.005 + 0.0022 * distance) * (0.7 + 0.8 * getRandom(6));
    sprites.addSprite(
      'glow',
      position,
      radius,
      DUST_COLOR,
      1.1 * visibility * twinkle * getParabolicPulse(age),
    );
  });
}
