import { addNeckAndHead, addQuadrupedTorso } from '../creature-parts/body.ts';
import { addDragonHead } from '../creature-parts/dragon-parts.ts';
import { addEar, addEyes } from '../creature-parts/face.ts';
import { addFoot } from '../creature-parts/feet.ts';
import { addLeg } from '../creature-parts/limbs.ts';
import { addMuzzle, addWetNose } from '../creature-parts/muzzle.ts';
import { addTufts } from '../creature-parts/tufts.ts';
import { addTube } from '../sdf/attached-meshes.ts';
import {
  createEmissiveMaterial,
  createFurMaterial,
  createScaleMaterial,
  JET,
} from '../sdf/material.ts';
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
  startSdfGroup,
} from '../sdf/skeleton.ts';

const TAWNY = createFurMaterial(0x98743c);
const MANE = createFurMaterial(0x542c14);
const CREAM = 0xb8a47c;
const FLEECE = createFurMaterial(0xa09c90);
const SCALES = createScaleMaterial(0x44683c);

function addLionHead(chest: ModelJoint) {
  const head = addNeckAndHead(
    chest,
    { position: [0.035, 0.58, 0.32], size: 0.086, rotation: [10, 30, 0] },
    0.09,
    0.065,
  );
  addEllipsoid(head, [0, 0, 0], [0.95, 0.95, 0.95]);
  const { nose } = addMuzzle(head, {
    position: [0, -0.5, 0.5],
    length: 0.92,
    radius: 0.46,
    gapeDegrees: 48,
    fangLength: 0.85,
    material: CREAM,
  });
  addCapsuleChain(head, [0, 0.3, 0.75, 0.22], [0, 0.05, 1.2, 0.2]);
  addWetNose(nose, 0x582c28);
  addEyes(head, {
    x: 0.42,
    y: 0.3,
    size: 0.11,
    iris: createEmissiveMaterial(0xffc030),
    tiltDegrees: 28,
    browRadius: 0.12,
    socketMaterial: 0x201208,
  });
  for (const side of SIDES) addEllipsoid(head, [side * 0.75, 0.82, 0.15], [0.2, 0.22, 0.12]);
  const mane = startSdfGroup(head, MANE, 0.12);
  addEllipsoid(mane, [0, -0.2, -0.62], [1.42, 1.6, 0.95]);
  addEllipsoid(mane, [0, -1.3, -0.4], [0.9, 1, 0.8]);
  addTufts(mane, {
    position: [0, -0.3, -0.55],
    range: 2.4,
    patchDirection: [0, 0, -0.3],
    count: 280,
    length: 0.8,
    width: 0.18,
    combDirection: [0, -2, -1.2],
    tipMaterial: 0x985828,
  });
}

function addGoatHead(chest: ModelJoint) {
  const head = addNeckAndHead(
    chest,
    { position: [-0.2, 0.86, 0.34], size: 0.074, rotation: [14, 22, 10] },
    0.05,
    0.08,
  );
  paintRegion(head, [0, 0, 0], 4, FLEECE);
  paintRegion(chest, [-1, 2.2, 1.3], 1.1, FLEECE);
  addEllipsoid(head, [0, 0.1, 0], [0.82, 0.85, 0.9]);
  addCapsuleChain(head, [0, -0.1, 0.4, 0.58], [0, -0.6, 1.5, 0.36]);
  addCapsuleChain(head, [0, -0.6, 0.3, 0.4], [0, -1.08, 1.2, 0.2]);
  addWetNose(addLocalJoint(head, 'nose', [0, -0.5, 1.78], [20, 0, 0], 0.5), 0x503838);
  addEyes(head, {
    x: 0.52,
    y: 0.22,
    size: 0.14,
    iris: createEmissiveMaterial(0xff6020),
    tiltDegrees: 20,
    browRadius: 0.11,
    socketMaterial: 0x181414,
  });
  addTube(head, [FLEECE, 0x686060], [0, -1.1, 1, 0.22], [0, -1.6, 1, 0.2], [0, -2.2, 0.8, 0]);
  for (const side of SIDES) {
    addTube(
      head,
      [0x584434, 0xb09c78],
      [side * 0.35, 0.7, 0.2, 0.3],
      [side * 0.8, 1.7, -0.1, 0.27],
      [side * 1.6, 1.8, -0.5, 0.2],
      [side * 2, 1, -0.3, 0.13],
      [side * 1.8, 0.5, 0.2, 0],
    );
    addEar(head, side, {
      position: [0.7, 0.2, -0.1],
      length: 0.9,
      width: 0.25,
      droopDegrees: 105,
      innerMaterial: 0x584844,
    });
  }
}

