import { type Camera, Matrix4 } from 'three';
import { isFrontFacing } from '../camera/is-front-facing.ts';
import type { OcclusionBuffer } from '../camera/occlusion-buffer.ts';
import { FLOAT_STRIDE } from './cell-mesh.ts';

export interface CullContext {
  readonly camera: Camera;
  readonly occlusionBuffer: OcclusionBuffer;
  /** Keeps the triangles within this distance left of the view, whose shadows can fall into it. */
  readonly shadowMargin?: number;
}

const viewProjection = new Matrix4();
/**
 * Per-vertex scratch buffers. An outcode has a bit for each frustum side that the vertex is
 * outside.
 */
let outcodes = new Uint8Array();
let screenXs = new Float32Array();
let depths = new Float32Array();
let slopes = new Float32Array();

/**
 * Copies to `visibleIndices` the triangles that pass frustum, back-face and occlusion culling, and
 * returns the index count. A software renderer takes far longer to discard a triangle than this
 * does.
 */
export function cullTriangles(
  { camera, occlusionBuffer, shadowMargin = 0 }: CullContext,
  floats: ArrayLike<number>,
  vertexCount: number,
  indices: Uint32Array,
  visibleIndices: Uint32Array,
): number {
  projectVertices(camera, floats, vertexCount, shadowMargin);
  let indexCount = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const a = indices[i] as number;
    const b = indices[i + 1] as number;
    const c = indices[i + 2] as number;
    if ((outcodes[a] as number) & (outcodes[b] as number) & (outcodes[c] as number)) continue;
    if (
      !isFrontFacing(floats, a * FLOAT_STRIDE, b * FLOAT_STRIDE, c * FLOAT_STRIDE, camera.position)
    )
      continue;
    if (isOccluded(occlusionBuffer, shadowMargin, a, b, c)) continue;
    visibleIndices[indexCount++] = a;
    visibleIndices[indexCount++] = b;
    visibleIndices[indexCount++] = c;
  }
  return indexCount;
}

function isOccluded(
  occlusionBuffer: OcclusionBuffer,
  minDepth: number,
  a: number,
  b: number,
  c: number,
): boolean {
  const depth = getMinAtCorners(depths, a, b, c);
  const right = Math.max(screenXs[a] as number, screenXs[b] as number, screenXs[c] as number);
  return (
    depth > minDepth &&
    occlusionBuffer.isRangeOccluded(
      getMinAtCorners(screenXs, a, b, c),
      right,
      depth,
      getMinAtCorners(slopes, a, b, c),
    )
  );
}

const getMinAtCorners = (values: Float32Array, a: number, b: number, c: number): number =>
  Math.min(values[a] as number, values[b] as number, values[c] as number);

function projectVertices(
  camera: Camera,
  floats: ArrayLike<number>,
  vertexCount: number,
  leftMargin: number,
): void {
  if (outcodes.length < vertexCount) {
    outcodes = new Uint8Array(2 * vertexCount);
    screenXs = new Float32Array(2 * vertexCount);
    depths = new Float32Array(2 * vertexCount);
    slopes = new Float32Array(2 * vertexCount);
  }
  const m = viewProjection.multiplyMatrices(
    camera.projectionMatrix,
    camera.matrixWorldInverse,
  ).elements;
  for (let i = 0; i < vertexCount; i++) {
    const x = floats[i * FLOAT_STRIDE] as number;
    const y = floats[i * FLOAT_STRIDE + 1] as number;
    const z = floats[i * FLOAT_STRIDE + 2] as number;
    const clipX = m[0] * x + m[4] * y + m[8] * z + m[12];
    const clipY = m[1] * x + m[5] * y + m[9] * z + m[13];
    const depth = m[3] * x + m[7] * y + m[11] * z + m[15];
    outcodes[i] =
      (clipX > depth ? 1 : 0) |
      (clipX < -depth - leftMargin ? 2 : 0) |
      (clipY > depth ? 4 : 0) |
      (clipY < -depth ? 8 : 0);
    screenXs[i] = clipX / depth;
    depths[i] = depth;
    slopes[i] = (y - camera.position.y) / depth;
  }
}
