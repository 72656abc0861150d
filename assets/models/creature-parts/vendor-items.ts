import { fromCylindrical, HALF_PI, TAU } from '../../math.ts';
import { createMaterial } from '../parametric/material.ts';
import { IRON, WOOD } from '../parametric/palette.ts';
import { transformParts } from '../parametric/part.ts';
import { createLathe, createTorus } from '../parametric/shapes.ts';
import { addTube, attachParts } from '../sdf/attached-meshes.ts';
import { BRASS, createEmissiveMaterial, LEATHER, OLD_STEEL } from '../sdf/material.ts';
import { addBox, addCapsuleChain, addEllipsoid, addShell } from '../sdf/primitives.ts';
import { addLocalJoint, type ModelJoint, SIDES, startSdfGroup } from '../sdf/skeleton.ts';
import { attachHalo } from '../sdf/sprite-attachments.ts';

const OCHRE = 0xa87c34;

/** Adds a lantern with the top of its ring at the joint's origin. */
export function addLantern(joint: ModelJoint): void {
  attachHalo(joint, [0, -1, 0, 1.3], [0.7, 0.48, 0.22]);
  attachParts(
    joint,
    transformParts(createTorus(BRASS, 0.2, 0.03, [4, 10]), {
      position: [0, -0.15, 0],
      rotation: [HALF_PI, 0, 0],
    }),
    createLathe(
      BRASS,
      [
        [0.42, -0.65],
        [0.15, -0.42],
        [0, -0.33],
      ],
      6,
    ),
    createLathe(
      createEmissiveMaterial(0xe89838),
      [
        [0.25, -1.3],
        [0.34, -0.65],
      ],
      6,
    ),
    createLathe(
      BRASS,
      [
        [0, -1.42],
        [0.34, -1.4],
        [0.27, -1.28],
      ],
      6,
    ),
  );
  for (let i = 0; i < 6; i++)
    addTube(
      joint,
      IRON,
      [...fromCylindrical(0.26, (i * TAU) / 6, -1.3), 0.03],
      [...fromCylindrical(0.35, (i * TAU) / 6, -0.65), 0.03],
    );
}

/** Adds a glowing potion with its stem at the joint's origin. */
export function addFlask(joint: ModelJoint): void {
  attachHalo(joint, [0, 0.35, 0, 0.9], [0.12, 0.55, 0.3]);
  attachParts(
    joint,
    createLathe(
      createMaterial(0x28a870, { emissive: 0.7, specular: 1 }),
      [
        [0.1, -0.5],
        [0.12, 0],
        [0.34, 0.2],
        [0.32, 0.45],
        [0.1, 0.65],
        [0.12, 0.9],
      ],
      8,
      2,
    ),
    createLathe(
      WOOD,
      [
        [0.1, 0.9],
        [0.12, 1.05],
        [0, 1.05],
      ],
      6,
    ),
  );
}

/** Adds a backpack with a rug, a sword and a pan. */
export function addBackpack(joint: ModelJoint): void {
  const sack = startSdfGroup(joint, 0x7c6038, 0.12);
  addEllipsoid(sack, [0, 0.2, 0], [1.9, 2, 1]);
  for (const side of SIDES)
    addEllipsoid(sack, [side * 1.7, -0.7, 0.2], [0.55, 0.75, 0.6], {
      material: LEATHER,
      blend: 0.05,
    });
  const rug = startSdfGroup(joint, 0x702c28, 0.1);
  addCapsuleChain(rug, [-2.4, 2.35, 0, 0.55], [2.4, 2.5, 0, 0.55]);
  for (const side of SIDES)
    addBox(rug, [side * 2.9, 2.4, 0], [0.7, 1, 1], {
      isSubtracted: true,
      material: OCHRE,
      blend: 0.1,
    });
  for (const side of SIDES)
    addShell([rug], OCHRE, {
      position: [side * 1.5, 2.4, 0],
      radii: [0.12, 1, 1],
      thickness: 0.06,
    });
  const sword = addLocalJoint(joint, 'sword', [2.1, 0.7, 0.3], [0, 0, -48]);
  addTube(sword, OLD_STEEL, [0, -1, 0, 0.16], [0, 0.7, 0, 0.18]);
  addTube(sword, BRASS, [-0.5, 0.7, 0, 0.08], [0.5, 0.7, 0, 0.08]);
  addTube(sword, [LEATHER, BRASS], [0, 0.7, 0, 0.08], [0, 1.3, 0, 0.08], [0, 1.5, 0, 0.15]);
  const pan = addLocalJoint(joint, 'pan', [-2.1, -2, 0.6], [90, -20, 0]);
  attachParts(
    pan,
    createLathe(
      createMaterial(0xc87040, { specular: 0.9 }),
      [
        [0, -0.1],
        [0.55, -0.1],
        [0.65, 0.15],
        [0.5, 0.1],
      ],
      12,
    ),
    createLathe(
      IRON,
      [
        [0.5, 0.1],
        [0, 0],
      ],
      12,
    ),
  );
  addTube(pan, IRON, [0, 0.1, -0.6, 0.07], [0.2, 0, -1.3, 0.07]);
}
