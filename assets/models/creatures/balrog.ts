import { CatmullRomCurve3 } from 'three';
import { createArray } from '../../math.ts';
import { getJitter } from '../../noise.ts';
import { addBipedTorso, addNeckAndHead } from '../creature-parts/body.ts';
import { addBelt } from '../creature-parts/equipment.ts';
import { addEyes } from '../creature-parts/face.ts';
import { addFoot } from '../creature-parts/feet.ts';
import { addFist } from '../creature-parts/hands.ts';
import { addLavaCracks, EMBER, FLAME } from '../creature-parts/lava-cracks.ts';
import { addArm, addLeg } from '../creature-parts/limbs.ts';
import { addCloth, addWing } from '../creature-parts/membranes.ts';
import { addMuzzle, addNostrils } from '../creature-parts/muzzle.ts';
import { createMaterial } from '../parametric/material.ts';
import { IRON } from '../parametric/palette.ts';
import { addBlade, addTube, type MaterialGradient } from '../sdf/attached-meshes.ts';
import { createScaleMaterial } from '../sdf/material.ts';
import { meshCreature } from '../sdf/mesh-creature.ts';
import { addEllipsoid, paintRegion, type RadiusPoint } from '../sdf/primitives.ts';
import {
  addLocalJoint,
  createCreature,
  LEFT,
  type ModelJoint,
  RIGHT,
  SIDES,
  toVector3,
} from '../sdf/skeleton.ts';
import { attachFlame } from '../sdf/sprite-attachments.ts';

const CINDER = createScaleMaterial(0x543c34);
const SMOULDER = createMaterial(0x98300c, { emissive: 0.6 });
const SOOT = 0x241c1c;
const HORN: MaterialGradient = [0x403838, 0x887458];
const LASH_POINTS = [
  [0, 0.12, 0],
  [0.07, 0.22, 0],
  [0.2, 0.21, 0],
  [0.28, 0.09, 0],
  [0.29, -0.08, 0],
  [0.32, -0.24, -0.03],
  [0.41, -0.3, -0.03],
  [0.47, -0.22, 0],
] as const;

/** A horned, winged demon with a burning mane, a burning sword and a whip. */
export function buildBalrog() {
  const root = createCreature(CINDER, 0.008);
  const body = addBipedTorso(root, {
    hips: { position: [0, 0.5, -0.06], size: 0.115, rotation: [0, -10, 0] },
    chest: { position: [0, 0.75, 0], size: 0.2, rotation: [22, -8, -6] },
    belly: createScaleMaterial(0x74341c),
  });
  const legs = [
    addLeg(body.hips, RIGHT, [-0.2, 0.3, 0], [-0.24, 0.09, -0.11], 0.088),
    addLeg(body.hips, LEFT, [0.19, 0.31, 0.1], [0.2, 0.09, 0.02], 0.088),
  ];
  for (const limb of legs)
    addFoot(limb, limb.side * 25, {
      length: 1.4,
      claw: [SOOT, EMBER],
      material: createScaleMaterial(0x382828),
    });
  addCloth(body.hips, SOOT, SOOT, {
    top: [1.05, 0.2, 0.9],
    hem: [1.2, -2.3, 1.5],
    arc: [-55, 55],
    raggedness: 0.45,
  });
  addBelt(body, 0.18, 0.3, IRON);

  addFace(
    addNeckAndHead(
      body.chest,
      { position: [0.01, 0.895, 0.2], size: 0.088, rotation: [18, 6, 5] },
      0.075,
    ),
  );
  for (const x of [-1.25, 1.25, -0.85, 0.85, -0.4, 0.4, 0])
    attachFlame(body.chest, [x, 1.15 - 0.33 * x * x, -0.35, 0.75 - 0.15 * Math.abs(x)]);

  const swordArm = addArm(body.chest, RIGHT, [-0.37, 0.7, 0], [-0.44, 0.76, 0.16], 0.062);
  const whipArm = addArm(body.chest, LEFT, [0.36, 0.68, -0.03], [0.42, 0.57, 0.12], 0.062);
  for (const { upper, side } of [swordArm, whipArm]) {
    for (const y of [-0.6, 0.4])
      addTube(upper.joint, HORN, [0, y, 0, 0.7], [side * -2.3, y - 0.9, 0, 0]);
  }
  paintRegion(body.chest, [0, -0.25, 0.8], [0.16, 0.4, 0.5], EMBER, { blend: 0.25 });
  paintRegion(body.waist, [0, 0.9, 0.9], [0.2, 0.8, 0.5], SMOULDER, { blend: 0.25 });
  addLavaCracks(body.chest, [0, -0.15], 1, 8, 0.026);
  for (const { upper, lower } of [...legs, swordArm, whipArm]) {
    addLavaCracks(upper.joint, [0, upper.length / 2], 1.1, 2, 0.07);
    addLavaCracks(lower.joint, [0, lower.length / 2], 0.9, 2, 0.06);
  }
  addSword(addFist(swordArm, [-0.4, 1, 0]));
  addWhip(addFist(whipArm, [0.8, 0.5, 0.4]));

  for (const side of SIDES) {
    const tips = [
      [side * 0.81, 1.12, -0.2],
      [side * 0.8, 0.72, -0.2],
      [side * 0.6, 0.45, -0.22],
      [side * 0.1, 0.52, -0.18],
    ] as const;
    addWing(
      body.chest,
      {
        shoulder: [side * 0.1, 0.85, -0.14],
        elbow: [side * 0.3, 0.92, -0.28],
        wrist: [side * 0.42, 1.12, -0.24],
        tips,
        boneRadius: 0.026,
      },
      CINDER,
      0x181010,
      createMaterial(0x6c1c0c, { emissive: 0.3 }),
    );
  }
  return meshCreature(root, 'bipedSwing', 7300);
}

