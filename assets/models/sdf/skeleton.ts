import { Bone, Euler, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import type { Triple } from '../../math.ts';
import type { SpriteAttachment } from '../format.ts';
import type { CreatureMaterial, SurfaceSample } from './material.ts';
import type { SdfOperation } from './sdf.ts';
import type { TriangleMesh } from './triangle-mesh.ts';

/**
 * Positive pitch tilts down, positive yaw turns to the player's right, positive roll leans to the
 * player's left.
 */
export type EulerDegrees = readonly [pitch: number, yaw: number, roll: number];

/** The sign of x on each side of the creature. Its right is the player's left. */
export const RIGHT = -1;
export const LEFT = 1;
export const SIDES = [RIGHT, LEFT] as const;
export type BodySide = (typeof SIDES)[number];

export const getSidedName = (side: BodySide, boneName: string): string =>
  `${side < 0 ? 'right' : 'left'} ${boneName}`;

export interface SdfPrimitive extends SdfOperation {
  readonly bone: Bone;
  readonly surface: SurfaceSample;
}

/** Primitives that blend smoothly and are meshed together. Two groups meet at a hard edge. */
export interface SdfGroup {
  readonly primitives: SdfPrimitive[];
  readonly paintedRegions: Pick<SdfPrimitive, 'distance' | 'blend' | 'surface'>[];
  /** Bones that skin a region where they have no primitives. `getWeight` returns 0 to 1. */
  readonly weightOverrides: { bone: Bone; getWeight(position: Vector3): number }[];
  /** Surface nets cell size, in model units. */
  readonly cellSize: number;
  readonly material: CreatureMaterial;
}

export interface CreatureModel {
  readonly root: Bone;
  readonly groups: SdfGroup[];
  /** Triangle meshes for parts that are too thin or sharp for an SDF. */
  readonly attachedMeshes: { bone: Bone; mesh: TriangleMesh }[];
  readonly attachments: ({ bone: Bone } & Omit<SpriteAttachment, 'boneIndex'>)[];
}

/** A local space for adding parts: an origin, axes and a unit length of `size`. */
export interface ModelJoint {
  readonly model: CreatureModel;
  readonly bone: Bone;
  readonly group: SdfGroup;
  readonly size: number;
}

/** In model space, not relative to the parent joint. */
export interface JointTransform {
  readonly position: Triple;
  readonly size: number;
  readonly rotation?: EulerDegrees;
}

/** Creates an empty creature and returns its root joint. `transform` applies to the whole model. */
export function createCreature(
  skin: CreatureMaterial,
  cellSize: number,
  transform: Partial<JointTransform> = {},
): ModelJoint {
  const { position = [0, 0, 0], size = 1, rotation } = transform;
  const root = new Bone();
  root.name = 'root';
  root.applyMatrix4(composeMatrix(position, rotation, size));
  root.updateMatrixWorld();
  const group = {
    primitives: [],
    paintedRegions: [],
    weightOverrides: [],
    cellSize,
    material: skin,
  };
  return {
    model: { root, groups: [group], attachedMeshes: [], attachments: [] },
    bone: root,
    group,
    size,
  };
}

export function addJoint(
  parent: ModelJoint,
  name: string,
  { position, rotation, size }: JointTransform,
): ModelJoint {
  return addChildBone(
    parent,
    name,
    composeMatrix(position, rotation, size).premultiply(parent.model.root.matrix),
  );
}

/** Adds a bone at `position`, and returns a child joint whose space is model space. */
export const addPivot = (parent: ModelJoint, name: string, position: Triple): ModelJoint =>
  addJoint(addJoint(parent, name, { position, size: 1 }), 'figure', {
    position: [0, 0, 0],
    size: 1,
  });

/** Adds a joint in `parent`'s space, such as a jaw in a head. */
export function addLocalJoint(
  parent: ModelJoint,
  name: string,
  position: Triple,
  rotation?: EulerDegrees,
  size = 1,
): ModelJoint {
  return addChildBone(
    parent,
    name,
    composeMatrix(position, rotation, size).premultiply(parent.bone.matrixWorld),
  );
}

/** Adds a joint whose y axis is `up` and whose z axis is as close as possible to `front`. */
export function addAimedJoint(
  parent: ModelJoint,
  name: string,
  position: Vector3,
  up: Vector3,
  front: Vector3,
  size: number,
): ModelJoint {
  const y = up.clone().normalize();
  const x = y.clone().cross(front).normalize();
  const matrix = new Matrix4()
    .makeBasis(x, y, x.clone().cross(y))
    .scale(new Vector3().setScalar(size));
  return addChildBone(
    parent,
    name,
    matrix.setPosition(position).premultiply(parent.model.root.matrix),
  );
}

/** Returns a copy of `joint` that adds to a new SDF group. `cellSize` is in the joint's units. */
export function startSdfGroup(
  joint: ModelJoint,
  material: CreatureMaterial,
  cellSize = joint.group.cellSize / joint.size,
): ModelJoint {
  const group = {
    primitives: [],
    paintedRegions: [],
    weightOverrides: [],
    cellSize: cellSize * joint.size,
    material,
  };
  joint.model.groups.push(group);
  return { ...joint, group };
}

export function composeMatrix(
  position: Triple,
  [pitch, yaw, roll]: EulerDegrees = [0, 0, 0],
  size = 1,
): Matrix4 {
  const { degToRad } = MathUtils;
  const euler = new Euler(degToRad(pitch), degToRad(yaw), degToRad(roll), 'YXZ');
  return new Matrix4().compose(
    toVector3(position),
    new Quaternion().setFromEuler(euler),
    new Vector3().setScalar(size),
  );
}

export const toVector3 = ([x, y, z]: readonly [number, number, number, ...number[]]): Vector3 =>
  new Vector3(x, y, z);

/** Converts `position` from `joint`'s space to model space. */
export const toModelSpace = (joint: ModelJoint, position: Triple): Triple =>
  joint.model.root.worldToLocal(joint.bone.localToWorld(toVector3(position))).toArray();

function addChildBone(parent: ModelJoint, name: string, matrix: Matrix4): ModelJoint {
  const bone = new Bone();
  bone.name = name;
  bone.applyMatrix4(matrix);
  parent.bone.attach(bone);
  return { ...parent, bone, size: matrix.getMaxScaleOnAxis() };
}
