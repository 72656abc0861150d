import { addBipedTorso, addNeckAndHead } from '../creature-parts/body.ts';
import { addBaldric, addBelt } from '../creature-parts/equipment.ts';
import { addEar, addEyes } from '../creature-parts/face.ts';
import { addHoof } from '../creature-parts/feet.ts';
import { addClawedHand, addFist } from '../creature-parts/hands.ts';
import { addArm, addCuff, addLeg } from '../creature-parts/limbs.ts';
import { addCloth } from '../creature-parts/membranes.ts';
import { addMuzzle, addNostrils } from '../creature-parts/muzzle.ts';
import { addTufts } from '../creature-parts/tufts.ts';
import { createMaterial } from '../parametric/material.ts';
import { createTorus } from '../parametric/shapes.ts';
import { addBlade, addTube, attachParts } from '../sdf/attached-meshes.ts';
import {
  BLADE_EDGE,
  BRASS,
  createEmissiveMaterial,
  createFurMaterial,
  IVORY,
  OLD_STEEL,
} from '../sdf/material.ts';
import { meshCreature } from '../sdf/mesh-creature.ts';
import { addEllipsoid, paintRegion } from '../sdf/primitives.ts';
import {
  addLocalJoint,
  createCreature,
  LEFT,
  type ModelJoint,
  RIGHT,
  SIDES,
} from '../sdf/skeleton.ts';

const HIDE = createFurMaterial(0x805030);
const MANE = createFurMaterial(0x30221a);
const MUZZLE = 0x705848;

/** A muscular, bull-headed biped with a double axe. */
export function buildMinotaur() {
  const root = createCreature(HIDE, 0.007);
  const body = addBipedTorso(root, {
    hips: { position: [0.01, 0.47, -0.04], size: 0.116, rotation: [0, 12, 0] },
    chest: { position: [0, 0.7, 0], size: 0.178, rotation: [18, 10, 5] },
    belly: 0x8c6440,
  });
  for (const limb of [
    addLeg(body.hips, RIGHT, [-0.15, 0.29, 0.1], [-0.15, 0.1, 0.03], 0.076),
    addLeg(body.hips, LEFT, [0.16, 0.28, 0], [0.21, 0.1, -0.1], 0.076),
  ]) {
    addHoof(limb, limb.side * 20, 0x443c38);
    paintRegion(limb.lower.joint, [0, 2.8, 0], [2, 2.2, 2], MANE, { blend: 1 });
    addTufts(limb.lower.joint, {
      position: [0, 2.3, 0],
      range: 1.4,
      count: 40,
      length: 0.75,
      combDirection: [0, 1.8, 0],
      tipMaterial: 0x70543a,
    });
  }
  addBelt(body, 0.3);
  addBaldric(body, -40, 0x504038);
  addCloth(body.hips, 0x34445c, 0x242830, {
    top: [1.05, 0.2, 0.9],
    hem: [1.2, -2.1, 1.3],
    arc: [-48, 48],
    raggedness: 0.3,
  });
  addEllipsoid(body.chest, [0, 0.85, -0.2], [0.72, 0.6, 0.6], { material: MANE });
  addTufts(body.chest, {
    position: [0, 0.8, -0.1],
    range: 0.85,
    count: 120,
    length: 0.3,
    combDirection: [0, -1.2, 0],
    tipMaterial: 0x70543a,
  });

  addFace(
    addNeckAndHead(
      body.chest,
      { position: [0, 0.865, 0.17], size: 0.086, rotation: [20, -14, -5] },
      0.065,
    ),
  );

  const axeArm = addArm(body.chest, RIGHT, [-0.28, 0.55, 0.02], [-0.35, 0.6, 0.15], 0.061);
  const freeArm = addArm(body.chest, LEFT, [0.32, 0.64, -0.05], [0.32, 0.53, 0.09], 0.061);
  for (const { lower } of [axeArm, freeArm]) addCuff(lower, BRASS, 0.55, 0.95);
  addClawedHand(freeArm, [-1, -0.3, -0.3], 0x443c38, 1);
  const axe = addFist(axeArm, [-0.2, 1, -0.08], 0.9);
  addTube(axe, createFurMaterial(0x543820), [0, -0.36, 0, 0.013], [0, 0.36, 0, 0.015]);
  addTube(axe, BRASS, [0, 0.22, 0, 0.022], [0, 0.33, 0, 0.022]);
  addTube(axe, OLD_STEEL, [0, 0.35, 0, 0.018], [0, 0.43, 0, 0]);
  for (const yaw of [0, 180]) {
    const bit = addLocalJoint(axe, 'bit', [0, 0.275, 0], [0, yaw, 0], 0.155);
    addBlade(
      bit,
      0.06,
      [createMaterial(0x403830, { specular: 0.6 }), BLADE_EDGE],
      [
        [0, -0.22, 0, -0.2],
        [0.4, -0.3, 0.42, -0.26],
        [0.62, -0.85, 0.58, -0.55],
        [0.92, -0.45, 0.72, -0.34],
        [1.02, 0, 0.79, 0],
        [0.92, 0.45, 0.72, 0.34],
        [0.62, 0.85, 0.58, 0.55],
        [0.4, 0.3, 0.42, 0.26],
        [0, 0.22, 0, 0.2],
      ],
    );
  }
  return meshCreature(root, 'bipedSwing');
}

function addFace(head: ModelJoint) {
  addEllipsoid(head, [0, 0.1, 0], [0.88, 0.9, 0.9]);
  const { nose } = addMuzzle(head, {
    position: [0, -0.55, 0.4],
    length: 1.25,
    radius: 0.52,
    gapeDegrees: 34,
    fangLength: 0.35,
    chinMaterial: MUZZLE,
  });
  addEllipsoid(nose, [0, -0.15, -0.15], [0.85, 0.58, 0.45], { material: MUZZLE });
  addNostrils(addLocalJoint(nose, 'nostrils', [0, 0, 0.15], [0, 0, 0], 1.25), 0.28, MUZZLE);
  attachParts(
    addLocalJoint(nose, 'ring', [0, -0.5, 0.42], [80, 0, 0]),
    createTorus(BRASS, 0.38, 0.09, [4, 12]),
  );
  addEyes(head, {
    x: 0.5,
    y: 0.25,
    size: 0.13,
    iris: createEmissiveMaterial(0xff4818),
    tiltDegrees: 26,
    browRadius: 0.16,
    socketMaterial: 0x100806,
  });
  for (const side of SIDES) {
    addTube(
      head,
      [0x584430, IVORY],
      [side * 0.6, 0.6, 0, 0.32],
      [side * 1.5, 0.65, 0.05, 0.28],
      [side * 2.05, 1.2, 0.35, 0.19],
      [side * 1.75, 2.1, 0.6, 0],
    );
    addEar(head, side, {
      position: [0.8, 0.1, -0.1],
      length: 0.85,
      width: 0.26,
      droopDegrees: 105,
      innerMaterial: 0x583c30,
    });
  }
  paintRegion(head, [0, 0.95, 0.1], [0.6, 0.4, 0.8], MANE);
  addTufts(head, {
    position: [0, 0.2, 0],
    range: 1.2,
    count: 150,
    length: 0.42,
    combDirection: [0, 0, 1],
    patchDirection: [0, 1.72, 0.3],
    tipMaterial: 0x70543a,
  });
}
