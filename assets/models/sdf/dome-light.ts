import { Box3, Matrix4, Vector3 } from 'three';
import { getFibonacciDirection } from '../../math.ts';
import type { TriangleMesh } from './triangle-mesh.ts';

const LIGHT_COUNT = 30;
const SHADOW_MAP_SIZE = 180;
/** A creature always faces the player, so shadows from the player's torch can be baked. */
const KEY_LIGHT_DIRECTION = new Vector3(-0.45, 0.62, 0.64);

/**
 * Returns each vertex's visibility from a dome of directional lights, from 0 to 1. One small shadow
 * map per light is much cheaper than ray casting. The dome is brightest at the top, so shapes stay
 * readable under the frontal light of the player's torch.
 */
export function computeDomeLight({ vertices, triangles }: TriangleMesh): number[] {
  const bounds = new Box3().setFromPoints(vertices.map(({ position }) => position));
  const center = bounds.getCenter(new Vector3());
  const texelSize = bounds.getSize(new Vector3()).length() / SHADOW_MAP_SIZE;
  const toTexels = new Matrix4()
    .makeScale(1 / texelSize, 1 / texelSize, 1 / texelSize)
    .multiply(new Matrix4().makeTranslation(center.negate()));
  const toMapCenter = new Matrix4().makeTranslation(new Vector3().setScalar(SHADOW_MAP_SIZE / 2));
  const samples = vertices.map(({ position, normal }) => ({
    position,
    normal,
    projected: new Vector3(),
    litWeight: 0,
    totalWeight: 0,
  }));

  for (let i = 0; i < LIGHT_COUNT; i++) {
    const direction = getFibonacciDirection(i, LIGHT_COUNT);
    const intensity =
      (1.2 + direction.y) * (1.4 + direction.z) +
      12 * Math.max(0, direction.dot(KEY_LIGHT_DIRECTION)) ** 6;
    const view = new Matrix4().lookAt(direction, new Vector3(), new Vector3(0, 1, 0)).transpose();
    view.multiply(toTexels).premultiply(toMapCenter);

    const depths = renderShadowMap(
      samples.map(({ projected, position }) => projected.copy(position).applyMatrix4(view)),
      triangles,
    );
    for (const sample of samples) {
      const weight = intensity * sample.normal.dot(direction);
      if (weight <= 0) continue;
      // A normal offset of one texel prevents shadow acne.
      const { x, y, z } = sample.projected
        .copy(sample.position)
        .addScaledVector(sample.normal, texelSize)
        .applyMatrix4(view);
      sample.totalWeight += weight;
      if (z + 0.5 > (depths[Math.round(y) * SHADOW_MAP_SIZE + Math.round(x)] ?? 0))
        sample.litWeight += weight;
    }
  }
  return samples.map(
    ({ litWeight, totalWeight, normal }) => (litWeight / totalWeight) * (0.86 + 0.14 * normal.y),
  );
}

/** Rasterizes the maximum z at each texel. */
function renderShadowMap(points: readonly Vector3[], triangles: readonly number[]): Float32Array {
  const depths = new Float32Array(SHADOW_MAP_SIZE * SHADOW_MAP_SIZE);
  const getCorner = (i: number) => points[triangles[i] as number] as Vector3;
  for (let i = 0; i < triangles.length; i += 3) {
    const a = getCorner(i);
    const b = getCorner(i + 1);
    const c = getCorner(i + 2);
    const area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    // Back faces are always behind a front face.
    if (area <= 0) continue;
    const left = Math.ceil(Math.min(a.x, b.x, c.x));
    const right = Math.max(a.x, b.x, c.x);
    const top = Math.max(a.y, b.y, c.y);
    for (let y = Math.ceil(Math.min(a.y, b.y, c.y)); y <= top; y++) {
      for (let x = left; x <= right; x++) {
        const u = ((x - a.x) * (c.y - a.y) - (y - a.y) * (c.x - a.x)) / area;
        const v = ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / area;
        const z = a.z + u * (b.z - a.z) + v * (c.z - a.z);
        const isCovered = u >= 0 && v >= 0 && u + v <= 1;
        if (isCovered && z > (depths[y * SHADOW_MAP_SIZE + x] as number))
          depths[y * SHADOW_MAP_SIZE + x] = z;
      }
    }
  }
  return depths;
}
