import { addBipedTorso, addNeckAndHead } from '../creature-parts/body.ts';
import { addBelt, addSkullTrophy } from '../creature-parts/equipment.ts';
import { addEar, addEyes, addMouth } from '../creature-parts/face.ts';
import { addFoot } from '../creature-parts/feet.ts';
import { addClawedHand, addFist } from '../creature-parts/hands.ts';
import { addArm, addLeg } from '../creature-parts/limbs.ts';
import { addCloth } from '../creature-parts/membranes.ts';
import { addTufts } from '../creature-parts/tufts.ts';
import { createMaterial } from '../parametric/material.ts';
import { createLathe } from '../parametric/shapes.ts';
import { attachParts } from '../sdf/attached-meshes.ts';
import { createEmissiveMaterial, createFurMaterial, FANG } from '../sdf/material.ts';
import { meshCreature } from '../sdf/mesh-creature.ts';
import { addCapsuleChain, addEllipsoid, paintRegion } from '../sdf/primitives.ts';
import {
  addLocalJoint,
  createCreature,
  LEFT,
  type ModelJoint,
  RIGHT,
  SIDES,
  startSdfGroup,
} from '../sdf/skeleton.ts';

const SKIN = 0x60787c;
const MOSS = createFurMaterial(0x40542c);

/** A stooped, mossy giant with long arms, a long nose and a bone club. */
export function buildTroll() {
  const root = createCreature(SKIN, 0.007);
  const body = addBipedTorso(root, {
    hips: { position: [-0.02, 0.45, -0.14], size: 0.105, rotation: [15, 10, 0] },
    chest: { position: [0, 0.74, -0.04], size: 0.168, rotation: [34, 8, -10] },
    paunch: 0.95,
    belly: 0x84948a,
  });
  addEllipsoid(body.chest, [0, 0.55, -0.35], [1.3, 0.7, 0.7], { material: MOSS });
  addTufts(body.chest, {
    position: [0, 0.6, -0.4],
    range: 1.3,
    count: 200,
    length: 0.24,
    combDirection: [0, -1.2, 1.2],
    patchDirection: [0, 1.2, -0.2],
    tipMaterial: 0x788c38,
  });
  for (const [x, y, size] of [
    [0.85, 0.95, 0.24],
    [1.2, 0.7, 0.17],
  ] as const) {
    const toadstool = addLocalJoint(body.chest, 'toadstool', [x, y, -0.2], [-25, 0, -20], size);
    attachParts(
      toadstool,
      createLathe(
        createMaterial(0xa89c80),
        [
          [0.3, -1],
          [0.25, 1.2],
          [1, 1.2],
        ],
        7,
      ),
      createLathe(
        createMaterial(0x8c4c28),
        [
          [1, 1.2],
          [0.7, 1.7],
          [0, 1.9],
        ],
        7,
        2,
      ),
    );
  }
  addFoot(addLeg(body.hips, RIGHT, [-0.17, 0.28, 0], [-0.15, 0.06, -0.08], 0.068), -25, {
    length: 1.8,
    claw: FANG,
  });
  addFoot(addLeg(body.hips, LEFT, [0.14, 0.28, -0.05], [0.14, 0.06, -0.17], 0.068), 30, {
    length: 1.8,
    claw: FANG,
  });
  addBelt(body, 0.12, 0.25);
  addSkullTrophy(body.hips, 0.6, 0, 0.36);
  addCloth(body.hips, 0x54442c, MOSS, {
    top: [1.1, 0.3, 1.1],
    hem: [1.9, -1.5, 1.7],
    raggedness: 0.5,
  });

  addFace(
    addNeckAndHead(
      body.chest,
      { position: [-0.01, 0.76, 0.21], size: 0.085, rotation: [4, -8, 8] },
      0.052,
    ),
  );

  const boneArm = addArm(body.chest, RIGHT, [-0.32, 0.56, 0], [-0.33, 0.27, 0.14], 0.06);
  const clawArm = addArm(body.chest, LEFT, [0.38, 0.6, -0.02], [0.36, 0.46, 0.2], 0.06);
  addClawedHand(clawArm, [-0.7, -1, 0], FANG, 1.15);
  const bone = startSdfGroup(addFist(boneArm, [-1, 0.05, 0.35], 1.1), 0xa89c7c, 0.006);
  addCapsuleChain(bone, [0, -0.09, 0, 0.02], [0, 0.1, 0, 0.021], [0, 0.21, 0, 0.027]);
  for (const side of SIDES) {
    addEllipsoid(bone, [side * 0.026, 0.235, 0], 0.036);
    addEllipsoid(bone, [side * 0.016, -0.1, 0], 0.023);
  }
  for (const { upper, lower } of [boneArm, clawArm]) {
    paintRegion(upper.joint, [0, -0.5, 0], [1.8, 1.1, 1.8], MOSS);
    addTufts(upper.joint, {
      position: [0, 0.3, 0],
      range: 2,
      count: 44,
      length: 0.9,
      combDirection: [0, 2.5, 0],
      tipMaterial: 0x687c34,
    });
    addTufts(lower.joint, {
      position: [0, 1.5, 0],
      range: 2,
      count: 30,
      length: 0.7,
      width: 0.45,
      combDirection: [0, 2.5, 0],
      tipMaterial: 0x404c48,
    });
  }
  return meshCreature(root, 'bipedLeftSwipe');
}

function addFace(head: ModelJoint) {
  addEllipsoid(head, [0, 0.2, 0], [0.8, 0.8, 0.85]);
  addEllipsoid(head, [0, -0.68, 0.3], [0.78, 0.66, 0.66], { blend: 0.3 });
  for (const side of SIDES)
    addEar(head, side, {
      position: [0.72, 0.15, -0.1],
      length: 1.25,
      width: 0.36,
      droopDegrees: 112,
      innerMaterial: 0x54484c,
    });
  addEyes(head, {
    x: 0.38,
    y: 0.2,
    size: 0.12,
    iris: createEmissiveMaterial(0xffc830),
    tiltDegrees: 22,
    browRadius: 0.17,
    socketMaterial: 0x0c1418,
  });
  addMouth(head, {
    y: -0.82,
    width: 0.6,
    halfHeight: 0.2,
    cornerLift: 0.08,
    lip: 0x384850,
    upperTeeth: [0.15, 0.2, 0.15, 0, 0.2, 0.15],
    lowerTeeth: [0.75, 0.2, 0.25, 0, 0.2, 0.55],
  });
  addCapsuleChain(head, [0, 0.2, 0.8, 0.13], [0, -0.02, 1.2, 0.2], [0, -0.42, 1.42, 0.17]);
  addEllipsoid(head, [0, -0.28, 1.05], [0.42, 0.18, 0.22]);
  paintRegion(head, [0, -0.35, 1.55], 0.4, 0x686068);
  for (const wart of [
    [0.15, 0.02, 1.4],
    [-0.5, -0.3, 0.75],
    [0.3, 0.75, 0.55],
  ] as const)
    addEllipsoid(head, wart, 0.09, { material: 0x98b0a0 });
  paintRegion(head, [0, 1, -0.1], [0.9, 0.35, 0.9], 0x302c20);
  addTufts(head, {
    position: [0, 0.2, 0],
    range: 1.2,
    count: 170,
    length: 0.85,
    width: 0.18,
    combDirection: [0, -2, -2],
    patchDirection: [0, 1.6, -0.3],
    tipMaterial: 0x5c5034,
  });
}
