import { Sphere, Vector3 } from 'three';
import type { Triple } from '../../math.ts';
import { type CreatureMaterial, sampleMaterial } from './material.ts';
import {
  createBoxSdf,
  createCapsuleSdf,
  createEllipsoidSdf,
  findExitPoint,
  type SdfShape,
} from './sdf.ts';
import {
  composeMatrix,
  type EulerDegrees,
  type ModelJoint,
  startSdfGroup,
  toVector3,
} from './skeleton.ts';

/** A control point of a capsule chain or tube. */
export type RadiusPoint = readonly [x: number, y: number, z: number, radius: number];

interface PrimitiveOptions {
  readonly material?: CreatureMaterial;
  /** Smooth-union radius in the joint's units. Default: 0.4 of the primitive's smallest radius. */
  readonly blend?: number;
  readonly rotation?: EulerDegrees;
  /** Subtracts the primitive from the group, and applies `material` to the cavity. */
  readonly isSubtracted?: boolean;
}

export function addEllipsoid(
  joint: ModelJoint,
  position: Triple,
  radii: Triple | number,
  options: PrimitiveOptions = {},
): void {
  const size = toRadii(radii);
  addPrimitive(
    joint,
    createShape(joint, createEllipsoidSdf, position, size, options.rotation),
    Math.min(...size),
    options,
  );
}

export function addBox(
  joint: ModelJoint,
  position: Triple,
  radii: Triple,
  options: PrimitiveOptions = {},
): void {
  addPrimitive(
    joint,
    createShape(joint, createBoxSdf, position, radii, options.rotation),
    Math.min(...radii),
    options,
  );
}

/**
 * Adds a tapered capsule between each pair of consecutive points. Options can follow the points.
 */
export function addCapsuleChain(
  joint: ModelJoint,
  ...pointsAndOptions: (RadiusPoint | PrimitiveOptions)[]
): void {
  const points = pointsAndOptions.filter((item): item is RadiusPoint => Array.isArray(item));
  const options =
    pointsAndOptions.find((item): item is PrimitiveOptions => !Array.isArray(item)) ?? {};
  const spheres = points.map((point) =>
    new Sphere(toVector3(point), point[3]).applyMatrix4(joint.bone.matrixWorld),
  );
  spheres.reduce((from, to) => {
    addPrimitive(
      joint,
      createCapsuleSdf(from, to),
      Math.min(from.radius, to.radius) / joint.size,
      options,
    );
    return to;
  });
}

/** Applies `material` to the surface of the joint's group inside an ellipsoid, with a soft edge. */
export function paintRegion(
  joint: ModelJoint,
  position: Triple,
  radii: Triple | number,
  material: CreatureMaterial,
  options: PrimitiveOptions = {},
): void {
  const size = toRadii(radii);
  const { distance } = createShape(joint, createEllipsoidSdf, position, size, options.rotation);
  const blend = (options.blend ?? Math.min(...size) * 0.4) * joint.size;
  joint.group.paintedRegions.push({ distance, blend, surface: sampleMaterial(material) });
}

interface ShellOptions {
  /** The box that clips the shell, in the first joint's space. */
  readonly position: Triple;
  readonly radii: Triple;
  readonly rotation?: EulerDegrees;
  readonly thickness?: number;
}

/**
 * Adds an offset shell over the primitives of `joints` as a new group, for a belt, bracer or
 * jerkin.
 */
export function addShell(
  joints: readonly [ModelJoint, ...ModelJoint[]],
  material: CreatureMaterial,
  options: ShellOptions,
): ModelJoint {
  const [first] = joints;
  const { position, radii, rotation, thickness = 0.1 } = options;
  const shell = startSdfGroup(first, material);
  const offset = thickness * first.size;
  for (const primitive of first.group.primitives) {
    if (!joints.some(({ bone }) => bone === primitive.bone)) continue;
    shell.group.primitives.push({
      ...primitive,
      surface: sampleMaterial(material),
      bounds: primitive.bounds.clone().expandByScalar(offset),
      distance: (x, y, z) => primitive.distance(x, y, z) - offset,
    });
  }
  const box = createShape(first, createBoxSdf, position, radii, rotation);
  shell.group.primitives.push({
    ...box,
    operator: 'intersect',
    blend: shell.group.cellSize * 1.5,
    bone: first.bone,
    surface: sampleMaterial(material),
  });
  return shell;
}

/** Returns the point of the joint's group with the greatest z at (x, y), in the joint's space. */
export function findFrontPoint(joint: ModelJoint, x: number, y: number): Vector3 {
  const { matrixWorld } = joint.bone;
  const origin = new Vector3(x, y, 0).applyMatrix4(matrixWorld);
  const direction = new Vector3(0, 0, 1).transformDirection(matrixWorld);
  return joint.bone.worldToLocal(
    findExitPoint(joint.group.primitives, origin, direction, 2.5 * joint.size),
  );
}

const toRadii = (radii: Triple | number): Triple =>
  typeof radii === 'number' ? [radii, radii, radii] : radii;

function createShape(
  joint: ModelJoint,
  createLocalShape: typeof createEllipsoidSdf,
  position: Triple,
  radii: Triple,
  rotation?: EulerDegrees,
): SdfShape {
  const matrix = composeMatrix(position, rotation, 1 / joint.size).premultiply(
    joint.bone.matrixWorld,
  );
  return createLocalShape(matrix, toVector3(radii).multiplyScalar(joint.size));
}

function addPrimitive(
  joint: ModelJoint,
  shape: SdfShape,
  radius: number,
  { material, blend, isSubtracted }: PrimitiveOptions,
) {
  joint.group.primitives.push({
    ...shape,
    operator: isSubtracted ? 'subtract' : 'union',
    blend: (blend ?? radius * 0.4) * joint.size,
    bone: joint.bone,
    surface: sampleMaterial(material ?? joint.group.material),
  });
}
