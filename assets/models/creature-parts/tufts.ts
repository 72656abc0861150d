import { Matrix4, type Vector3 } from 'three';
import { getFibonacciDirection, type Triple } from '../../math.ts';
import { getJitter } from '../../noise.ts';
import { type CreatureMaterial, mixSurfaces, sampleMaterial } from '../sdf/material.ts';
import { sampleGroupSurface } from '../sdf/mesh-group.ts';
import { evaluateSdf, findExitPoint, getSdfNormal } from '../sdf/sdf.ts';
import { type ModelJoint, toVector3 } from '../sdf/skeleton.ts';

interface TuftOptions {
  /** A point inside the SDF group. Tufts are placed on the surface within `range` of it. */
  readonly position: Triple;
  readonly range: number;
  /** The number of tufts for full spherical coverage. */
  readonly count: number;
  readonly length: number;
  /** A longer vector makes the tufts lie flatter. */
  readonly combDirection: Triple;
  /** Limits tufts to this direction from `position`. A longer vector gives a smaller patch. */
  readonly patchDirection?: Triple;
  /** As a fraction of `length`. */
  readonly width?: number;
  readonly tipMaterial: CreatureMaterial;
}

/**
 * Scatters pointed tufts that take the surface's color at their roots: fur, scales, quills or
 * flames.
 */
export function addTufts(
  joint: ModelJoint,
  {
    position,
    range,
    count,
    length,
    combDirection,
    patchDirection,
    width = 0.22,
    tipMaterial,
  }: TuftOptions,
): void {
  const { group, bone, size } = joint;
  const center = bone.localToWorld(toVector3(position));
  const rotation = new Matrix4().extractRotation(bone.matrixWorld);
  for (let i = 0; i < count; i++) {
    const direction = getFibonacciDirection(i, count);
    if (
      patchDirection &&
      direction.dot(toVector3(patchDirection).normalize()) < toVector3(patchDirection).length() - 1
    )
      continue;
    const root = findExitPoint(
      group.primitives,
      center,
      direction.applyMatrix4(rotation),
      range * size,
    );
    const isOffSurface =
      root.distanceTo(center) > range * size ||
      Math.abs(evaluateSdf(group.primitives, root)) > group.cellSize;
    const normal = getSdfNormal(group.primitives, root, group.cellSize * 2);
    // A creature's back is never visible.
    if (isOffSurface || normal.z < -0.55) continue;

    const tuftLength = length * size * (1 + getJitter(0.35, i, 1));
    const tuftDirection = toVector3(combDirection)
      .applyMatrix4(rotation)
      .projectOnPlane(normal)
      .add(normal)
      .normalize();
    const across = tuftDirection
      .clone()
      .cross(normal)
      .setLength(tuftLength * width);
    const ridge = across.clone().cross(tuftDirection).multiplyScalar(0.7);
    // Skip tufts that would touch the floor.
    if (root.y + tuftDirection.y * tuftLength < 0.03) continue;
    const rootSurface = sampleGroupSurface(group, root);
    const createVertex = (offset: Vector3, normalTilt: number, surface = rootSurface) => ({
      ...surface,
      position: root.clone().add(offset),
      normal: normal.clone().addScaledVector(offset.clone().normalize(), normalTilt).normalize(),
    });
    const rootOffset = normal.clone().multiplyScalar(-0.06 * tuftLength);
    const shadedSurface = mixSurfaces(
      rootSurface,
      sampleMaterial(0),
      0.22 * (1 - rootSurface.emissive),
    );
    const vertices = [
      createVertex(rootOffset.clone().sub(across), 0.4, shadedSurface),
      createVertex(rootOffset.clone().add(across), 0.4, shadedSurface),
      createVertex(
        ridge.addScaledVector(tuftDirection, tuftLength * 0.25).multiplyScalar(0.6),
        0.1,
      ),
      createVertex(
        tuftDirection.multiplyScalar(tuftLength).addScaledVector(across, getJitter(1.6, i, 2)),
        0.2,
        mixSurfaces(rootSurface, sampleMaterial(tipMaterial), 0.5 + getJitter(0.45, i)),
      ),
    ];
    joint.model.attachedMeshes.push({
      bone,
      mesh: { vertices, triangles: [0, 2, 3, 2, 1, 3, 1, 0, 3, 0, 1, 2] },
    });
  }
}
