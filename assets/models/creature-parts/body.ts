import { Vector3 } from 'three';
import type { Triple } from '../../math.ts';
import type { CreatureMaterial } from '../sdf/material.ts';
import { addCapsuleChain, addEllipsoid, paintRegion } from '../sdf/primitives.ts';
import {
  addAimedJoint,
  addJoint,
  composeMatrix,
  type JointTransform,
  type ModelJoint,
  SIDES,
  startSdfGroup,
  toModelSpace,
  toVector3,
} from '../sdf/skeleton.ts';

export interface Torso {
  readonly hips: ModelJoint;
  readonly waist: ModelJoint;
  readonly chest: ModelJoint;
}

export const FORWARD = new Vector3(0, 0.2, 1);

const addWaist = (
  hips: ModelJoint,
  options: { hips: JointTransform; chest: JointTransform },
): LimbSegment =>
  addSegment(hips, 'waist', options.hips.position, options.chest.position, options.hips.size);

/**
 * Adds an upright torso. Joint sizes are half widths. Without `paunch`, it has abdominal muscles.
 */
export function addBipedTorso(
  root: ModelJoint,
  options: {
    hips: JointTransform;
    chest: JointTransform;
    paunch?: number;
    belly: CreatureMaterial;
  },
): Torso {
  const hips = addJoint(root, 'hips', options.hips);
  const chest = addJoint(hips, 'chest', options.chest);
  addEllipsoid(hips, [0, 0, 0], [1, 0.8, 0.8]);
  const { joint: waist, length } = addWaist(hips, options);
  addEllipsoid(waist, [0, length * 0.5, 0], [0.92, length * 0.7, 0.76]);
  addEllipsoid(chest, [0, 0, 0], [0.98, 0.9, 0.72]);
  for (const side of SIDES) {
    addEllipsoid(chest, [side * 0.44, 0.16, 0.48], [0.5, 0.38, 0.32], {
      rotation: [-15, side * 15, side * 12],
      blend: 0.08,
    });
    addCapsuleChain(chest, [side * 0.15, 0.95, -0.15, 0.4], [side * 0.85, 0.58, -0.1, 0.26]);
    for (const row of options.paunch ? [] : [0.22, 0.42, 0.62]) {
      addEllipsoid(
        waist,
        [side * 0.24, length * row, 0.58 + row * 0.25],
        [0.27, length * 0.115, 0.24],
        {
          blend: 0.07,
        },
      );
    }
  }
  if (options.paunch) addEllipsoid(waist, [0, length * 0.4, 0.3], options.paunch, { blend: 0.15 });
  paintRegion(waist, [0, length * 0.65, 1], [0.75, length * 0.7, 0.9], options.belly, {
    blend: 0.45,
  });
  return { hips, waist, chest };
}

/** Adds a horizontal torso, from a deep chest to narrower hips. */
export function addQuadrupedTorso(
  root: ModelJoint,
  options: { hips: JointTransform; chest: JointTransform },
): Torso {
  const hips = addJoint(root, 'hips', options.hips);
  const { joint: waist, length } = addWaist(hips, options);
  const chest = addJoint(waist, 'chest', options.chest);
  addEllipsoid(hips, [0, 0, 0], [0.95, 1, 1.15]);
  addCapsuleChain(
    waist,
    [0, 0, 0, 0.8],
    [0, length * 0.35, 0, 0.85],
    [0, length, 0, (0.95 * options.chest.size) / options.hips.size],
  );
  addEllipsoid(chest, [0, -0.1, 0], [0.95, 1.15, 1.1]);
  return { hips, waist, chest };
}

/** In head radii: features down to about a twentieth of the radius survive meshing. */
export const HEAD_CELL_SIZE = 0.055;

/** Adds a neck, and returns a head joint with its own SDF group, finer than the body's. */
export function addNeckAndHead(
  chest: ModelJoint,
  transform: JointTransform,
  radius: number,
  cellSize = HEAD_CELL_SIZE,
): ModelJoint {
  const nape = new Vector3(0, -0.3, -0.3)
    .applyMatrix4(composeMatrix(transform.position, transform.rotation, transform.size))
    .toArray();
  const { joint, length } = addSegment(
    chest,
    'neck',
    toModelSpace(chest, [0, 0.5, -0.1]),
    nape,
    radius,
  );
  addCapsuleChain(joint, [0, 0, 0, 1.15], [0, length, 0, 1]);
  return startSdfGroup(addJoint(joint, 'head', transform), chest.group.material, cellSize);
}

/** One bone of a limb. It runs along the joint's y axis for `length`, in the joint's units. */
export interface LimbSegment {
  readonly joint: ModelJoint;
  readonly length: number;
}

export function addSegment(
  parent: ModelJoint,
  name: string,
  from: Triple,
  to: Triple,
  radius: number,
): LimbSegment {
  const axis = toVector3(to).sub(toVector3(from));
  return {
    joint: addAimedJoint(parent, name, toVector3(from), axis, FORWARD, radius),
    length: axis.length() / radius,
  };
}
