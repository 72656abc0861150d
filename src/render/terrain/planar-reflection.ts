// three's `Reflector` moves the camera below the water. The shaders place the held torch and the
// fog by the camera, so this leaves it where it is, and puts the mirror in the projection.

import {
  Matrix4,
  type Object3D,
  PerspectiveCamera,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { WATER_LEVEL } from './liquid-surface.ts';

/** Ripples blur the reflection, so it needs few pixels. */
const RESOLUTION_SCALE = 0.36;
const MAX_HEIGHT_PX = 480;

/** Flipping the image as well as the scene preserves the winding of triangles. */
const FLIP_Y = new Matrix4().makeScale(1, -1, 1);
const mirrorMatrix = new Matrix4();

/**
 * Sets `target` to `projection` for the scene mirrored about y = `planeY` in view space, with the
 * image upside down. Its near plane is the mirror, so it clips whatever is below that.
 */
export function setMirroredProjection(
  target: Matrix4,
  projection: Matrix4,
  planeY: number,
): Matrix4 {
  mirrorMatrix.copy(FLIP_Y).setPosition(0, 2 * planeY, 0);
  const { elements } = target.multiplyMatrices(FLIP_Y, projection).multiply(mirrorMatrix);
  // z = (y - planeY) - w, where w = -z in view space.
  [elements[2], elements[6], elements[10], elements[14]] = [0, 1, 1, -planeY];
  return target;
}

/** Draws the scene as the water reflects it. The camera must have no pitch or roll. */
export class PlanarReflection {
  readonly target = new WebGLRenderTarget(1, 1);
  private readonly camera = new PerspectiveCamera();

  /** Can be called during another `render`. `excluded` must include the water. */
  render(
    renderer: WebGLRenderer,
    scene: Object3D,
    viewCamera: PerspectiveCamera,
    excluded: readonly Object3D[],
  ): void {
    const { target, camera } = this;
    const { width, height } = renderer.domElement;
    const scale = Math.min(RESOLUTION_SCALE, MAX_HEIGHT_PX / height);
    target.setSize(Math.ceil(scale * width), Math.ceil(scale * height));
    camera.copy(viewCamera);
    const planeY = WATER_LEVEL - camera.position.y;
    setMirroredProjection(camera.projectionMatrix, viewCamera.projectionMatrix, planeY);

    const hidden = excluded.filter(({ visible }) => visible);
    const previousTarget = renderer.getRenderTarget();
    for (const object of hidden) object.visible = false;
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    renderer.setRenderTarget(previousTarget);
    for (const object of hidden) object.visible = true;
  }
}
