import type { Triple } from '../../math.ts';
import type { CreatureMaterial } from '../sdf/material.ts';
import { addCapsuleChain, addEllipsoid, addShell } from '../sdf/primitives.ts';
import { type BodySide, getSidedName, type ModelJoint, toModelSpace } from '../sdf/skeleton.ts';
import { addSegment, type LimbSegment } from './body.ts';

export interface Limb {
  readonly side: BodySide;
  readonly upper: LimbSegment;
  readonly lower: LimbSegment;
  readonly radius: number;
}

export function addArm(
  chest: ModelJoint,
  side: BodySide,
  elbow: Triple,
  wrist: Triple,
  radius: number,
): Limb {
  const upper = addSegment(
    chest,
    getSidedName(side, 'shoulder'),
    toModelSpace(chest, [side * 1.05, 0.42, 0]),
    elbow,
    radius,
  );
  const lower = addSegment(upper.joint, getSidedName(side, 'elbow'), elbow, wrist, radius);
  addEllipsoid(upper.joint, [0, 0.25, 0], [1.18, 1.5, 1.2], { blend: 0.3 });
  addCapsuleChain(upper.joint, [0, 0, 0, 0.92], [0, upper.length, 0, 0.78]);
  addEllipsoid(upper.joint, [0, upper.length * 0.6, 0.2], [0.98, upper.length * 0.33, 1], {
    blend: 0.12,
  });
  addCapsuleChain(
    lower.joint,
    [0, 0, 0, 0.72],
    [0, lower.length * 0.3, 0, 0.95],
    [0, lower.length, 0, 0.58],
    {
      blend: 0.1,
    },
  );
  return { side, upper, lower, radius };
}

export function addLeg(
  hips: ModelJoint,
  side: BodySide,
  knee: Triple,
  ankle: Triple,
  radius: number,
  hip: Triple = [side * 0.55, -0.15, 0],
): Limb {
  const upper = addSegment(hips, getSidedName(side, 'hip'), toModelSpace(hips, hip), knee, radius);
  const lower = addSegment(upper.joint, getSidedName(side, 'knee'), knee, ankle, radius);
  addCapsuleChain(
    upper.joint,
    [0, 0, 0, 1],
    [0, upper.length * 0.45, 0.1, 1.08],
    [0, upper.length, 0, 0.68],
    {
      blend: 0.2,
    },
  );
  addEllipsoid(upper.joint, [0, upper.length, 0.35], 0.48);
  addCapsuleChain(
    lower.joint,
    [0, 0, 0, 0.6],
    [0, lower.length * 0.35, -0.12, 0.78],
    [0, lower.length, 0, 0.48],
    { blend: 0.1 },
  );
  return { side, upper, lower, radius };
}

/** Adds a bracer, greave or sleeve between two fractions of a segment's length. */
export function addCuff(
  { joint, length }: LimbSegment,
  material: CreatureMaterial,
  startFraction: number,
  endFraction: number,
): ModelJoint {
  return addShell([joint], material, {
    position: [0, (length * (startFraction + endFraction)) / 2, 0],
    radii: [2, (length * (endFraction - startFraction)) / 2, 2],
    thickness: 0.18,
  });
}

/** The point `overshoot` past the end of a limb, in model space. */
export const getLimbEnd = ({ lower }: Limb, overshoot = 0): Triple =>
  toModelSpace(lower.joint, [0, lower.length + overshoot, 0]);
