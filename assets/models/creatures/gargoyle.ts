import { fromCylindrical } from '../../math.ts';
import { addBipedTorso, addNeckAndHead } from '../creature-parts/body.ts';
import { addTailBarb } from '../creature-parts/equipment.ts';
import { addEar, addEyes, addMouth } from '../creature-parts/face.ts';
import { addFoot } from '../creature-parts/feet.ts';
import { addClawedHand } from '../creature-parts/hands.ts';
import { addArm, addLeg } from '../creature-parts/limbs.ts';
import { addWing } from '../creature-parts/membranes.ts';
import { createMaterial } from '../parametric/material.ts';
import { createLathe } from '../parametric/shapes.ts';
import { addTube, attachParts } from '../sdf/attached-meshes.ts';
import { createEmissiveMaterial } from '../sdf/material.ts';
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
import { attachShadow } from '../sdf/sprite-attachments.ts';

const STONE = 0x7c8088;
const WEATHERED = 0x484c54;
const WORN = 0x9c9c98;
const LICHEN = 0x687448;

/** A winged stone devil that crouches on a broken column. */
export function buildGargoyle() {
  const root = createCreature(STONE, 0.006);
  const profile = [
    [0.25, 0],
    [0.25, 0.05],
    [0.2, 0.08],
    [0.175, 0.1],
    [0.175, 0.2],
    [0.21, 0.23],
    [0.245, 0.25],
    [0.245, 0.3],
    [0, 0.3],
  ] as const;
  attachParts(
    addLocalJoint(root, 'plinth', [0, 0, 0], [0, 12, 0]),
    createLathe(createMaterial(0x5c5c60, { mottle: 0.25 }), profile, 8, 0.3),
  );
  attachShadow(root, [0, 0, 0, 0.35]);
  for (const i of [-2, -1, 0, 1, 2])
    addTube(
      root,
      0x68686c,
      [...fromCylindrical(0.17, i * 0.6, 0.09), 0.028],
      [...fromCylindrical(0.17, i * 0.6, 0.22), 0.028],
    );
  const body = addBipedTorso(root, {
    hips: { position: [0, 0.43, -0.09], size: 0.07, rotation: [20, 0, 0] },
    chest: { position: [0.01, 0.6, 0], size: 0.115, rotation: [24, -8, -7] },
    belly: WORN,
  });
  for (const side of SIDES) {
    const haunch = addLeg(
      body.hips,
      side,
      [side * 0.185, 0.5, 0.07],
      [side * 0.125, 0.35, 0.01],
      0.045,
    );
    addFoot(haunch, side * 25, { length: 2, claw: WORN, groundY: 0.3 });
    addTube(haunch.lower.joint, [STONE, WORN], [0, 0, 0, 0.5], [0, -1.6, 0.5, 0]);
    paintRegion(haunch.upper.joint, [0, 2, 0.8], 0.8, LICHEN);
    const lift = side * 0.05;
    const tips = [
      [side * 0.66, 0.9 + lift, -0.1],
      [side * 0.6, 0.62 + lift, -0.1],
      [side * 0.4, 0.48 + lift, -0.12],
      [side * 0.07, 0.48, -0.12],
    ] as const;
    addWing(
      body.chest,
      {
        shoulder: [side * 0.06, 0.66, -0.06],
        elbow: [side * 0.22, 0.76, -0.14],
        wrist: [side * 0.3, 0.99 + lift, -0.08],
        tips,
        boneRadius: 0.019,
      },
      STONE,
      0x30343c,
      0x60646c,
    );
  }
  addClawedHand(
    addArm(body.chest, RIGHT, [-0.125, 0.5, 0.11], [-0.06, 0.355, 0.17], 0.034),
    [0, -0.3, -1],
    WORN,
    1.1,
  );
  addClawedHand(
    addArm(body.chest, LEFT, [0.23, 0.6, 0.08], [0.26, 0.68, 0.2], 0.034),
    [-0.3, -0.5, 1],
    WORN,
    1.1,
  );
  paintRegion(body.chest, [-1, 0.8, 0], 0.45, LICHEN);
  const tail = addJoint(body.hips, 'tail', { position: [0, 0.4, -0.14], size: 0.1 });
  addTube(
    tail,
    STONE,
    [0, 0, 0, 0.24],
    [-2, -0.5, -0.2, 0.18],
    [-3.2, -1.6, 1, 0.13],
    [-3.1, -2.6, 1.8, 0.09],
    [-3.8, -2.7, 2, 0.06],
  );
  addTailBarb(addLocalJoint(tail, 'barb', [-3.8, -2.7, 2], [0, 0, 70]), STONE, WORN);

  addFace(
    addNeckAndHead(
      body.chest,
      { position: [0.005, 0.71, 0.135], size: 0.067, rotation: [10, -12, -8] },
      0.04,
    ),
  );
  return meshCreature(root, 'perchedSwipe');
}

function addFace(head: ModelJoint) {
  addEllipsoid(head, [0, 0.2, 0], [0.86, 0.82, 0.9]);
  addEllipsoid(head, [0, -0.55, 0.35], [0.66, 0.68, 0.66]);
  addTube(head, [STONE, WORN], [0, -1, 0.6, 0.22], [0, -1.65, 0.85, 0]);
  for (const side of SIDES) {
    addEllipsoid(head, [side * 0.58, -0.12, 0.5], [0.32, 0.18, 0.3], {
      rotation: [0, 0, side * 30],
    });
    addEar(head, side, {
      position: [0.78, 0, -0.1],
      length: 1.15,
      width: 0.3,
      droopDegrees: 58,
      innerMaterial: WEATHERED,
    });
    addTube(
      head,
      [WEATHERED, WORN],
      [side * 0.42, 0.7, 0.35, 0.26],
      [side * 0.7, 1.35, 0.25, 0.2],
      [side * 0.9, 1.7, -0.3, 0.13],
      [side * 0.6, 2.1, -0.6, 0],
    );
  }
  addEyes(head, {
    x: 0.37,
    y: 0.2,
    size: 0.14,
    iris: createEmissiveMaterial(0x40d0ff),
    tiltDegrees: 26,
    browRadius: 0.15,
    socketMaterial: 0x0c1018,
  });
  addMouth(head, {
    y: -0.62,
    width: 0.46,
    halfHeight: 0.25,
    cornerLift: 0.1,
    lip: STONE,
    throat: 0x101014,
    teeth: WORN,
    upperTeeth: [0.42, 0.14, 0.14, 0.14, 0.42],
    lowerTeeth: [0.24, 0.13, 0.13, 0.24],
  });
  addCapsuleChain(head, [0, 0.2, 0.85, 0.1], [0, 0, 1.12, 0.14], [0, -0.2, 1.2, 0.07]);
}
