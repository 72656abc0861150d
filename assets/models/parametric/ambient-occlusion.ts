import { type BufferGeometry, DoubleSide, Ray, Triangle, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { getFibonacciDirection } from '../../math.ts';

const RAY_COUNT = 24;
/** Maximum occluder distance, as a fraction of the model's diameter. */
const RANGE_FRACTION = 0.16;
const MIN_BRIGHTNESS = 0.18;

/**
 * Multiplies each vertex color by its ray-traced ambient occlusion. Emissive vertices are exempt.
 */
export function bakeAmbientOcclusion(model: BufferGeometry): void {
  const bvh = new MeshBVH(model, { indirect: true });
  model.computeBoundingSphere();
  const range = RANGE_FRACTION * 2 * (model.boundingSphere?.radius ?? 0);
  const color = model.getAttribute('color');
  const finish = model.getAttribute('finish');
  createVertexProbes(model).forEach((probes, vertex) => {
    const emissive = finish.getY(vertex);
    if (emissive === 1) return;
    const occlusion = (1 - MIN_BRIGHTNESS) * (1 - emissive) * getOcclusion(bvh, probes, range);
    for (let i = 0; i < 3; i++) {
      color.setComponent(vertex, i, color.getComponent(vertex, i) * (1 - occlusion));
    }
  });
}

/**
 * Returns, for each vertex, a ray along the normal of each adjacent face. Origins are inset toward
 * the face's centroid, because a vertex is often inside another part while its face is exposed.
 */
function createVertexProbes(model: BufferGeometry): Ray[][] {
  const position = model.getAttribute('position');
  const indices = [...(model.index?.array ?? [])];
  const probes = Array.from({ length: position.count }, (): Ray[] => []);
  const face = new Triangle();
  for (let first = 0; first < indices.length; first += 3) {
    const corners = indices.slice(first, first + 3) as [number, number, number];
    face.setFromAttributeAndIndices(position, ...corners);
    const faceNormal = face.getNormal(new Vector3());
    const centroid = face.getMidpoint(new Vector3());
    for (const vertex of corners) {
      const origin = new Vector3().fromBufferAttribute(position, vertex).lerp(centroid, 0.3);
      probes[vertex]?.push(new Ray(origin.addScaledVector(faceNormal, 0.0005), faceNormal));
    }
  }
  return probes;
}

function getOcclusion(bvh: MeshBVH, probes: readonly Ray[], range: number): number {
  const ray = new Ray();
  let total = 0;
  for (let i = 0; i < RAY_COUNT; i++) {
    const { origin, direction } = probes[i % probes.length] as Ray;
    ray.origin.copy(origin);
    // Uniform points on a sphere tangent to the face give cosine-weighted directions.
    ray.direction
      .copy(getFibonacciDirection(i, RAY_COUNT))
      .multiplyScalar(0.98)
      .add(direction)
      .normalize();
    const hit = bvh.raycastFirst(ray, DoubleSide, 0, range);
    if (hit) total += 1 - (hit.distance / range) ** 2;
  }
  return total / RAY_COUNT;
}