/**
 * Black iron with a molten edge and a barbed back, rotated so that its flat side shows in the
 * attack.
 */
function addSword(hand: ModelJoint) {
  const grip = addLocalJoint(hand, 'sword', [0, 0, 0], [0, 40, 0]);
  addTube(grip, IRON, [0, -0.09, 0, 0.02], [0, 0.07, 0, 0.015]);
  addTube(grip, IRON, [-0.09, 0.13, 0, 0.002], [0, 0.07, 0, 0.024], [0.09, 0.13, 0, 0.002]);
  addBlade(
    grip,
    0.012,
    [0x100808, FLAME],
    [
      [0.03, 0.08, 0.012, 0.08],
      [0.055, 0.15, 0.026, 0.15],
      [0.04, 0.22, 0.014, 0.22],
      [0.068, 0.34, 0.036, 0.335],
      [0.05, 0.42, 0.024, 0.41],
      [-0.02, 0.5, -0.004, 0.45],
      [-0.028, 0.42, -0.01, 0.42],
      [-0.07, 0.33, -0.034, 0.35],
      [-0.026, 0.335, -0.008, 0.32],
      [-0.062, 0.23, -0.03, 0.25],
      [-0.024, 0.235, -0.008, 0.22],
      [-0.055, 0.14, -0.026, 0.155],
      [-0.03, 0.08, -0.012, 0.08],
    ],
  );
  addTube(
    grip,
    [FLAME, EMBER],
    ...createArray(
      7,
      (i): RadiusPoint => [getJitter(0.012, i, 1), 0.09 + 0.055 * i, 0, 0.016 - 0.0006 * i],
    ),
  );
  for (let i = 0; i < 8; i++)
    attachFlame(grip, [i % 2 ? 0.04 : -0.04, 0.11 + 0.047 * i, 0, 0.062 + getJitter(0.018, i)]);
}

function addWhip(grip: ModelJoint) {
  addTube(grip, IRON, [0, -0.08, 0, 0.018], [0, 0.12, 0, 0.012]);
  const lash = new CatmullRomCurve3(LASH_POINTS.map((point) => toVector3(point)));
  const getLashPoints = (segmentCount: number, radius: number, taper: number) =>
    lash
      .getSpacedPoints(segmentCount)
      .map(
        (point, i): RadiusPoint => [...point.toArray(), radius * (1 - (taper * i) / segmentCount)],
      );
  addTube(grip, [EMBER, FLAME], ...getLashPoints(28, 0.006, 0.65));
  for (const [x, y, z, radius] of getLashPoints(21, 0.056, 0.4))
    attachFlame(grip, [x, y, z, radius * (1 + getJitter(0.45, x, y))]);
}

function addFace(head: ModelJoint) {
  addEllipsoid(head, [0, 0.15, 0], [0.9, 0.82, 0.9]);
  for (const side of SIDES) {
    addEllipsoid(head, [side * 0.6, -0.15, 0.5], [0.34, 0.18, 0.3], {
      rotation: [0, 0, side * 30],
    });
    addTube(
      head,
      HORN,
      [side * 0.55, 0.55, 0.1, 0.38],
      [side * 1.5, 1.05, 0, 0.36],
      [side * 2.2, 0.4, 0.3, 0.28],
      [side * 2, -0.5, 0.9, 0.17],
      [side * 1.4, -0.7, 1.5, 0],
    );
  }
  addEyes(head, {
    x: 0.38,
    y: 0.16,
    size: 0.15,
    iris: FLAME,
    tiltDegrees: 30,
    browRadius: 0.17,
    socketMaterial: 0x140808,
  });
  const jaws = {
    position: [0, -0.5, 0.45],
    length: 0.75,
    radius: 0.5,
    gapeDegrees: 58,
    fangLength: 0.9,
  } as const;
  addNostrils(addMuzzle(head, { ...jaws, throatMaterial: FLAME }).nose, 0.26);
}