function addDragonNeckAndHead(chest: ModelJoint) {
  const throat = addJoint(chest, 'neck', { position: [0.06, 0.52, 0.05], size: 0.1 });
  addCapsuleChain(
    throat,
    [0, 0, 0, 0.7],
    [0.7, 1.4, -0.6, 0.52],
    [1, 2.7, -0.6, 0.44],
    [1.4, 3.4, -0.2, 0.4],
    { material: SCALES },
  );
  for (const position of [
    [0.5, 1.2, -0.5],
    [1, 2.4, -0.6],
  ] as const)
    addTufts(throat, {
      position,
      range: 0.9,
      count: 36,
      length: 0.35,
      width: 0.5,
      combDirection: [0, -2.5, 0],
      tipMaterial: 0x7c9454,
    });
  const head = startSdfGroup(
    addJoint(throat, 'head', { position: [0.22, 0.88, 0.05], size: 0.07, rotation: [18, 74, 0] }),
    SCALES,
    0.08,
  );
  addDragonHead(head, { belly: 0x988c54, horns: 0x584434, iris: createEmissiveMaterial(0xffd030) });
}

/**
 * A lion with a goat's head on one shoulder, a dragon's head on the other and a snake for a tail.
 */
export function buildChimera() {
  const root = createCreature(TAWNY, 0.009, { position: [0, 0, -0.08], rotation: [0, -46, 0] });
  const { hips, chest } = addQuadrupedTorso(root, {
    hips: { position: [0, 0.41, -0.34], size: 0.115 },
    chest: { position: [0, 0.44, 0.08], size: 0.155 },
  });
  const legs = [
    addLeg(chest, RIGHT, [-0.14, 0.25, 0.15], [-0.17, 0.06, 0.24], 0.076, [-0.65, 0, 0.2]),
    addLeg(chest, LEFT, [0.15, 0.24, 0.07], [0.18, 0.06, 0.14], 0.076, [0.7, 0, 0.1]),
    addLeg(hips, RIGHT, [-0.1, 0.25, -0.24], [-0.1, 0.12, -0.35], 0.076),
    addLeg(hips, LEFT, [0.13, 0.25, -0.29], [0.14, 0.13, -0.44], 0.076),
  ];
  for (const limb of legs) addFoot(limb, 15, { length: 0.95, claw: JET });
  paintRegion(chest, [0, -1.2, 0], [1, 0.6, 2.2], CREAM);
  addLionHead(chest);
  addGoatHead(chest);
  addDragonNeckAndHead(chest);

  const tail = addJoint(hips, 'tail', { position: [0, 0.46, -0.44], size: 0.1 });
  addTube(
    tail,
    [TAWNY, SCALES],
    [0, 0, 0, 0.3],
    [1, 0, -1.4, 0.27],
    [2.4, 0.8, -1.8, 0.25],
    [2.6, 2, -1.9, 0.22],
    [2.6, 2.7, -1.2, 0.22],
  );
  const snake = startSdfGroup(
    addLocalJoint(tail, 'snake', [2.6, 2.75, -1], [10, -5, 0], 0.42),
    SCALES,
    0.14,
  );
  addEllipsoid(snake, [0, 0, 0], [1, 0.8, 1.1]);
  addMuzzle(snake, {
    position: [0, -0.3, 0.3],
    length: 1.2,
    radius: 0.55,
    gapeDegrees: 50,
    fangLength: 1,
  });
  addEyes(snake, {
    x: 0.55,
    y: 0.35,
    size: 0.24,
    iris: createEmissiveMaterial(0xff4020),
    tiltDegrees: 20,
    browRadius: 0.14,
    socketMaterial: 0x102014,
  });
  return meshCreature(root, 'quadrupedPounce');
}
