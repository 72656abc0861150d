import { HALF_PI, type Pair } from '../../math.ts';
import { assembleModel, assembleRiggedModel } from '../parametric/assemble.ts';
import { createStud } from '../parametric/jewels.ts';
import { createBlock } from '../parametric/masonry.ts';
import { createMaterial } from '../parametric/material.ts';
import { createRectangle, mirrorOutline } from '../parametric/outlines.ts';
import { BLACK, STEEL } from '../parametric/palette.ts';
import {
  bindToBone,
  type PartTree,
  repeatAroundY,
  repeatAroundZ,
  rotateZToY,
  transformParts,
} from '../parametric/part.ts';
import { createDecal, createExtrusion, createLathe } from '../parametric/shapes.ts';
import { BRASS, DARK_IRON, DARK_STONE, PALE_STONE, SIGNAL_LIGHT } from './materials.ts';
import { createBoss, createSquareLathe, translateParts } from './primitives.ts';

/** Just below the eye, and clear of a passage's cornice. */
const SWITCH_Y = 0.52;
const RED_LEATHER = createMaterial(0x9c2c1c, { specular: 0.3, emissive: 0.2, mottle: 0.3 });
const RED_ENAMEL = createMaterial(0xe02818, { specular: 0.7, emissive: 0.35 });

const mountOnWall = (parts: PartTree): PartTree => translateParts(parts, 0, SWITCH_Y, 0);

const LEVER_PLATE = mirrorOutline([
  [0, -0.22],
  [0.11, -0.16],
  [0.11, 0.16],
  [0, 0.22],
]);
const createLeverLamps = (material = SIGNAL_LIGHT, z = 0.036): PartTree =>
  [-0.055, 0.055].map((x) =>
    translateParts(createDecal(material, createRectangle(0.028, 0.24)), x, 0, z),
  );

export const buildLeverBase = () =>
  assembleModel(
    mountOnWall([
      createExtrusion(BRASS, LEVER_PLATE, 0.056, 0.012),
      transformParts(createDecal(DARK_IRON, LEVER_PLATE), {
        position: [0, 0, 0.031],
        scale: [0.76, 0.86, 1],
      }),
      createLeverLamps(BLACK, 0.033),
      [-0.155, 0.155].map((y) => translateParts(createStud(STEEL, 0.018), 0, y, 0.031)),
      transformParts(
        createLathe(
          BRASS,
          [
            [0, -0.042],
            [0.055, -0.03],
            [0.055, 0.03],
            [0, 0.042],
          ],
          10,
        ),
        { position: [0, 0, 0.04], rotation: [0, 0, HALF_PI] },
      ),
    ]),
  );

export const buildLeverLight = () => assembleModel(mountOnWall(createLeverLamps()));

export function buildLeverHandle() {
  const shaft: Pair[] = [
    [0.018, 0.04],
    [0.012, 0.17],
  ];
  const grip: Pair[] = [
    [0.012, 0.14],
    [0.022, 0.148],
    [0.019, 0.19],
    [0.025, 0.228],
    [0, 0.245],
  ];
  const handle = [createLathe(DARK_IRON, shaft, 8, 1.2), createLathe(RED_LEATHER, grip, 10, 1.2)];
  return assembleRiggedModel(
    'lever',
    transformParts(bindToBone('handle', transformParts(handle, { rotation: [0.61, 0, 0] })), {
      position: [0, SWITCH_Y, 0.045],
    }),
  );
}

export const buildButtonBase = () =>
  assembleModel(
    mountOnWall([
      createBlock(DARK_STONE, [0.34, 0.34, 0.06], [1, 1, 1], 2),
      createBoss(BRASS, 14, [0.135, 0.028], [0.125, 0.052], [0.11, 0.052], [0.105, 0.036]),
      createBoss(BLACK, 14, [0.106, 0.036], [0, 0.036]),
      repeatAroundZ(4, translateParts(createStud(BRASS, 0.02), 0.125, 0.125, 0.03)),
    ]),
  );

export const buildButtonCap = () =>
  assembleModel(
    mountOnWall(
      createBoss(RED_ENAMEL, 14, [0.076, 0.03], [0.076, 0.09], [0.055, 0.108], [0, 0.116]),
    ),
  );

export const buildButtonLight = () =>
  assembleModel(mountOnWall(createBoss(SIGNAL_LIGHT, 14, [0.11, 0.05], [0.075, 0.046])));

export const buildPlateBase = () =>
  assembleModel(
    createSquareLathe(DARK_STONE, [0.43, 0], [0.42, 0.016], [0.385, 0.016]),
    createSquareLathe(BLACK, [0.385, 0.016], [0.38, 0.004], [0.3, 0.004]),
    repeatAroundY(4, translateParts(rotateZToY(createStud(BRASS, 0.022), 0.016), 0.4, 0, 0.4)),
  );

export const buildPlateSlab = () =>
  assembleModel(
    createSquareLathe(BRASS, [0.335, 0], [0.335, 0.046], [0.32, 0.06], [0.285, 0.06]),
    createSquareLathe(PALE_STONE, [0.285, 0.06], [0.26, 0.054], [0.13, 0.054], [0, 0.054]),
    rotateZToY(createBoss(BRASS, 4, [0.24, 0], [0.22, 0.008], [0.17, 0.008], [0.15, 0]), 0.054),
    rotateZToY(createBoss(BRASS, 4, [0.08, 0], [0, 0.014]), 0.054),
  );

/** Outside the slab, so that it shows around a block that stands on the plate. */
export const buildPlateLight = () =>
  assembleModel(createSquareLathe(SIGNAL_LIGHT, [0.435, 0.002], [0.422, 0.019], [0.34, 0.019]));
