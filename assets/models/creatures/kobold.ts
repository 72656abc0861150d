import { addBipedTorso, addNeckAndHead } from '../creature-parts/body.ts';
import { addBaldric, addBelt, addShield } from '../creature-parts/equipment.ts';
import { addEyes } from '../creature-parts/face.ts';
import { addFoot } from '../creature-parts/feet.ts';
import { addFist } from '../creature-parts/hands.ts';
import { addArm, addLeg } from '../creature-parts/limbs.ts';
import { addCloth } from '../creature-parts/membranes.ts';
import { addMuzzle, addNostrils } from '../creature-parts/muzzle.ts';
import { addBlade, addTube } from '../sdf/attached-meshes.ts';
import {
  BLADE_EDGE,
  createEmissiveMaterial,
  createScaleMaterial,
  IVORY,
  OLD_STEEL,
} from '../sdf/material.ts';
import { meshCreature } from '../sdf/mesh-creature.ts';
import { addEllipsoid, paintRegion } from '../sdf/primitives.ts';
import { addJoint, createCreature, LEFT, type ModelJoint, RIGHT, SIDES } from '../sdf/skeleton.ts';

const SCALES = createScaleMaterial(0xb05c30);
const BELLY = 0xc09858;
const HORN = 0x4a3028;

/** A small lizard with a long spear and a shield. */
export function buildKobold() {
  const root = createCreature(SCALES, 0.0045, { size: 1.15 });
  const body = addBipedTorso(root, {
    hips: { position: [0.01, 0.2, -0.02], size: 0.045, rotation: [10, -15, 0] },
    chest: { position: [0, 0.29, 0.03], size: 0.056, rotation: [26, -12, 5] },
    belly: BELLY,
  });
  const legs = [
    addLeg(body.hips, RIGHT, [-0.075, 0.135, 0.07], [-0.075, 0.06, 0], 0.024),
    addLeg(body.hips, LEFT, [0.09, 0.13, 0.02], [0.09, 0.07, -0.07], 0.024),
  ];
  for (const limb of legs) {
    addFoot(limb, limb.side * 30, { length: 2, claw: HORN });
    for (const y of [1.3, 2.3, 3.3])
      paintRegion(limb.upper.joint, [0, y, 0.5], [1.5, 0.22, 1.2], 0x642818);
  }
  const tail = addJoint(body.hips, 'tail', { position: [0.01, 0.19, -0.05], size: 0.1 });
  addTube(
    tail,
    [SCALES, createScaleMaterial(0x602414)],
    [0, 0, 0, 0.28],
    [0.8, -0.6, -0.9, 0.22],
    [2, -0.7, -0.9, 0.15],
    [2.6, 0.1, -0.7, 0.09],
    [2.3, 0.9, -0.6, 0],
  );
  for (const [x, y] of [
    [2, -0.55],
    [2.55, 0.05],
  ] as const)
    addTube(tail, HORN, [x, y, -0.8, 0.07], [x + 0.35, y - 0.15, -0.8, 0]);
  addBelt(body, 0.3);
  addBaldric(body, 45);
  addCloth(body.hips, 0x3c5058, 0x20282c, {
    top: [1.05, 0.2, 0.9],
    hem: [1.1, -1.7, 1.3],
    arc: [-45, 45],
  });

  addFace(
    addNeckAndHead(
      body.chest,
      { position: [0, 0.375, 0.085], size: 0.044, rotation: [2, -20, -6] },
      0.022,
    ),
  );

  const spear = addFist(
    addArm(body.chest, RIGHT, [-0.11, 0.27, 0.02], [-0.15, 0.285, 0.085], 0.017),
    [-0.22, 1, 0.22],
    1.15,
  );
  addTube(spear, 0x70502c, [0, -0.27, 0, 0.006], [0, 0.22, 0, 0.007]);
  addTube(spear, 0x988860, [0, 0.18, 0, 0.011], [0, 0.215, 0, 0.012]);
  addBlade(
    spear,
    0.007,
    [OLD_STEEL, BLADE_EDGE],
    [
      [0, 0.2, 0, 0.22],
      [0.028, 0.235, 0.003, 0.24],
      [0, 0.34, 0, 0.3],
      [-0.028, 0.235, -0.003, 0.24],
    ],
  );
  for (const x of [-0.035, -0.02])
    addTube(
      spear,
      0x8c2418,
      [0, 0.19, 0.01, 0.002],
      [x * 0.7, 0.165, 0.01, 0.008],
      [x, 0.11, 0.01, 0],
    );
  const grip = addFist(
    addArm(body.chest, LEFT, [0.11, 0.27, 0.03], [0.105, 0.255, 0.1], 0.017),
    [0, 1, 0],
    1.15,
  );
  addShield(grip, [0.008, 0, 0.024], [-10, 22, 20], 0.065, [0x74522c, 0x5c4024]);
  return meshCreature(root, 'bipedThrust');
}

function addFace(head: ModelJoint) {
  addEllipsoid(head, [0, 0.1, 0], [0.98, 0.9, 1]);
  const { nose } = addMuzzle(head, {
    position: [0, -0.45, 0.45],
    length: 1.6,
    radius: 0.48,
    gapeDegrees: 30,
    fangLength: 0.65,
    chinMaterial: BELLY,
  });
  addNostrils(nose, 0.3);
  addEyes(head, {
    x: 0.5,
    y: 0.35,
    size: 0.16,
    iris: createEmissiveMaterial(0xffc020),
    tiltDegrees: 28,
    browRadius: 0.13,
    socketMaterial: 0x200c08,
  });
  for (const side of SIDES) {
    addTube(
      head,
      [HORN, IVORY],
      [side * 0.5, 0.7, 0, 0.22],
      [side * 0.75, 1.3, -0.3, 0.15],
      [side * 0.7, 1.8, -0.8, 0],
    );
    for (const y of [0.45, 0, -0.45])
      addTube(
        head,
        [SCALES, BELLY],
        [side * 0.8, y * 0.6, -0.1, 0.2],
        [side * 1.65, y * 1.5, -0.5, 0],
      );
  }
  paintRegion(head, [0, 1, 0.3], [0.45, 0.5, 1.6], 0x6c2818);
  for (const z of [0.55, 0.15, -0.3])
    addTube(head, 0x7a2814, [0, 0.75, z, 0.17], [0, 1.35 - z * 0.3, z - 0.2, 0]);
}
