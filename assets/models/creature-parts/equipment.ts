import { fromCylindrical, HALF_PI, TAU, type Triple } from '../../math.ts';
import { createStud } from '../parametric/jewels.ts';
import { createMaterial } from '../parametric/material.ts';
import { IRON } from '../parametric/palette.ts';
import { repeatAroundY, transformParts } from '../parametric/part.ts';
import { createLathe, createSurface } from '../parametric/shapes.ts';
import { addBlade, attachParts } from '../sdf/attached-meshes.ts';
import { BRASS, type CreatureMaterial, LEATHER, OLD_STEEL } from '../sdf/material.ts';
import { addBox, addEllipsoid, addShell, findFrontPoint, paintRegion } from '../sdf/primitives.ts';
import {
  addLocalJoint,
  type EulerDegrees,
  type ModelJoint,
  SIDES,
  startSdfGroup,
} from '../sdf/skeleton.ts';
import type { Torso } from './body.ts';

/** Adds a belt around the hips, with a buckle. */
export function addBelt(
  { hips, waist }: Torso,
  buckleSize: number,
  y = 0.3,
  material: CreatureMaterial = LEATHER,
): void {
  const strap = addShell([hips, waist], material, {
    position: [0, y, 0],
    radii: [2, 0.17, 2],
    thickness: 0.12,
  });
  const clasp = addLocalJoint(
    hips,
    'buckle',
    findFrontPoint(strap, 0, y).toArray(),
    [90, 0, 0],
    buckleSize,
  );
  attachParts(
    clasp,
    createLathe(
      BRASS,
      [
        [1, -0.2],
        [0.85, 0.25],
        [0.6, 0.1],
        [0, 0.45],
      ],
      8,
    ),
  );
}

/** Adds a strap across the chest, rotated by `roll` degrees. */
export function addBaldric(
  { chest, waist }: Torso,
  roll: number,
  material: CreatureMaterial = LEATHER,
): void {
  addShell([chest, waist], material, {
    position: [0, -0.05, 0],
    radii: [2, 0.15, 2],
    rotation: [0, 0, roll],
    thickness: 0.08,
  });
}

/** Adds a round, iron-rimmed shield whose quadrants cycle through `colors`. */
export function addShield(
  joint: ModelJoint,
  position: Triple,
  rotation: EulerDegrees,
  radius: number,
  colors: readonly number[],
): void {
  const createQuadrant = (i: number) =>
    createSurface(
      createMaterial(colors[i % colors.length] as number, { mottle: 0.4 }),
      [3, 1],
      (u, v) => fromCylindrical(0.9 - v * 0.7, (u * TAU) / 4, 0.04 + v * 0.14),
    );
  const board = [
    repeatAroundY(4, createQuadrant),
    createLathe(
      IRON,
      [
        [0, -0.02],
        [1, -0.04],
        [1, 0.06],
        [0.84, 0.11],
        [0.83, 0.04],
      ],
      12,
    ),
    createLathe(
      OLD_STEEL,
      [
        [0.3, 0.14],
        [0.22, 0.28],
        [0.09, 0.34],
        [0, 0.7],
      ],
      8,
    ),
    repeatAroundY(
      8,
      transformParts(createStud(OLD_STEEL, 0.06), {
        position: [0, 0.09, 0.92],
        rotation: [-HALF_PI, 0, 0],
      }),
    ),
  ];
  attachParts(
    addLocalJoint(joint, 'shield', position, rotation, radius),
    transformParts(board, { rotation: [HALF_PI, 0, 0] }),
  );
}

/** Adds a small skull on the front surface of `joint` at (x, y). */
export function addSkullTrophy(joint: ModelJoint, x: number, y: number, size: number): void {
  const skull = startSdfGroup(
    addLocalJoint(
      joint,
      'trophy',
      findFrontPoint(joint, x, y).toArray(),
      [0, x * 30, x * 25],
      size,
    ),
    0xb8a884,
    0.14,
  );
  addEllipsoid(skull, [0, 0, 0.6], [0.95, 0.9, 0.85]);
  addBox(skull, [0, -0.8, 0.85], [0.45, 0.35, 0.35]);
  for (const side of SIDES)
    addEllipsoid(skull, [side * 0.4, -0.15, 1.35], 0.28, {
      isSubtracted: true,
      material: 0x140c0c,
    });
  paintRegion(skull, [0, -0.6, 1.3], [0.12, 0.18, 0.4], 0x140c0c);
}

/** Adds the arrowhead tip of a devil's or dragon's tail. */
export function addTailBarb(
  joint: ModelJoint,
  flatMaterial: CreatureMaterial,
  edgeMaterial: CreatureMaterial,
): void {
  addBlade(
    joint,
    0.08,
    [flatMaterial, edgeMaterial],
    [
      [0, 0, 0, 0.1],
      [0.4, -0.15, 0.02, 0.15],
      [0, 0.9, 0, 0.4],
      [-0.4, -0.15, -0.02, 0.15],
    ],
  );
}
