import { getAppearance } from '../../entities/draw-entity.ts';
import type { FrameContext } from '../../entities/frame-context.ts';
import { EYE_HEIGHT } from '../../layout/dimensions.ts';
import { type BillboardPlane, getPointAhead } from '../effect-function.ts';

/** From the eye to just in front of the target: the entity in the player's chamber. */
const TARGET_PLANE_DISTANCE = 0.78;

/** Returns the height of the target's center. */
export function getTargetHeight(frame: FrameContext): number {
  return getAppearance(frame, frame.state.playerCell)?.centerHeight ?? 0.3;
}

/** Centered on the target. */
export const TARGET_PLANE: BillboardPlane = (frame, [x, y]) =>
  getPointAhead(frame, TARGET_PLANE_DISTANCE, [
    x,
    y +
      ((getTargetHeight(frame) - EYE_HEIGHT) * TARGET_PLANE_DISTANCE) /
        frame.state.layout.cameraBackOffset,
  ]);

/** At the base of the target. */
export const FLOOR_PLANE: BillboardPlane = (frame, [x, y]) =>
  getPointAhead(frame, TARGET_PLANE_DISTANCE, [x, 0.3 * y - 0.32]);

export const offsetPlane =
  (plane: BillboardPlane, dx: number, dy: number): BillboardPlane =>
  (frame, [x, y]) =>
    plane(frame, [x + dx, y + dy]);
