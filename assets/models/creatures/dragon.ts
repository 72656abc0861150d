import { addQuadrupedTorso, HEAD_CELL_SIZE } from '../creature-parts/body.ts';
import { addBellyPlates, addDragonHead } from '../creature-parts/dragon-parts.ts';
import { addTailBarb } from '../creature-parts/equipment.ts';
import { addFoot } from '../creature-parts/feet.ts';
import { addClawedHand } from '../creature-parts/hands.ts';
import { addArm, addLeg } from '../creature-parts/limbs.ts';
import { addWing } from '../creature-parts/membranes.ts';
import { addTufts } from '../creature-parts/tufts.ts';
import { addTube } from '../sdf/attached-meshes.ts';
import { createEmissiveMaterial, createScaleMaterial, FANG } from '../sdf/material.ts';
import { meshCreature } from '../sdf/mesh-creature.ts';
import { addCapsuleChain, paintRegion, type RadiusPoint } from '../sdf/primitives.ts';
import {
  addJoint,
  addLocalJoint,
  addPivot,
  createCreature,
  LEFT,
  RIGHT,
  SIDES,
  startSdfGroup,
} from '../sdf/skeleton.ts';

const SCALES = createScaleMaterial(0x3c6840);
const SCALE_TIP = createScaleMaterial(0x5c7c48);
const BELLY = 0x8c7c4c;
const SPINE = 0x3c2c20;
/** From the chest to the back of the head. */
const NECK: RadiusPoint[] = [
  [0, 0.44, 0.08, 0.15],
  [0.09, 0.62, 0.02, 0.12],
  [0.19, 0.79, -0.03, 0.095],
  [0.17, 0.91, 0.06, 0.08],
  [0.04, 0.86, 0.19, 0.07],
];
const TAIL: RadiusPoint[] = [
  [0.15, 0.28, -0.45, 0.12],
  [0.45, 0.14, -0.5, 0.09],
  [0.66, 0.08, -0.25, 0.065],
  [0.66, 0.1, 0, 0.045],
  [0.56, 0.2, 0.12, 0.028],
  [0.58, 0.33, 0.14, 0.012],
];

/** A green dragon with wings that span the room and a glowing throat. */
export function buildDragon() {
  const root = createCreature(SCALES, 0.01);
  const { hips, chest } = addQuadrupedTorso(root, {
    hips: { position: [0.12, 0.3, -0.38], size: 0.17, rotation: [0, -15, 0] },
    chest: { position: [-0.01, 0.42, 0], size: 0.19, rotation: [-15, -15, 0] },
  });
  const planted = addLeg(
    chest,
    LEFT,
    [0.29, 0.27, 0.04],
    [0.24, 0.07, 0.12],
    0.078,
    [0.8, 0.2, 0.1],
  );
  const raised = addArm(chest, RIGHT, [-0.35, 0.36, 0.05], [-0.38, 0.47, 0.19], 0.06);
  addFoot(planted, 10, { length: 1.3, claw: FANG });
  addClawedHand(raised, [0, -0.6, 1], FANG, 1.05);
  for (const { joint, length } of [planted.upper, planted.lower, raised.upper]) {
    addTufts(joint, {
      position: [0, length * 0.4, 0],
      range: 1.6,
      count: 50,
      length: 0.55,
      width: 0.5,
      combDirection: [0, 4.5, 0],
      tipMaterial: SCALE_TIP,
    });
  }
  paintRegion(chest, [0, -1.1, 0], [1.2, 0.4, 1.2], 0x585c30);
  addFoot(addLeg(hips, RIGHT, [-0.24, 0.24, -0.2], [-0.22, 0.08, -0.27], 0.1), -35, {
    length: 1.3,
    claw: FANG,
  });
  addFoot(addLeg(hips, LEFT, [0.39, 0.26, -0.22], [0.39, 0.08, -0.29], 0.1), 20, {
    length: 1.3,
    claw: FANG,
  });

  const throat = addPivot(chest, 'neck', [0, 0.46, 0.06]);
  addCapsuleChain(throat, ...NECK);
  addBellyPlates(
    throat,
    [
      [-0.04, 0.24, 0.07],
      [-0.04, 0.42, 0.115],
      [0.06, 0.6, 0.075],
      [0.15, 0.74, 0.05],
    ],
    11,
    BELLY,
  );
  for (const [x, y, z, radius] of NECK.slice(1)) {
    addTube(
      throat,
      [SPINE, BELLY],
      [x + radius * 0.6, y, z - 0.03, 0.03],
      [x + radius + 0.06, y + 0.06, z - 0.08, 0],
    );
    addTufts(throat, {
      position: [x, y, z],
      range: radius * 1.5,
      count: 50,
      length: 0.04,
      width: 0.5,
      combDirection: [0, -4.5, 0],
      patchDirection: [0.3, 0, -0.3],
      tipMaterial: SCALE_TIP,
    });
  }
  addTufts(chest, {
    position: [0, 0, 0],
    range: 1.7,
    count: 200,
    length: 0.24,
    width: 0.5,
    combDirection: [0, -4.5, 0],
    patchDirection: [0, 0.1, -0.25],
    tipMaterial: SCALE_TIP,
  });

  const head = startSdfGroup(
    addJoint(throat, 'head', {
      position: [-0.01, 0.81, 0.25],
      size: 0.108,
      rotation: [12, -22, -8],
    }),
    SCALES,
    HEAD_CELL_SIZE,
  );
  addDragonHead(head, {
    belly: BELLY,
    horns: SPINE,
    iris: createEmissiveMaterial(0xffb018),
    throatMaterial: createEmissiveMaterial(0xff8c18),
  });

  paintRegion(head, [0, 0.9, 0.8], [0.35, 0.6, 2], createScaleMaterial(0x203828));
  const tail = addPivot(hips, 'tail', [0.15, 0.28, -0.45]);
  addTube(tail, [createScaleMaterial(0x2c4c30), SCALES], ...TAIL);
  for (const [x, y, z, radius] of TAIL.slice(1, -1))
    addTube(
      tail,
      [SPINE, BELLY],
      [x, y + radius * 0.6, z, radius * 0.5],
      [x + 0.02, y + radius * 2.2, z, 0],
    );
  addTailBarb(addLocalJoint(tail, 'barb', [0.58, 0.32, 0.14], [0, 0, -15], 0.13), SPINE, 0x685838);

  for (const side of SIDES) {
    const lift = side * -0.04;
    const tips = [
      [side * 0.81, 1.08 + lift, -0.05],
      [side * 0.8, 0.72 + lift, -0.05],
      [side * 0.62, 0.5 + lift, -0.15],
      [side * 0.12, 0.42, -0.25],
    ] as const;
    addWing(
      chest,
      {
        shoulder: [side * 0.12, 0.56, -0.1],
        elbow: [side * 0.32, 0.74, -0.24],
        wrist: [side * 0.42, 1.07 + lift, -0.12],
        tips,
        boneRadius: 0.028,
      },
      SCALES,
      0x281814,
      0x984c28,
    );
  }
  return meshCreature(root, 'quadrupedBite', 7000);
}
