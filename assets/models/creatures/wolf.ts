import { addNeckAndHead, addQuadrupedTorso } from '../creature-parts/body.ts';
import { addEar, addEyes } from '../creature-parts/face.ts';
import { addFoot } from '../creature-parts/feet.ts';
import { addLeg } from '../creature-parts/limbs.ts';
import { addMuzzle, addWetNose } from '../creature-parts/muzzle.ts';
import { addTufts } from '../creature-parts/tufts.ts';
import { createEmissiveMaterial, createFurMaterial, JET } from '../sdf/material.ts';
import { meshCreature } from '../sdf/mesh-creature.ts';
import { addCapsuleChain, addEllipsoid, paintRegion } from '../sdf/primitives.ts';
import { addJoint, createCreature, LEFT, type ModelJoint, RIGHT, SIDES } from '../sdf/skeleton.ts';

const GREY = createFurMaterial(0x8c8c90);
const SADDLE = createFurMaterial(0x34343a);
const SOCKS = createFurMaterial(0xaca8a0);
const PALE = createFurMaterial(0xc4c0b4);

/** A gray wolf that stands side-on with raised hackles and bared teeth. */
export function buildWolf() {
  const root = createCreature(GREY, 0.0065, {
    position: [0, 0, -0.06],
    rotation: [0, -56, 0],
    size: 1.24,
  });
  const { hips, waist, chest } = addQuadrupedTorso(root, {
    hips: { position: [0, 0.33, -0.23], size: 0.072 },
    chest: { position: [0, 0.335, 0.1], size: 0.108 },
  });
  const legs = [
    addLeg(chest, RIGHT, [-0.075, 0.2, 0.17], [-0.09, 0.04, 0.25], 0.041, [-0.6, 0, 0.2]),
    addLeg(chest, LEFT, [0.085, 0.19, 0.08], [0.11, 0.04, 0.12], 0.041, [0.65, 0, 0.1]),
    addLeg(hips, RIGHT, [-0.06, 0.2, -0.15], [-0.06, 0.11, -0.23], 0.048),
    addLeg(hips, LEFT, [0.075, 0.2, -0.21], [0.085, 0.125, -0.33], 0.048),
  ];
  for (const limb of legs) {
    addFoot(limb, 10, { length: 0.95, claw: JET, material: SOCKS });
    addTufts(limb.upper.joint, {
      position: [0, 1.5, 0],
      range: 1.9,
      count: 34,
      length: 1,
      combDirection: [0, 3.5, 0],
      tipMaterial: PALE,
    });
    paintRegion(limb.lower.joint, [0, limb.lower.length, 0], [1.4, 2.4, 1.4], SOCKS, {
      blend: 1.2,
    });
  }
  paintRegion(hips, [0, 1.3, 1.8], [1.6, 0.95, 4.4], SADDLE);
  paintRegion(chest, [0.1, -0.6, 1.1], [0.7, 0.95, 0.8], PALE);

  addFace(
    addNeckAndHead(
      chest,
      { position: [0.05, 0.385, 0.285], size: 0.068, rotation: [4, 32, 4] },
      0.072,
    ),
  );

  const tail = addJoint(hips, 'tail', { position: [0, 0.37, -0.29], size: 0.1 });
  addCapsuleChain(
    tail,
    [0, 0, 0, 0.2],
    [0.3, 0.1, -0.8, 0.34],
    [0.7, -0.3, -1.5, 0.32],
    [1, -0.9, -1.9, 0.1],
    { material: createFurMaterial(0x585a60) },
  );
  for (const position of [
    [0.3, 0.1, -0.8],
    [0.7, -0.3, -1.5],
  ] as const)
    addTufts(tail, {
      position,
      range: 0.6,
      count: 36,
      length: 0.5,
      combDirection: [2, -2, -4],
      tipMaterial: PALE,
    });
  addTufts(chest, {
    position: [0.1, 0.3, 0.7],
    range: 1.4,
    count: 260,
    length: 0.38,
    width: 0.2,
    combDirection: [0, -2.6, -3],
    tipMaterial: PALE,
  });
  addTufts(waist, {
    position: [0, 1.9, 0],
    range: 2.6,
    count: 160,
    length: 0.55,
    width: 0.17,
    combDirection: [0, -3, 0],
    tipMaterial: GREY,
  });
  addTufts(hips, {
    position: [0, 0, 0],
    range: 1.5,
    count: 50,
    length: 0.55,
    combDirection: [0, -2, -2],
    tipMaterial: SOCKS,
  });
  return meshCreature(root, 'quadrupedPounce');
}

function addFace(head: ModelJoint) {
  addEllipsoid(head, [0, 0.05, 0], [0.95, 0.85, 1]);
  for (const side of SIDES) {
    addEllipsoid(head, [side * 0.6, -0.4, 0], 0.5, { material: PALE });
    addEar(head, side, {
      position: [0.52, 0.6, -0.15],
      length: 1.25,
      width: 0.34,
      droopDegrees: 20,
      innerMaterial: 0x382c30,
    });
    addTufts(head, {
      position: [0, -0.2, -0.2],
      range: 1.4,
      count: 130,
      length: 0.5,
      combDirection: [0, -1.8, -2.4],
      patchDirection: [side * 1.4, -0.5, -0.2],
      tipMaterial: PALE,
    });
  }
  addWetNose(
    addMuzzle(head, {
      position: [0, -0.48, 0.5],
      length: 1.85,
      radius: 0.42,
      gapeDegrees: 32,
      fangLength: 0.8,
      material: SOCKS,
      chinMaterial: PALE,
    }).nose,
  );
  paintRegion(head, [0, 0.5, 0.8], [0.24, 0.7, 1.1], SADDLE);
  addEyes(head, {
    x: 0.42,
    y: 0.24,
    size: 0.11,
    iris: createEmissiveMaterial(0xffc828),
    tiltDegrees: 26,
    browRadius: 0.11,
    socketMaterial: 0x101014,
  });
}
