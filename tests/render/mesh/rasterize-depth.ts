// A depth-only rasterizer. For rays that share an origin it is much faster than building a BVH.
import { Matrix4, type PerspectiveCamera, Vector3 } from 'three';
import { FLOAT_STRIDE } from '../../../src/render/mesh/cell-mesh.ts';

const GRID_SIZE = 55;

/** One point in each cell of a grid over the viewport, in NDC, jittered so that none lines up. */
const SAMPLES = Array.from({ length: GRID_SIZE ** 2 }, (_, index) => ({
  x: (2 * ((index % GRID_SIZE) + (((index + 1) * 0.7548777) % 1))) / GRID_SIZE - 1,
  y: (2 * (Math.floor(index / GRID_SIZE) + (((index + 1) * 0.5698403) % 1))) / GRID_SIZE - 1,
}));

type IndexedMesh = { floats: ArrayLike<number>; indices: ArrayLike<number> };

/**
 * Returns the view depth of the nearest triangle at each of `SAMPLES`: negative for a back face,
 * and infinite for none. Nothing is clipped at the near plane.
 */
export function rasterizeDepth(
  meshes: readonly IndexedMesh[],
  camera: PerspectiveCamera,
  { cullBackFaces = false } = {},
) {
  const depths = new Float64Array(SAMPLES.length).fill(Number.POSITIVE_INFINITY);
  const [edgeA, edgeB, edgeC] = [new Vector3(), new Vector3(), new Vector3()];
  for (const { floats, indices } of meshes) {
    const vertices = toClipSpace(floats, camera);
    for (let offset = 0; offset < indices.length; offset += 3) {
      const a = vertices[indices[offset]];
      const b = vertices[indices[offset + 1]];
      const c = vertices[indices[offset + 2]];
      if (a.z <= 0 && b.z <= 0 && c.z <= 0) continue;
      // Homogeneous edge functions, which need no clipping. A front face has a positive determinant.
      const determinant = a.dot(edgeA.crossVectors(b, c));
      if (determinant === 0 || (cullBackFaces && determinant < 0)) continue;
      edgeB.crossVectors(c, a);
      edgeC.crossVectors(a, b);
      const isBounded = a.z > 0 && b.z > 0 && c.z > 0;
      const [left, right] = isBounded ? getGridRange(a.x / a.z, b.x / b.z, c.x / c.z) : FULL_RANGE;
      const [bottom, top] = isBounded ? getGridRange(a.y / a.z, b.y / b.z, c.y / c.z) : FULL_RANGE;
      for (let row = bottom; row <= top; row++) {
        for (let index = row * GRID_SIZE + left; index <= row * GRID_SIZE + right; index++) {
          const { x, y } = SAMPLES[index];
          const weightA = (edgeA.x * x + edgeA.y * y + edgeA.z) / determinant;
          const weightB = (edgeB.x * x + edgeB.y * y + edgeB.z) / determinant;
          const weightC = (edgeC.x * x + edgeC.y * y + edgeC.z) / determinant;
          if (weightA < 0 || weightB < 0 || weightC < 0) continue;
          const depth = 1 / (weightA + weightB + weightC);
          if (depth < Math.abs(depths[index])) depths[index] = depth * Math.sign(determinant);
        }
      }
    }
  }
  return depths;
}

/** Returns the world position of the sample at `index`, at view depth `depth`. */
export function unprojectSample(camera: PerspectiveCamera, index: number, depth: number) {
  const { x, y } = SAMPLES[index];
  const nearPoint = new Vector3(x, y, -1).unproject(camera);
  return nearPoint
    .sub(camera.position)
    .multiplyScalar(depth / camera.near)
    .add(camera.position);
}

const FULL_RANGE = [0, GRID_SIZE - 1];

const getGridRange = (a: number, b: number, c: number) => [
  Math.max(0, Math.floor(((Math.min(a, b, c) + 1) * GRID_SIZE) / 2)),
  Math.min(GRID_SIZE - 1, Math.floor(((Math.max(a, b, c) + 1) * GRID_SIZE) / 2)),
];

/** Returns each vertex's clip-space x and y, with w in `z`. */
function toClipSpace(floats: ArrayLike<number>, camera: PerspectiveCamera) {
  const m = new Matrix4().multiplyMatrices(
    camera.projectionMatrix,
    camera.matrixWorldInverse,
  ).elements;
  const vertices: Vector3[] = [];
  for (let offset = 0; offset < floats.length; offset += FLOAT_STRIDE) {
    const x = floats[offset];
    const y = floats[offset + 1];
    const z = floats[offset + 2];
    vertices.push(
      new Vector3(
        m[0] * x + m[4] * y + m[8] * z + m[12],
        m[1] * x + m[5] * y + m[9] * z + m[13],
        m[3] * x + m[7] * y + m[11] * z + m[15],
      ),
    );
  }
  return vertices;
}
