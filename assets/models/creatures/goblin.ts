import { addBipedTorso, addNeckAndHead } from '../creature-parts/body.ts';
import { addBelt } from '../creature-parts/equipment.ts';
import { addEar, addEyes, addMouth } from '../creature-parts/face.ts';
import { addFoot } from '../creature-parts/feet.ts';
import { addFist } from '../creature-parts/hands.ts';
import { addArm, addCuff, addLeg } from '../creature-parts/limbs.ts';
import { addCloth } from '../creature-parts/membranes.ts';
import { addTufts } from '../creature-parts/tufts.ts';
import { createTorus } from '../parametric/shapes.ts';
import { addBlade, addTube, attachParts } from '../sdf/attached-meshes.ts';
import { BLADE_EDGE, BRASS, createEmissiveMaterial, LEATHER, OLD_STEEL } from '../sdf/material.ts';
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

const SKIN = 0x7c8c3c;
const FLUSH = 0x8c5840;
const NAIL = 0x3a3020;

/** A crouching goblin with large ears and nose, a knife and a sack. */
export function buildGoblin() {
  const root = createCreature(SKIN, 0.0045, { size: 1.15 });
  const body = addBipedTorso(root, {
    hips: { position: [0.02, 0.22, -0.05], size: 0.05, rotation: [12, 10, 0] },
    chest: { position: [0, 0.32, 0.01], size: 0.066, rotation: [32, 10, -8] },
    paunch: 0.95,
    belly: 0x9c9c58,
  });
  const planted = addLeg(body.hips, RIGHT, [-0.095, 0.155, 0.06], [-0.07, 0.035, 0.03], 0.025);
  const trailing = addLeg(body.hips, LEFT, [0.125, 0.15, -0.01], [0.125, 0.035, -0.08], 0.025);
  addFoot(planted, -25, { length: 2.2, claw: NAIL });
  addFoot(trailing, 45, { length: 2.2, claw: NAIL });
  addCuff(planted.lower, 0xb8a888, 0.5, 0.9);
  addBelt(body, 0.3, 0.1);
  addCloth(body.hips, 0x60442c, 0x382414, {
    top: [1.05, 0.1, 1],
    hem: [1.6, -1.4, 1.4],
    raggedness: 0.4,
  });
  addCloth(body.chest, 0x6c2820, 0x381410, {
    top: [0.6, 1.3, 0.4],
    hem: [2, 0.2, 1.25],
    raggedness: 0.35,
  });

  addFace(
    addNeckAndHead(
      body.chest,
      { position: [-0.005, 0.395, 0.1], size: 0.053, rotation: [0, 24, 10] },
      0.02,
    ),
  );

  const knife = addFist(
    addArm(body.chest, RIGHT, [-0.15, 0.3, 0.02], [-0.2, 0.31, 0.1], 0.02),
    [-0.45, 1, 0.2],
    1.05,
  );
  addTube(knife, LEATHER, [0, -0.035, 0, 0.009], [0, 0.03, 0, 0.007]);
  addTube(knife, BRASS, [-0.028, 0.026, 0, 0.005], [0.028, 0.034, 0, 0.005]);
  addBlade(
    knife,
    0.004,
    [OLD_STEEL, BLADE_EDGE],
    [
      [0.013, 0.03, 0.004, 0.03],
      [0.008, 0.07, -0.002, 0.07],
      [0.02, 0.078, -0.002, 0.082],
      [0.01, 0.11, -0.004, 0.11],
      [0.03, 0.19, 0.005, 0.15],
      [-0.026, 0.125, -0.01, 0.12],
      [-0.013, 0.03, -0.004, 0.03],
    ],
  );
  const sack = startSdfGroup(
    addFist(
      addArm(body.chest, LEFT, [0.15, 0.31, -0.01], [0.19, 0.285, 0.06], 0.02),
      [-0.1, 1, 0],
      1.05,
    ),
    0x6c5434,
  );
  addCapsuleChain(
    sack,
    [0, 0.03, 0, 0.009],
    [0, 0.015, 0, 0.008],
    [0, -0.03, 0, 0.008],
    [0, -0.1, 0, 0.048],
  );
  addTube(sack, 0x7c6038, [0, 0.02, 0, 0.008], [0, 0.05, 0, 0.022]);
  addEllipsoid(sack, [0.02, -0.12, 0.015], 0.035);
  addEllipsoid(sack, [-0.015, -0.1, 0.045], [0.018, 0.012, 0.012], {
    material: BRASS,
    blend: 0.002,
  });
  return meshCreature(root, 'bipedThrust');
}

function addFace(head: ModelJoint) {
  addEllipsoid(head, [0, 0.15, 0], [0.82, 0.88, 0.95]);
  addEllipsoid(head, [0, -0.42, 0.28], [0.68, 0.58, 0.7]);
  addEllipsoid(head, [0, -1.08, 0.68], 0.18, { blend: 0.3 });
  for (const side of SIDES) {
    addEllipsoid(head, [side * 0.58, -0.1, 0.55], 0.2);
    addEar(head, side, {
      position: [0.68, 0.05, 0],
      length: 2.1,
      width: 0.42,
      droopDegrees: 68 + side * 8,
      innerMaterial: FLUSH,
    });
  }
  addEyes(head, {
    x: 0.37,
    y: 0.2,
    size: 0.145,
    iris: createEmissiveMaterial(0xffd820),
    tiltDegrees: 26,
    browRadius: 0.13,
    socketMaterial: 0x181a0a,
  });
  addMouth(head, {
    y: -0.6,
    width: 0.5,
    halfHeight: 0.2,
    cornerLift: 0.06,
    lip: 0x485420,
    upperTeeth: [0.16, 0.3, 0.2, 0.2, 0, 0.3, 0.16],
    lowerTeeth: [0.12, 0.15, 0, 0.14, 0.16],
  });
  addCapsuleChain(head, [0, 0.2, 0.85, 0.11], [0, 0.02, 1.3, 0.16], [0, -0.25, 1.9, 0.05]);
  addEllipsoid(head, [0, -0.12, 1], [0.27, 0.13, 0.18]);
  paintRegion(head, [0, -0.15, 1.65], 0.35, FLUSH);
  addTufts(head, {
    position: [0, 0.2, 0],
    range: 1.2,
    count: 160,
    length: 0.5,
    width: 0.13,
    combDirection: [0.4, 0, 0],
    patchDirection: [0, 1.93, -0.1],
    tipMaterial: 0x201810,
  });
  attachParts(
    addLocalJoint(head, 'earring', [1.35, -0.26, 0.08], [80, 0, 0]),
    createTorus(BRASS, 0.2, 0.045, [4, 10]),
  );
}
