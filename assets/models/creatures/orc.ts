import { addBipedTorso, addNeckAndHead } from '../creature-parts/body.ts';
import { addBaldric, addBelt, addShield, addSkullTrophy } from '../creature-parts/equipment.ts';
import { addEar, addEyes, addMouth } from '../creature-parts/face.ts';
import { addFoot } from '../creature-parts/feet.ts';
import { addFist } from '../creature-parts/hands.ts';
import { addArm, addCuff, addLeg } from '../creature-parts/limbs.ts';
import { addCloth } from '../creature-parts/membranes.ts';
import { addNostrils } from '../creature-parts/muzzle.ts';
import { createMaterial } from '../parametric/material.ts';
import { addBlade, addTube } from '../sdf/attached-meshes.ts';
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

const SKIN = 0x627848;
const ARMOR = createMaterial(0x5c5e64, { specular: 0.7 });
const HAIR = 0x1c1a20;

/** A tusked soldier in spiked armor, with a raised scimitar and a shield. */
export function buildOrc() {
  const root = createCreature(SKIN, 0.0055);
  const body = addBipedTorso(root, {
    hips: { position: [0, 0.35, -0.02], size: 0.086, rotation: [0, -12, 0] },
    chest: { position: [0, 0.53, 0.01], size: 0.128, rotation: [18, -12, -5] },
    belly: 0x70804c,
  });
  for (const limb of [
    addLeg(body.hips, RIGHT, [-0.125, 0.2, 0], [-0.155, 0.05, -0.06], 0.055),
    addLeg(body.hips, LEFT, [0.11, 0.21, 0.09], [0.12, 0.05, 0.07], 0.055),
  ]) {
    addFoot(limb, limb.side * 25, { material: 0x604430 });
    paintRegion(limb.upper.joint, [0, 2, 0], [1.6, 2.4, 1.6], 0x6c5844);
    addCuff(limb.lower, ARMOR, 0.08, 0.9);
  }
  addBelt(body, 0.2);
  addSkullTrophy(body.hips, 0, 0.25, 0.42);
  addBaldric(body, 42);
  addCloth(body.hips, 0x6c241c, 0x301410, {
    top: [1.3, 0.2, 1],
    hem: [1.9, -1.8, 1.9],
    raggedness: 0.4,
  });

  addFace(
    addNeckAndHead(
      body.chest,
      { position: [0.005, 0.675, 0.115], size: 0.063, rotation: [8, 12, 4] },
      0.05,
    ),
  );

  const swordArm = addArm(body.chest, RIGHT, [-0.26, 0.5, 0], [-0.29, 0.57, 0.12], 0.044);
  const shieldArm = addArm(body.chest, LEFT, [0.2, 0.46, 0.05], [0.17, 0.43, 0.16], 0.044);
  addCuff(swordArm.lower, LEATHER, 0.45, 0.95);
  for (const y of [0.3, 1])
    paintRegion(swordArm.upper.joint, [0, y, 0], [1.8, 0.15, 1.8], 0x6c1810);
  const pauldron = startSdfGroup(
    addLocalJoint(body.chest, 'pauldron', [1.08, 0.55, 0], [0, 0, -30]),
    ARMOR,
    0.035,
  );
  addEllipsoid(pauldron, [0, 0.05, 0], [0.56, 0.42, 0.56]);
  addEllipsoid(pauldron, [0.15, -0.14, 0], [0.62, 0.14, 0.64], { blend: 0.03 });
  for (const x of [-0.25, 0.05, 0.35])
    addTube(pauldron, [OLD_STEEL, BLADE_EDGE], [x, 0.25, 0.15, 0.13], [x * 2, 0.95, 0.3, 0]);
  addShield(
    addFist(shieldArm, [0, 1, 0]),
    [0.03, -0.02, 0.045],
    [0, 25, 30],
    0.135,
    [0x7c2018, 0x302824],
  );
  const sword = addFist(swordArm, [-0.15, 1, 0.1]);
  addTube(sword, LEATHER, [0, -0.06, 0, 0.014], [0, 0.05, 0, 0.01]);
  addTube(sword, BRASS, [-0.05, 0.04, 0, 0.007], [0, 0.05, 0, 0.012], [0.05, 0.06, 0, 0.007]);
  addBlade(
    sword,
    0.005,
    [createMaterial(0x504438, { specular: 0.5 }), BLADE_EDGE],
    [
      [0.016, 0.05, 0.012, 0.05],
      [0.012, 0.17, 0.006, 0.17],
      [0.04, 0.25, 0.026, 0.25],
      [0.03, 0.275, 0.02, 0.275],
      [0.075, 0.37, 0.04, 0.33],
      [-0.025, 0.31, -0.003, 0.295],
      [-0.045, 0.19, -0.022, 0.19],
      [-0.02, 0.05, -0.006, 0.05],
    ],
  );
  return meshCreature(root, 'bipedSwing');
}

function addFace(head: ModelJoint) {
  addEllipsoid(head, [0, 0.2, 0], [0.85, 0.85, 0.9]);
  addEllipsoid(head, [0, -0.52, 0.28], [0.86, 0.6, 0.72]);
  for (const side of SIDES) {
    addEllipsoid(head, [side * 0.55, -0.08, 0.55], [0.3, 0.2, 0.25]);
    addEar(head, side, {
      position: [0.78, 0, -0.1],
      length: 0.85,
      width: 0.24,
      droopDegrees: 50,
      innerMaterial: 0x34482a,
    });
  }
  addEyes(head, {
    x: 0.36,
    y: 0.2,
    size: 0.13,
    iris: createEmissiveMaterial(0xffb030),
    tiltDegrees: 22,
    browRadius: 0.15,
    socketMaterial: 0x10140a,
  });
  addMouth(head, {
    y: -0.52,
    width: 0.58,
    halfHeight: 0.17,
    cornerLift: -0.1,
    lip: 0x34442a,
    upperTeeth: [0, 0.16, 0.13, 0.13, 0.16, 0],
    lowerTeeth: [0.68, 0.14, 0.12, 0.14, 0.68],
  });
  addCapsuleChain(head, [0, 0.15, 0.82, 0.1], [0, -0.04, 1.02, 0.15]);
  addNostrils(addLocalJoint(head, 'nose', [0, -0.1, 1.02], [0, 0, 0], 0.42), 0.36);
  paintRegion(head, [0, 0.12, 0.8], [0.8, 0.2, 0.6], 0x501410);
  addTube(head, BRASS, [0, 0.95, -0.1, 0.2], [0, 1.25, -0.15, 0.17]);
  for (const x of [0, 0.25, 0.5])
    addTube(
      head,
      [HAIR, 0x3c3844],
      [0, 1.2, -0.15, 0.14],
      [0.15 + x * 0.4, 1.75 - x * 0.4, -0.2, 0.2],
      [0.75, 1.7 - x, -0.3, 0.16],
      [1.2 - x * 0.3, 1.1 - x, -0.4, 0],
    );
}
