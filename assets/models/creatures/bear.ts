import { addNeckAndHead } from '../creature-parts/body.ts';
import { addEyes } from '../creature-parts/face.ts';
import { addFoot } from '../creature-parts/feet.ts';
import { addArm, addLeg } from '../creature-parts/limbs.ts';
import { addMuzzle, addWetNose } from '../creature-parts/muzzle.ts';
import { addTufts } from '../creature-parts/tufts.ts';
import { addTube } from '../sdf/attached-meshes.ts';
import { createEmissiveMaterial, createFurMaterial, FANG } from '../sdf/material.ts';
import { meshCreature } from '../sdf/mesh-creature.ts';
import { addCapsuleChain, addEllipsoid, paintRegion } from '../sdf/primitives.ts';
import {
  addJoint,
  addLocalJoint,
  createCreature,
  LEFT,
  type ModelJoint,
  RIGHT,
  SIDES,
} from '../sdf/skeleton.ts';

const FUR = createFurMaterial(0x684830);
const TIPS = createFurMaterial(0xa08054);
const TAN = 0xa07c54;

/** A brown bear on its hind legs, with one paw raised. */
export function buildBear() {
  const root = createCreature(FUR, 0.009);
  const hips = addJoint(root, 'hips', {
    position: [0.01, 0.35, -0.06],
    size: 0.19,
    rotation: [0, -10, 0],
  });
  const chest = addJoint(hips, 'chest', {
    position: [-0.01, 0.63, -0.01],
    size: 0.18,
    rotation: [20, -10, -7],
  });
  addEllipsoid(hips, [0, 0.25, 0], [1.2, 1.25, 1.08]);
  addEllipsoid(chest, [0, 0, 0], [1.25, 1.2, 1], { blend: 0.5 });
  paintRegion(chest, [0, -0.5, 1], [0.55, 1.2, 0.5], createFurMaterial(0x7c5c3c), { blend: 0.35 });

  addFace(
    addNeckAndHead(
      chest,
      { position: [0.015, 0.8, 0.2], size: 0.11, rotation: [8, -10, -8] },
      0.115,
    ),
  );

  const limbs = [
    addLeg(hips, RIGHT, [-0.16, 0.2, 0.03], [-0.16, 0.07, -0.01], 0.095),
    addLeg(hips, LEFT, [0.18, 0.19, 0], [0.2, 0.07, -0.06], 0.095),
  ];
  for (const limb of limbs)
    addFoot(limb, limb.side * 20, { length: 1, claw: FANG, material: 0x5c3e2c });
  const paws = [
    [RIGHT, [-0.35, 0.66, 0.03], [-0.39, 0.8, 0.12]],
    [LEFT, [0.3, 0.57, 0.06], [0.31, 0.58, 0.22]],
  ] as const;
  for (const [side, elbow, wrist] of paws) {
    const limb = addArm(chest, side, elbow, wrist, 0.08);
    const { joint, length } = limb.lower;
    addCapsuleChain(joint, [0, 0, 0, 1.05], [0, length, 0, 0.8]);
    const paw = addJoint(joint, 'paw', {
      position: wrist,
      size: 0.072,
      rotation: side === RIGHT ? [0, 35, -5] : [60, -70, 0],
    });
    addEllipsoid(paw, [0, 0.4, 0], [0.95, 0.9, 0.55]);
    addEllipsoid(paw, [0, 0.2, 0.5], [0.55, 0.4, 0.2], { material: 0x2c2020, blend: 0.05 });
    for (const x of [-0.72, -0.25, 0.25, 0.72]) {
      const y = 1.1 - x * x * 0.5;
      addCapsuleChain(paw, [x * 0.8, y - 0.5, -0.15, 0.3], [x, y, 0.15, 0.3], {
        blend: 0.05,
        material: 0x503424,
      });
      addTube(
        paw,
        FANG,
        [x, y + 0.1, 0.2, 0.16],
        [x * 1.2, y + 0.6, 0.5, 0.11],
        [x * 1.3, y + 0.75, 1.1, 0],
      );
    }
    limbs.push(limb);
  }
  for (const { upper, lower } of limbs) {
    for (const { joint, length } of [upper, lower])
      addTufts(joint, {
        position: [0, length * 0.3, 0],
        range: 1.3,
        count: 40,
        length: 0.75,
        combDirection: [0, 3.4, 0],
        tipMaterial: TIPS,
      });
  }
  addTufts(chest, {
    position: [0, 0.1, 0],
    range: 1.4,
    count: 290,
    length: 0.34,
    combDirection: [0, -3.2, 0],
    tipMaterial: TIPS,
  });
  addTufts(hips, {
    position: [0, 0.1, 0],
    range: 1.3,
    count: 230,
    length: 0.31,
    combDirection: [0, -3, 0],
    tipMaterial: TIPS,
  });
  return meshCreature(root, 'bipedSwipe');
}

function addFace(head: ModelJoint) {
  addEllipsoid(head, [0, 0.05, 0], [0.95, 0.85, 0.9]);
  for (const side of SIDES) {
    addEllipsoid(head, [side * 0.5, -0.35, 0], 0.58);
    addEllipsoid(head, [side * 0.74, 0.68, -0.1], [0.24, 0.24, 0.15]);
    addEllipsoid(head, [side * 0.75, 0.69, 0.08], [0.13, 0.13, 0.12], {
      isSubtracted: true,
      material: 0x301c14,
    });
    addTufts(head, {
      position: [0, -0.2, -0.1],
      range: 1.4,
      count: 110,
      length: 0.36,
      combDirection: [0, -2, -1.2],
      patchDirection: [side * 1.6, -0.6, 0],
      tipMaterial: TIPS,
    });
  }
  addTufts(head, {
    position: [0, 0.1, 0],
    range: 1.3,
    count: 170,
    length: 0.28,
    combDirection: [0, 1, -3.5],
    patchDirection: [0, 1.55, 0.1],
    tipMaterial: TIPS,
  });
  const { nose } = addMuzzle(head, {
    position: [0, -0.42, 0.5],
    length: 1.1,
    radius: 0.4,
    gapeDegrees: 46,
    fangLength: 0.8,
    material: TAN,
  });
  addWetNose(addLocalJoint(nose, 'pad', [0, 0, 0], [0, 0, 0], 1.2));
  addEyes(head, {
    x: 0.38,
    y: 0.27,
    size: 0.095,
    iris: createEmissiveMaterial(0xf09828),
    tiltDegrees: 26,
    browRadius: 0.1,
    socketMaterial: 0x140c08,
  });
}
