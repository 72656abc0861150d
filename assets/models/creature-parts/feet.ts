import { addTube, type MaterialGradient } from '../sdf/attached-meshes.ts';
import type { CreatureMaterial } from '../sdf/material.ts';
import { addCapsuleChain, addEllipsoid, type RadiusPoint } from '../sdf/primitives.ts';
import { addJoint, getSidedName, type ModelJoint, SIDES } from '../sdf/skeleton.ts';
import { attachShadow } from '../sdf/sprite-attachments.ts';
import { getLimbEnd, type Limb } from './limbs.ts';

interface FootOptions {
  readonly length?: number;
  readonly claw?: CreatureMaterial | MaterialGradient;
  readonly material?: CreatureMaterial;
  /** Height of the surface under the foot. */
  readonly groundY?: number;
}

/**
 * Adds a foot below `limb`, rotated by `yaw` degrees. Without `claw`, it has no toes, like a boot.
 */
export function addFoot(
  limb: Limb,
  yaw: number,
  { length = 1.5, claw, material, groundY = 0 }: FootOptions,
): void {
  const { joint, ankle } = addSoleJoint(limb, yaw, groundY);
  addCapsuleChain(joint, ankle, [0, 0.5, length * 0.2, 0.5], { material });
  addEllipsoid(joint, [0, 0.38, length * 0.4], [0.72, 0.42, length * 0.72], { material });
  attachShadow(joint, [0, 0, 0.35 + length * 0.5, 1.1 + length * 0.6]);
  if (claw === undefined) return;
  for (const toe of [-0.55, 0, 0.55]) {
    addCapsuleChain(joint, [toe * 0.7, 0.42, length * 0.6, 0.3], [toe * 1.1, 0.28, length, 0.27], {
      material,
      blend: 0.06,
    });
    addTube(joint, claw, [toe * 1.1, 0.34, length + 0.1, 0.16], [toe * 1.3, 0.04, length + 0.7, 0]);
  }
}

export function addHoof(limb: Limb, yaw: number, material: CreatureMaterial): void {
  const { joint, ankle } = addSoleJoint(limb, yaw, 0);
  addCapsuleChain(joint, ankle, [0, 0.9, 0.25, 0.62]);
  attachShadow(joint, [0, 0, 0.65, 1.6]);
  for (const half of SIDES)
    addTube(joint, material, [half * 0.34, 0.1, 0.5, 0.5], [half * 0.24, 0.8, 0.32, 0.4]);
}

/** Adds an ankle bone, and a joint at `groundY` below it. */
function addSoleJoint(
  limb: Limb,
  yaw: number,
  groundY: number,
): { joint: ModelJoint; ankle: RadiusPoint } {
  const [x, y, z] = getLimbEnd(limb);
  const ankleJoint = addJoint(limb.lower.joint, getSidedName(limb.side, 'ankle'), {
    position: [x, y, z],
    size: 1,
  });
  const joint = addJoint(ankleJoint, 'sole', {
    position: [x, groundY, z],
    rotation: [0, yaw, 0],
    size: limb.radius,
  });
  return { joint, ankle: [0, (y - groundY) / limb.radius, 0, 0.5] };
}
