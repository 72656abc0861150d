import { MathUtils, type Vector3 } from 'three';
import type { ModelVertex } from '../parametric/vertices.ts';
import { mixSurfaces, type SurfaceSample, sampleMaterial } from './material.ts';
import { evaluateSdf } from './sdf.ts';
import type { SdfGroup, SdfPrimitive } from './skeleton.ts';
import { buildSurfaceNet } from './surface-nets.ts';
import type { TriangleMesh } from './triangle-mesh.ts';

export interface SdfVertex extends ModelVertex {
  readonly group: SdfGroup;
  readonly detail: number;
}

export function meshSdfGroup(group: SdfGroup): TriangleMesh<SdfVertex> {
  const { points, triangles } = buildSurfaceNet(group.primitives, group.cellSize);
  const detail = 0.006 / group.cellSize;
  const vertices = points.map(({ position, normal, operations }) => {
    const { color, specular, emissive } = sampleGroupSurface(group, position, operations);
    return { position, normal, color, specular, emissive, group, detail };
  });
  return { vertices, triangles };
}

/**
 * Each primitive's material covers the surface near it, over earlier primitives. Painted regions
 * apply last.
 */
export function sampleGroupSurface(
  group: SdfGroup,
  { x, y, z }: Vector3,
  primitives: readonly SdfPrimitive[] = group.primitives,
): SurfaceSample {
  let result = primitives[0]?.surface ?? sampleMaterial(group.material);
  let nearest = Infinity;
  for (const primitive of primitives) {
    if (primitive.operator === 'intersect') continue;
    const distance = primitive.distance(x, y, z);
    const margin =
      primitive.operator === 'union' ? nearest - distance : primitive.blend / 2 - distance;
    result = mixSurfaces(
      result,
      primitive.surface,
      MathUtils.smoothstep(margin / primitive.blend, -0.5, 0.5),
    );
    nearest =
      primitive.operator === 'union' ? Math.min(nearest, distance) : Math.max(nearest, -distance);
  }
  for (const region of group.paintedRegions) {
    result = mixSurfaces(
      result,
      region.surface,
      MathUtils.smoothstep(-region.distance(x, y, z) / region.blend, -1, 1),
    );
  }
  return result;
}

/** SDF ambient occlusion: below 1 in creases that are too small for the shadow maps. */
export function getCavityVisibility({ position, normal, group }: SdfVertex): number {
  const step = group.cellSize * 2.5;
  const clearance = evaluateSdf(group.primitives, position.clone().addScaledVector(normal, step));
  return MathUtils.clamp(clearance / step, 0.2, 1);
}
