import { addBelt } from '../creature-parts/equipment.ts';
import { addEyes, addMouth } from '../creature-parts/face.ts';
import { addFoot } from '../creature-parts/feet.ts';
import { addFist } from '../creature-parts/hands.ts';
import { addArm, addCuff, addLeg } from '../creature-parts/limbs.ts';
import { addCloth } from '../creature-parts/membranes.ts';
import { addTufts } from '../creature-parts/tufts.ts';
import { addBackpack, addFlask, addLantern } from '../creature-parts/vendor-items.ts';
import { createJewel } from '../parametric/jewels.ts';
import { GOLD, RUBY } from '../parametric/palette.ts';
import { transformParts } from '../parametric/part.ts';
import { createLathe } from '../parametric/shapes.ts';
import { addTube, attachParts } from '../sdf/attached-meshes.ts';
import { JET, LEATHER } from '../sdf/material.ts';
import { meshCreature } from '../sdf/mesh-creature.ts';
import { addCapsuleChain, addEllipsoid, addShell, paintRegion } from '../sdf/primitives.ts';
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

const SKIN = 0xb88460;
const ROBE = 0x583c64;
const SASH = 0xa87c34;
const LINEN = 0xb8ac90;
const BEARD = 0xa8a8a4;

/** A stout peddler with a backpack, who holds a lantern and a potion. */
export function buildVendor() {
  const root = createCreature(SKIN, 0.007, { size: 1.18 });
  const hips = startSdfGroup(
    addJoint(root, 'hips', { position: [0, 0.33, 0], size: 0.1, rotation: [0, 8, 3] }),
    ROBE,
  );
  const chest = addJoint(hips, 'chest', {
    position: [0, 0.48, 0],
    size: 0.088,
    rotation: [0, 8, -4],
  });
  addEllipsoid(hips, [0, 0.3, 0.1], [1.12, 1.1, 1.05]);
  addEllipsoid(chest, [0, 0, 0], [1.1, 0.9, 0.85]);
  addCloth(addLocalJoint(hips, 'skirt', [0, 0, 0]), ROBE, SASH, {
    top: [1.05, 0, 1.05],
    hem: [1.55, -1.35, 1.5],
    raggedness: 0.08,
  });
  addBelt({ hips, waist: hips, chest }, 0.24, 0.05, SASH);
  for (const side of SIDES) {
    addShell([chest], LEATHER, {
      position: [side * 0.62, 0.2, 0],
      radii: [0.12, 1, 2],
      thickness: 0.14,
    });
    const limb = addLeg(hips, side, [side * 0.075, 0.16, 0.025], [side * 0.08, 0.04, 0], 0.044);
    addFoot(limb, side * 20, { length: 1.5, material: LEATHER });
    paintRegion(limb.upper.joint, [0, 3.5, 0], [1.6, 2, 1.6], 0x8c7c5c);
    addCuff(limb.lower, LEATHER, 0.35, 1);
  }
  const purse = startSdfGroup(
    addLocalJoint(hips, 'purse', [0.8, -0.55, 1], [0, 0, 8], 0.3),
    0x986838,
    0.12,
  );
  addCapsuleChain(purse, [0, 0, 0, 1], [0, 1.1, 0, 0.3], [0, 1.5, 0, 0.5]);

  addFace(
    startSdfGroup(
      addJoint(chest, 'head', {
        position: [0.005, 0.605, 0.04],
        size: 0.058,
        rotation: [-2, -6, -7],
      }),
      SKIN,
      0.05,
    ),
  );
  addBackpack(addLocalJoint(chest, 'pack', [0, 0.2, -1.5], [0, 0, 4]));

  const lanternArm = addArm(chest, RIGHT, [-0.19, 0.48, 0.03], [-0.235, 0.58, 0.09], 0.034);
  const flaskArm = addArm(chest, LEFT, [0.16, 0.41, 0.03], [0.2, 0.43, 0.13], 0.034);
  for (const { lower } of [lanternArm, flaskArm]) addCuff(lower, SASH, 0.7, 1);
  addLantern(
    addJoint(addFist(lanternArm, [1, 0, 0], 0.75, SKIN), 'lantern', {
      position: [-0.255, 0.6, 0.125],
      size: 0.1,
    }),
  );
  addFlask(
    addLocalJoint(addFist(flaskArm, [0, 1, 0], 0.75, SKIN), 'flask', [0, 0.02, 0], [0, 0, -8], 0.1),
  );
  return meshCreature(root, 'bipedSwing');
}

function addFace(head: ModelJoint) {
  addEllipsoid(head, [0, 0, 0], [0.9, 1, 0.92]);
  for (const side of SIDES) {
    addEllipsoid(head, [side * 0.46, -0.17, 0.62], 0.28, { material: 0xb4745c });
    addEllipsoid(head, [side * 0.9, -0.05, 0], [0.14, 0.26, 0.18]);
    addTube(
      head,
      [BEARD, 0xd8d8d0],
      [side * 0.05, -0.36, 1.02, 0.11],
      [side * 0.42, -0.48, 0.98, 0.14],
      [side * 0.8, -0.36, 0.85, 0.08],
      [side * 0.95, -0.1, 0.8, 0],
    );
  }
  addEyes(head, {
    x: 0.34,
    y: 0.13,
    size: 0.13,
    iris: 0x9c8c78,
    pupil: JET,
    tiltDegrees: 0,
    browRadius: 0.07,
    browMaterial: BEARD,
    socketMaterial: 0x684430,
  });
  addEllipsoid(head, [0, -0.12, 0.98], [0.2, 0.22, 0.24], { material: 0xb87860 });
  const beard = startSdfGroup(head, BEARD, 0.07);
  addEllipsoid(beard, [0, -0.8, 0.4], [0.78, 0.55, 0.6]);
  addCapsuleChain(beard, [0, -1, 0.65, 0.5], [0.1, -1.9, 1.05, 0.14]);
  addMouth(beard, {
    y: -0.72,
    width: 0.36,
    halfHeight: 0.07,
    cornerLift: 0.2,
    lip: 0xc06858,
    upperTeeth: [],
    lowerTeeth: [],
  });
  addTufts(beard, {
    position: [0, -1.1, 0.5],
    range: 1,
    count: 70,
    length: 0.45,
    combDirection: [0, -4, 0],
    patchDirection: [0, -0.85, 0],
    tipMaterial: 0xd8d8d0,
  });
  const turban = startSdfGroup(head, LINEN, 0.07);
  for (const [y, roll, size] of [
    [0.75, 16, 1.12],
    [0.8, -18, 1.15],
    [1.15, 10, 1.05],
    [1.4, -10, 0.75],
  ] as const) {
    addEllipsoid(turban, [0, y, -0.05], [size, 0.36, size], {
      rotation: [-8, 0, roll],
      blend: 0.03,
    });
  }
  attachParts(
    addLocalJoint(head, 'brooch', [0, 0.95, 1.08], [80, 0, 0]),
    createLathe(
      GOLD,
      [
        [0.3, -0.1],
        [0.24, 0.06],
        [0, 0.06],
      ],
      8,
    ),
    transformParts(createJewel(RUBY, 0.19), { position: [0, 0.08, 0] }),
  );
  addTube(
    head,
    [0x1c5058, 0x488c80],
    [0, 1.1, 1.05, 0.05],
    [0.1, 1.7, 0.95, 0.17],
    [0.45, 2.2, 0.7, 0],
  );
}
