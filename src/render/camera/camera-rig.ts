import { MathUtils, PerspectiveCamera } from 'three';
import type { Point } from '../../core/grid/direction.ts';
import { SIGHT_RANGE } from '../../core/grid/field-of-view.ts';
import { EYE_HEIGHT } from '../layout/dimensions.ts';

/** `x` and `y` are the player's position in cells. `yaw` is in radians clockwise from north. */
export interface CameraPose {
  x: number;
  y: number;
  yaw: number;
  /** Added to `EYE_HEIGHT`. */
  heightOffset: number;
  /** Distance of the eye behind (`x`, `y`), which brings more of the player's square into view. */
  backOffset: number;
}

/** Vertical field of view at `REFERENCE_ASPECT`. */
export const DEFAULT_FOV_DEGREES = 64;
const REFERENCE_ASPECT = 16 / 9;

const getHalfAngleTangent = (degrees: number): number => Math.tan(MathUtils.degToRad(degrees / 2));
/** Minimum frustum width, as a multiple of its height at `REFERENCE_ASPECT`. */
const MIN_WIDTH_RATIO = 1.04;
const MAX_HALF_FOV_TANGENT = getHalfAngleTangent(112);

/** Less than the eye's minimum distance to a wall, even at a corner of the widest frustum. */
const NEAR_PLANE = 0.025;

export class CameraRig {
  readonly camera = new PerspectiveCamera(undefined, undefined, NEAR_PLANE, SIGHT_RANGE + 3);
  /** Half the horizontal field of view, in radians. */
  halfFovX = 0;

  /**
   * Clamps the horizontal field of view: a tall viewport shows more height, and a very wide one is
   * not distorted.
   */
  setProjection(aspect: number, fieldOfView: number = DEFAULT_FOV_DEGREES): void {
    const referenceHeight = getHalfAngleTangent(fieldOfView);
    const maxExtent = Math.max(MAX_HALF_FOV_TANGENT, referenceHeight * REFERENCE_ASPECT);
    const width = MathUtils.clamp(
      referenceHeight * aspect,
      referenceHeight * MIN_WIDTH_RATIO,
      maxExtent,
    );
    const height = Math.min(width / aspect, maxExtent);
    this.halfFovX = Math.atan(height * aspect);
    this.camera.aspect = aspect;
    this.camera.fov = MathUtils.radToDeg(2 * Math.atan(height));
    this.camera.updateProjectionMatrix();
  }

  /**
   * `verticalShift` offsets the view by a fraction of its height. Unlike pitch, it keeps vertical
   * lines vertical.
   */
  setPose(pose: CameraPose, verticalShift: number): void {
    const { aspect } = this.camera;
    this.camera.setViewOffset(aspect, 1, 0, verticalShift, aspect, 1);
    const { x, y } = getEyePosition(pose);
    this.camera.position.set(x, EYE_HEIGHT + pose.heightOffset, -y);
    this.camera.rotation.y = -pose.yaw;
    this.camera.updateMatrixWorld();
  }
}

export function getEyePosition({ x, y, yaw, backOffset }: CameraPose): Point {
  return { x: x - backOffset * Math.sin(yaw), y: y - backOffset * Math.cos(yaw) };
}
