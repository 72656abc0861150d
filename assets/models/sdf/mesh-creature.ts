import { type BufferGeometry, MathUtils } from 'three';
import type { AnimationSetName } from '../animation/animation-sets.ts';
import { createGeometry, type ModelVertex } from '../parametric/vertices.ts';
import { computeDomeLight } from './dome-light.ts';
import { getCavityVisibility, meshSdfGroup, type SdfVertex } from './mesh-group.ts';
import { evaluateSdf } from './sdf.ts';
import type { ModelJoint, SdfGroup } from './skeleton.ts';
import { createSkinning } from './skinning.ts';
import { getSdfBounds } from './surface-nets.ts';
import { mergeMeshes, simplifyMesh, type TriangleMesh } from './triangle-mesh.ts';
import { applyBakedLight, applySurfaceNoise, applyWeathering } from './vertex-shading.ts';

const DEFAULT_TRIANGLE_BUDGET = 7700;

/** Meshes, shades, simplifies and skins a creature into one indexed geometry. */
export function meshCreature(
  { model }: ModelJoint,
  animationSet: AnimationSetName,
  triangleBudget = DEFAULT_TRIANGLE_BUDGET,
): BufferGeometry {
  const attachedMesh = mergeMeshes(model.attachedMeshes.map(({ mesh }) => mesh));
  const sdfBudget = triangleBudget - attachedMesh.triangles.length / 3;
  // Shading at twice the budget lets the final simplification keep the vertices that shadows need.
  const intermediate = removeHiddenTriangles(
    simplifyMesh(mergeMeshes(model.groups.map(meshSdfGroup)), sdfBudget * 2),
    model.groups,
  );
  const light = computeDomeLight(mergeMeshes<ModelVertex>([intermediate, attachedMesh]));

  const height = Math.max(...intermediate.vertices.map(({ position }) => position.y));
  const sdfVertices = intermediate.vertices.map((vertex, i) =>
    applyBakedLight(
      applyWeathering(vertex, height),
      (light[i] as number) * getCavityVisibility(vertex),
    ),
  );
  const attachedVertices = attachedMesh.vertices.map((vertex, i) =>
    applyBakedLight(
      applyWeathering(vertex, height),
      MathUtils.lerp(0.22, 1, light[sdfVertices.length + i] as number),
    ),
  );
  const sdfMesh = simplifyMesh({ ...intermediate, vertices: sdfVertices }, sdfBudget);
  const { bones, attachments, skinSdfVertex, skinAttachedVertex } = createSkinning(model);
  const skin = [
    ...sdfMesh.vertices.flatMap(skinSdfVertex),
    ...model.attachedMeshes.flatMap(({ bone, mesh }) =>
      mesh.vertices.flatMap(({ position }) => skinAttachedVertex(bone, position)),
    ),
  ];
  const { vertices, triangles } = mergeMeshes([
    { ...sdfMesh, vertices: sdfMesh.vertices.map(applySurfaceNoise) },
    { ...attachedMesh, vertices: attachedVertices },
  ]);
  const geometry = createGeometry(vertices, skin).setIndex([...triangles]);
  geometry.userData.rig = { animationSet, bones, attachments };
  return geometry;
}

/** Removes each triangle whose three vertices are inside one other SDF group. */
function removeHiddenTriangles(
  { vertices, triangles }: TriangleMesh<SdfVertex>,
  groups: readonly SdfGroup[],
): TriangleMesh<SdfVertex> {
  const occluders = groups.map((group) => ({ group, bounds: getSdfBounds(group.primitives) }));
  const occluderIndices = vertices.map(({ position, group: ownGroup }) =>
    occluders.findIndex(
      ({ group, bounds }) =>
        group !== ownGroup &&
        bounds.containsPoint(position) &&
        evaluateSdf(group.primitives, position) < -group.cellSize / 3,
    ),
  );
  const getOccluderIndex = (corner: number) => occluderIndices[triangles[corner] as number];
  const isVisible = (_: number, corner: number) => {
    const first = corner - (corner % 3);
    const occluderIndex = getOccluderIndex(first);
    return (
      occluderIndex === -1 ||
      occluderIndex !== getOccluderIndex(first + 1) ||
      occluderIndex !== getOccluderIndex(first + 2)
    );
  };
  return { vertices, triangles: triangles.filter(isVisible) };
}
