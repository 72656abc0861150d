import { MeshoptSimplifier } from 'meshoptimizer';
import { type BufferGeometry, Color, Vector3 } from 'three';
import { createArray } from '../../math.ts';
import type { ModelVertex } from '../parametric/vertices.ts';

await MeshoptSimplifier.ready;

export interface TriangleMesh<V extends ModelVertex = ModelVertex> {
  readonly vertices: readonly V[];
  /** Three indices per triangle, counterclockwise from outside. */
  readonly triangles: readonly number[];
}

export function mergeMeshes<V extends ModelVertex>(
  meshes: readonly TriangleMesh<V>[],
): TriangleMesh<V> {
  const vertices: V[] = [];
  const triangles: number[] = [];
  for (const mesh of meshes) {
    for (const index of mesh.triangles) triangles.push(vertices.length + index);
    for (const vertex of mesh.vertices) vertices.push(vertex);
  }
  return { vertices, triangles };
}

/** Error weights of the normal's and the color's components, relative to position. */
const ATTRIBUTE_WEIGHTS = [0.35, 0.35, 0.35, 1.1, 1.1, 1.1];

/** Simplifies `mesh` to `triangleCount`, preferring to keep vertices with a higher `detail`. */
export function simplifyMesh<V extends ModelVertex & { detail: number }>(
  mesh: TriangleMesh<V>,
  triangleCount: number,
): TriangleMesh<V> {
  if (mesh.triangles.length <= triangleCount * 3) return mesh;
  const positions = new Float32Array(mesh.vertices.length * 3);
  const attributes = new Float32Array(mesh.vertices.length * ATTRIBUTE_WEIGHTS.length);
  mesh.vertices.forEach(({ position, normal, color, detail }, i) => {
    position
      .clone()
      .multiplyScalar(detail)
      .toArray(positions, i * 3);
    // A creature always faces the player, so attributes on its back have less weight.
    const importance = Math.min(1, 1.15 + normal.z * 1.1);
    normal
      .clone()
      .multiplyScalar(importance)
      .toArray(attributes, i * ATTRIBUTE_WEIGHTS.length);
    color
      .clone()
      .multiplyScalar(importance)
      .toArray(attributes, i * ATTRIBUTE_WEIGHTS.length + 3);
  });
  const [triangles] = MeshoptSimplifier.simplifyWithAttributes(
    Uint32Array.from(mesh.triangles),
    positions,
    3,
    attributes,
    ATTRIBUTE_WEIGHTS.length,
    ATTRIBUTE_WEIGHTS,
    null,
    triangleCount * 3,
    1,
  );
  const [remap, vertexCount] = MeshoptSimplifier.compactMesh(triangles);
  const vertices = new Array<V>(vertexCount);
  remap.forEach((to, from) => {
    if (to < vertexCount) vertices[to] = mesh.vertices[from] as V;
  });
  return { vertices, triangles: [...triangles] };
}

export function fromGeometry(geometry: BufferGeometry): TriangleMesh {
  const finish = geometry.getAttribute('finish');
  const vertices = createArray(finish.count, (i) => ({
    position: new Vector3().fromBufferAttribute(geometry.getAttribute('position'), i),
    normal: new Vector3().fromBufferAttribute(geometry.getAttribute('normal'), i),
    color: new Color().fromBufferAttribute(geometry.getAttribute('color'), i),
    specular: finish.getX(i),
    emissive: finish.getY(i),
  }));
  return { vertices, triangles: [...(geometry.index?.array ?? [])] };
}
