import { MathUtils } from 'three';
import type { Point } from '../../core/grid/direction.ts';
import { WHITE } from '../effects/colors.ts';
import { EYE_HEIGHT } from '../layout/dimensions.ts';
import type { FrameContext } from './frame-context.ts';

export const DAYLIGHT = [1, 0.9, 0.65] as const;

/** From the center of an archway to the face of the chamber's wall. */
const ARCHWAY_HALF_DEPTH = 0.48;

/**
 * Returns the scale of the daylight backdrop in `archway`, from 0 to 1. The backdrop looks right
 * only from the south, so it grows behind a player who enters from the north.
 */
export const getGateScale = ({ state }: FrameContext, archway: Point): number =>
  MathUtils.smoothstep(archway.y - state.cameraPose.y, 0.2, 2);

/** The backdrop grows from a point at eye height. */
export function drawGate(frame: FrameContext, { x, y }: Point, modelUrl: string): void {
  const scale = getGateScale(frame, { x, y });
  if (scale === 0) return;
  const base = { x, y: y - ARCHWAY_HALF_DEPTH * scale, z: EYE_HEIGHT * (1 - scale) };
  frame.models.drawModel(modelUrl, { ...base, facing: Math.PI, scale, light: WHITE });
  const glowStrength = 6 * scale * (1 - scale);
  frame.sprites.addSprite(
    'glow',
    { ...base, z: EYE_HEIGHT },
    0.25 + 0.6 * scale,
    DAYLIGHT,
    glowStrength,
  );
}
