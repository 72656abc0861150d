import { fromCylindrical, GOLDEN_ANGLE } from '../../math.ts';
import { getJitter } from '../../noise.ts';
import { addBipedTorso, addNeckAndHead } from '../creature-parts/body.ts';
import { addBelt, addSkullTrophy } from '../creature-parts/equipment.ts';
import { addEar, addEyes, addMouth } from '../creature-parts/face.ts';
import { addFoot } from '../creature-parts/feet.ts';
import { addClawedHand, addFist } from '../creature-parts/hands.ts';
import { addArm, addCuff, addLeg } from '../creature-parts/limbs.ts';
import { addCloth } from '../creature-parts/membranes.ts';
import { addTufts } from '../creature-parts/tufts.ts';
import { IRON } from '../parametric/palette.ts';
import { addTube } from '../sdf/attached-meshes.ts';
import { createEmissiveMaterial, createFurMaterial, LEATHER, OLD_STEEL } from '../sdf/material.ts';
import { meshCreature } from '../sdf/mesh-creature.ts';
import {
  addCapsuleChain,
  addEllipsoid,
  addShell,
  findFrontPoint,
  paintRegion,
  type RadiusPoint,
} from '../sdf/primitives.ts';
import {
  addLocalJoint,
  createCreature,
  LEFT,
  type ModelJoint,
  RIGHT,
  SIDES,
  startSdfGroup,
} from '../sdf/skeleton.ts';

const SKIN = 0x9c8058;
const FLUSH = 0x885440;
const HIDE = createFurMaterial(0x44301f);

/** A large-bellied, small-headed ogre with a spiked club. */
export function buildOgre() {
  const root = createCreature(SKIN, 0.0075);
  const body = addBipedTorso(root, {
    hips: { position: [0, 0.37, -0.04], size: 0.155, rotation: [0, 8, 3] },
    chest: { position: [0.01, 0.66, -0.01], size: 0.195, rotation: [12, 6, -5] },
    paunch: 1.25,
    belly: 0x947c5c,
  });
  const navel = findFrontPoint(body.hips, 0, 0.6).toArray();
  addEllipsoid(body.hips, navel, 0.07, { isSubtracted: true, material: 0x70402c });
  addFoot(addLeg(body.hips, RIGHT, [-0.17, 0.2, 0.05], [-0.17, 0.06, 0.03], 0.09), -22, {
    length: 1.2,
    claw: 0x584830,
  });
  addFoot(addLeg(body.hips, LEFT, [0.18, 0.2, 0], [0.2, 0.06, -0.05], 0.09), 32, {
    length: 1.2,
    claw: 0x584830,
  });
  addBelt(body, 0.24, 0.02, 0x442c1c);
  for (const x of [-0.6, -0.4])
    paintRegion(body.hips, [x, 1, 1.3], [0.035, 0.5, 0.6], 0x5c281c, {
      rotation: [0, 0, -25],
      blend: 0.04,
    });
  const thong = [-1, -0.8, -0.42, 0, 0.42, 0.8, 1].map(
    (t): RadiusPoint => [
      ...findFrontPoint(body.chest, t * 0.62, 0.1 + t * t * 0.8).toArray(),
      0.035,
    ],
  );
  addTube(body.chest, 0x442c1c, ...thong);
  for (const x of [-0.38, 0, 0.38]) addSkullTrophy(body.chest, x, 0.02 + x * x * 1.7, 0.17);
  addCloth(addLocalJoint(body.hips, 'skirt', [0, 0, 0]), HIDE, 0x302418, {
    top: [1.36, 0, 1.24],
    hem: [2.1, -1.4, 1.85],
    raggedness: 0.35,
  });

  addFace(
    addNeckAndHead(
      body.chest,
      { position: [0.025, 0.85, 0.17], size: 0.083, rotation: [10, -2, -7] },
      0.08,
    ),
  );

  const clubArm = addArm(body.chest, RIGHT, [-0.32, 0.51, 0.01], [-0.38, 0.6, 0.15], 0.07);
  const freeArm = addArm(body.chest, LEFT, [0.33, 0.56, -0.04], [0.35, 0.42, 0.07], 0.07);
  addEllipsoid(freeArm.upper.joint, [0, 0, 0], 1.45, { material: HIDE, blend: 0.1 });
  addCuff(freeArm.lower, IRON, 0.6, 0.95);
  addTufts(freeArm.upper.joint, {
    position: [0, 0, 0],
    range: 1.7,
    count: 70,
    length: 0.8,
    combDirection: [0, 1.5, 0],
    tipMaterial: 0x84704c,
  });
  addCuff(clubArm.upper, LEATHER, 0.55, 0.75);
  addClawedHand(freeArm, [-1, 0, -0.5], 0x584830, 0.95);
  const club = startSdfGroup(
    addFist(clubArm, [-0.05, 1, -0.3], 0.9),
    createFurMaterial(0x584028),
    0.008,
  );
  addCapsuleChain(
    club,
    [0, -0.1, 0, 0.026],
    [0, 0.1, 0, 0.024],
    [0.01, 0.26, 0, 0.055],
    [0, 0.4, 0, 0.075],
  );
  for (let i = 0; i < 9; i++)
    addCapsuleChain(
      club,
      [...fromCylindrical(0.02, i * 0.7, 0.1), 0.008],
      [...fromCylindrical(0.066, i * 0.7 + 0.3, 0.42 + getJitter(0.03, i)), 0.016],
      { material: createFurMaterial(0x382818) },
    );
  addShell([club], IRON, { position: [0, 0.24, 0], radii: [0.1, 0.016, 0.1], thickness: 0.008 });
  for (let i = 0; i < 12; i++) {
    const y = 0.29 + i * 0.014;
    addTube(
      club,
      [IRON, OLD_STEEL],
      [...fromCylindrical(0.05, i * GOLDEN_ANGLE, y), 0.016],
      [...fromCylindrical(0.125, i * GOLDEN_ANGLE, y + i * 0.004), 0],
    );
  }
  return meshCreature(root, 'bipedSwing');
}

function addFace(head: ModelJoint) {
  addEllipsoid(head, [0, 0.25, 0], [0.76, 0.78, 0.82]);
  addEllipsoid(head, [0, -0.5, 0.22], [1, 0.62, 0.8], { blend: 0.35 });
  addEllipsoid(head, [0, -0.98, 0.2], [0.8, 0.3, 0.62], { blend: 0.06 });
  for (const side of SIDES)
    addEar(head, side, {
      position: [0.74, 0, -0.05],
      length: 0.55,
      width: 0.22,
      droopDegrees: 55,
      innerMaterial: FLUSH,
    });
  addEyes(head, {
    x: 0.31,
    y: 0.22,
    size: 0.115,
    iris: createEmissiveMaterial(0xffc860),
    tiltDegrees: 20,
    browRadius: 0.14,
    socketMaterial: 0x281810,
  });
  addMouth(head, {
    y: -0.45,
    width: 0.66,
    halfHeight: 0.18,
    cornerLift: -0.14,
    lip: 0x70483c,
    upperTeeth: [0, 0, 0.15, 0, 0.15, 0],
    lowerTeeth: [0.42, 0.2, 0, 0.2, 0.18, 0.55],
  });
  addEllipsoid(head, [0, -0.02, 0.95], [0.22, 0.2, 0.22], { material: FLUSH });
  addEllipsoid(head, [0, -0.1, 0.88], [0.35, 0.13, 0.16], { material: FLUSH });
  paintRegion(head, [0, -0.95, 0.7], [0.8, 0.28, 0.5], 0x584838);
}
