import {
  type BufferAttribute,
  type BufferGeometry,
  DynamicDrawUsage,
  type Vector3Like,
} from 'three';
import { isFrontFacing } from '../camera/is-front-facing.ts';
import { markForUpload } from '../mesh/mesh-batch.ts';

/**
 * Limits a geometry to the triangles that face `eye`, in model space. Restores all triangles if
 * `eye` is undefined.
 */
export type BackfaceCuller = (eye?: Vector3Like) => void;

/**
 * A software renderer runs the vertex shader before it culls a back face, which costs far more than
 * culling on the CPU.
 */
export function createBackfaceCuller(geometry: BufferGeometry): BackfaceCuller {
  const index = (geometry.index as BufferAttribute).setUsage(DynamicDrawUsage);
  const visibleIndices = index.array;
  const allIndices = visibleIndices.slice();
  const positions = geometry.getAttribute('position').array;
  let isCulled = false;

  return (eye) => {
    if (!eye && !isCulled) return;
    isCulled = eye !== undefined;
    let indexCount = 0;
    for (let i = 0; i < allIndices.length; i += 3) {
      const a = 3 * (allIndices[i] as number);
      const b = 3 * (allIndices[i + 1] as number);
      const c = 3 * (allIndices[i + 2] as number);
      if (eye && !isFrontFacing(positions, a, b, c, eye)) continue;
      visibleIndices[indexCount++] = a / 3;
      visibleIndices[indexCount++] = b / 3;
      visibleIndices[indexCount++] = c / 3;
    }
    geometry.setDrawRange(0, indexCount);
    markForUpload(index, indexCount);
  };
}
