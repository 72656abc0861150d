import { createArray, fromCylindrical, type Pair, TAU } from '../../math.ts';
import { createStud } from '../parametric/jewels.ts';
import { blendMaterials, createMaterial } from '../parametric/material.ts';
import { type PartTree, transformParts } from '../parametric/part.ts';
import { createLathe, createSurface, SMOOTH } from '../parametric/shapes.ts';
import { attachParts } from '../sdf/attached-meshes.ts';
import { addCapsuleChain, addEllipsoid } from '../sdf/primitives.ts';
import { addJoint, addLocalJoint, createCreature, type ModelJoint } from '../sdf/skeleton.ts';
import { GRIP_POSITION } from './anchors.ts';
import { AGED_BRASS } from './materials.ts';

/** The sign of x on the hand's side of the view. */
export type ViewSide = -1 | 1;

const FIST_SIZE = 0.052;
/** The held item leans away from the player and toward the center of the view. */
const GRIP_PITCH_DEGREES = -14;
const GRIP_ROLL_DEGREES = 6;
/** [height, length] of each finger, from the index finger down. */
const FINGERS: readonly Pair[] = [
  [0.6, 1],
  [0.2, 1.05],
  [-0.2, 1],
  [-0.57, 0.86],
];

const SKIN = createMaterial(0xc88c64, { specular: 0.14 });
const GLOVE = createMaterial(0x5a3a26, { specular: 0.24 });
const BRACER = blendMaterials(
  [0x2c1a10, 0x654026].map((color) => createMaterial(color, { specular: 0.24, mottle: 0.2 })),
  ({ v }) => 1.2 * Math.sin(Math.PI * v),
);
const PLATE = blendMaterials(
  [0x6c727c, 0x282c34].map((color) => createMaterial(color, { specular: 0.8, mottle: 0.2 })),
  ({ v }) => v,
);
const SLEEVE = createMaterial(0x382428, { mottle: 0.3 });

export const orientToGrip = (parts: PartTree, side: ViewSide): PartTree =>
  transformParts(parts, {
    rotation: [(GRIP_PITCH_DEGREES * TAU) / 360, 0, (side * GRIP_ROLL_DEGREES * TAU) / 360],
  });

/** A bracer with riveted bands, and a sleeve, along +y from the wrist. */
function createForearm(): PartTree {
  const getRadius = (y: number): number => 0.033 + 0.1 * y;
  const createBand = (y: number): PartTree => [
    createLathe(
      PLATE,
      [
        [getRadius(y) - 0.003, y - 0.001],
        [getRadius(y) + 0.004, y + 0.002],
        [getRadius(y) + 0.005, y + 0.017],
      ],
      10,
    ),
    createArray(5, (i) =>
      transformParts(createStud(AGED_BRASS, 0.0045), {
        position: fromCylindrical(getRadius(y) + 0.0045, (i * TAU) / 5, y + 0.009),
        rotation: [0, (i * TAU) / 5, 0],
      }),
    ),
  ];
  return [
    createLathe(
      BRACER,
      [0, 0.04, 0.085, 0.13].map((y): Pair => [getRadius(y), y]),
      10,
    ),
    [0, 0.058, 0.116].map(createBand),
    createSurface(
      SLEEVE,
      [10, 3],
      (u, v) =>
        fromCylindrical(
          (v === 0 ? 0.044 : 0.052 + 0.03 * v) * (1 + 0.1 * Math.sin(3 * TAU * u + 9 * v)),
          (u % 1) * TAU,
          0.125 + 0.6 * v ** 2.5,
        ),
      SMOOTH,
    ),
  ];
}

function addFist(fist: ModelJoint, side: ViewSide): void {
  addEllipsoid(fist, [side * 0.55, 0, 0.3], [0.36, 0.82, 0.72]);
  addEllipsoid(fist, [side * 0.22, -0.44, 0.66], [0.42, 0.4, 0.46]);
  addCapsuleChain(fist, [side * 0.45, -0.15, 0.75, 0.56], [side * 0.66, -0.75, 1.45, 0.52]);
  for (const [y, length] of FINGERS) {
    const knuckle = [side * 0.06, y + 0.03, -0.6 * length, 0.215] as const;
    addCapsuleChain(fist, [side * 0.68, y, -0.26, 0.25], knuckle, { blend: 0.04 });
    addCapsuleChain(
      fist,
      knuckle,
      [-side * 0.52 * length, y, -0.3, 0.2],
      [-side * 0.5, y - 0.04, 0.12 * length, 0.175],
      [-side * 0.3, y - 0.08, 0.38 * length, 0.15],
      { blend: 0.02, material: SKIN },
    );
  }
  const thumbJoint = [side * 0.02, 0.72, 0.62, 0.26] as const;
  addCapsuleChain(fist, [side * 0.3, 0.05, 0.8, 0.44], thumbJoint, { blend: 0.12 });
  addCapsuleChain(
    fist,
    thumbJoint,
    [-side * 0.4, 0.95, 0.36, 0.225],
    [-side * 0.62, 0.92, -0.08, 0.175],
    { blend: 0.03, material: SKIN },
  );
}

/** Creates a fist in a fingerless glove, with its forearm. Returns the joint of its bone. */
export function createArm(side: ViewSide): ModelJoint {
  const wrist = addJoint(createCreature(GLOVE, 0.003), 'right wrist', {
    position: GRIP_POSITION,
    size: 1,
  });
  const grip = addLocalJoint(
    wrist,
    'grip',
    [0, 0, 0],
    [GRIP_PITCH_DEGREES, 0, side * GRIP_ROLL_DEGREES],
  );
  const fist = addLocalJoint(grip, 'fist', [0, 0, 0], [0, side * 14, 0], FIST_SIZE);
  addFist(fist, side);
  attachParts(
    fist,
    transformParts(createForearm(), {
      position: [side * 0.6, -0.58, 1.24],
      rotation: [2.42, side * 0.35, 0],
      scale: 1 / FIST_SIZE,
    }),
  );
  return wrist;
}
