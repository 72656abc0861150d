import { Vector3 } from 'three';
import type { Triple } from '../../math.ts';
import { addTube, type MaterialGradient } from '../sdf/attached-meshes.ts';
import type { CreatureMaterial } from '../sdf/material.ts';
import { addCapsuleChain, addEllipsoid } from '../sdf/primitives.ts';
import {
  addAimedJoint,
  addLocalJoint,
  getSidedName,
  type ModelJoint,
  startSdfGroup,
  toVector3,
} from '../sdf/skeleton.ts';
import { FORWARD } from './body.ts';
import { getLimbEnd, type Limb } from './limbs.ts';

/**
 * Adds a closed hand. Returns a joint in model units whose y axis is `gripAxis`, for a held item.
 */
export function addFist(
  limb: Limb,
  gripAxis: Triple,
  scale = 1,
  skin = limb.lower.joint.group.material,
): ModelJoint {
  const { side, lower } = limb;
  const size = limb.radius * scale;
  const center = toVector3(getLimbEnd(limb, 0.9 * scale));
  const direction = center.clone().sub(toVector3(getLimbEnd(limb)));
  const hand = startSdfGroup(
    addAimedJoint(
      lower.joint,
      getSidedName(side, 'wrist'),
      center,
      toVector3(gripAxis),
      direction,
      size,
    ),
    skin,
    0.14,
  );
  const wrist = hand.bone.worldToLocal(
    lower.joint.bone.localToWorld(new Vector3(0, lower.length, 0)),
  );
  // The heel of the hand blends into the forearm's group. Only the fingers need a finer group.
  const heel = { ...hand, group: lower.joint.group };
  addCapsuleChain(heel, [...wrist.toArray(), 0.66 / scale], [side * 0.2, 0, -0.45, 0.74], {
    material: skin,
  });
  addEllipsoid(heel, [side * 0.45, 0, -0.1], [0.48, 0.88, 0.72], { material: skin });
  for (const y of [-0.66, -0.22, 0.22, 0.66]) {
    addCapsuleChain(
      hand,
      [side * 0.62, y, 0.35, 0.27],
      [0, y, 0.62, 0.24],
      [-side * 0.52, y, 0.3, 0.22],
      [-side * 0.5, y, -0.15, 0.19],
      {
        blend: 0.04,
      },
    );
  }
  addCapsuleChain(
    hand,
    [0, 0.4, -0.6, 0.42],
    [-side * 0.55, 0.85, -0.2, 0.3],
    [-side * 0.35, 0.85, 0.55, 0.24],
    {
      blend: 0.06,
    },
  );
  return addAimedJoint(hand, getSidedName(side, 'grip'), center, toVector3(gripAxis), FORWARD, 1);
}

/** Adds an open hand that faces `palmNormal`. Returns a joint at the center of the palm. */
export function addClawedHand(
  limb: Limb,
  palmNormal: Triple,
  claw: CreatureMaterial | MaterialGradient,
  scale = 1,
): ModelJoint {
  const { side, lower } = limb;
  const wrist = toVector3(getLimbEnd(limb));
  const direction = toVector3(getLimbEnd(limb, 1)).sub(wrist);
  const hand = startSdfGroup(
    addAimedJoint(
      lower.joint,
      getSidedName(side, 'wrist'),
      wrist,
      direction,
      toVector3(palmNormal),
      limb.radius * scale,
    ),
    lower.joint.group.material,
    0.14,
  );
  addCapsuleChain(hand, [0, -0.1, 0, 0.6 / scale], [0, 0.5, 0, 0.45]);
  addEllipsoid(hand, [0, 0.75, 0], [0.8, 0.8, 0.38]);
  for (const spreadDegrees of [-32, -5, 22, 75]) {
    const finger = addLocalJoint(
      hand,
      'finger',
      [0, 0.45, 0],
      [0, 0, -side * spreadDegrees],
      spreadDegrees > 45 ? 0.82 : 1,
    );
    addCapsuleChain(finger, [0, 0.7, 0, 0.27], [0, 1.5, 0.08, 0.25], [0, 1.95, 0.5, 0.2], {
      blend: 0.06,
    });
    addTube(finger, claw, [0, 1.95, 0.45, 0.16], [0, 2.7, 1.25, 0]);
  }
  return addLocalJoint(hand, 'palm', [0, 1, 0.5]);
}
