// What a pickup rests on. Many can be in view, so each has few triangles.

import { createArray, fromCylindrical, type Pair, TAU } from '../../math.ts';
import { FIBER_SPECULAR } from '../format.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createRock, createRockMaterial } from '../parametric/masonry.ts';
import { blendMaterials, createMaterial, type VertexMaterial } from '../parametric/material.ts';
import { BRONZE, GOLD, IRON } from '../parametric/palette.ts';
import { type PartTree, repeatAroundY, transformParts } from '../parametric/part.ts';
import { createLathe, createSurface, FACETED, SMOOTH } from '../parametric/shapes.ts';

/** Darker toward the floor and under an overhang. */
const STONE = blendMaterials(
  [createRockMaterial(0x1c1a1a, 0x484440), createRockMaterial(0x44423f, 0x948e86)],
  ({ normal, worldY }) => 0.15 + 3 * worldY + 0.45 * normal.y,
);
const OAK = createMaterial(0x543c26, { specular: FIBER_SPECULAR, mottle: 0.3 });
const VELVET = blendMaterials(
  [0x400814, 0xa01c30, 0x500c1c].map((color) => createMaterial(color, { emissive: 0.12 })),
  ({ v }) => v,
);

/** Revolves `profile`, with a flat face toward each axis. */
const createPrism = (material: VertexMaterial, sideCount: number, profile: Pair[]): PartTree =>
  transformParts(createLathe(material, profile, sideCount, FACETED), {
    rotation: [0, Math.PI / sideCount, 0],
  });

const createColumn = (sideCount: number, scale: number): PartTree =>
  transformParts(
    createPrism(STONE, sideCount, [
      [0.135, 0],
      [0.13, 0.035],
      [0.082, 0.065],
      [0.072, 0.15],
      [0.115, 0.18],
      [0.115, 0.2],
      [0, 0.2],
    ]),
    { scale: [scale, 1, scale] },
  );

/** A short column with a claw setting, for a gem. */
export const buildGemStand = () =>
  assembleModel(
    createColumn(6, 1),
    repeatAroundY(
      4,
      transformParts(
        createLathe(
          BRONZE,
          [
            [0.02, 0],
            [0.012, 0.06],
            [0, 0.115],
          ],
          3,
          SMOOTH,
        ),
        { position: [0.025, 0.195, 0.025], rotation: [0.62, TAU / 8, 0] },
      ),
    ),
  );

/** A square plinth with a velvet cushion. */
export const buildCushionStand = () =>
  assembleModel(
    createColumn(4, 1.35),
    createSurface(
      VELVET,
      [8, 3],
      (u, v) =>
        fromCylindrical(
          0.11 * Math.sin(1 + (Math.PI - 1) * v) * (1.18 - 0.18 * Math.cos(4 * TAU * u)),
          (u % 1) * TAU,
          0.2 + 0.055 * Math.sin(2.1 * v),
        ),
      SMOOTH,
    ),
    createPrism(GOLD, 4, [
      [0.158, 0.186],
      [0.158, 0.196],
    ]),
  );

/** A heap of rocks, which holds a weapon upright. */
export const buildCairn = () =>
  assembleModel(
    transformParts(createRock(STONE, 0.13, 2), { position: [0, 0.06, 0] }),
    createArray(4, (i) =>
      transformParts(createRock(STONE, 0.07 - 0.008 * i, i), {
        position: fromCylindrical(0.135, 1.7 * i, 0.025),
        rotation: [0, i, 0],
      }),
    ),
  );

/** An upright keg. */
export const buildKeg = () =>
  assembleModel(
    createPrism(OAK, 10, [
      [0.1, 0],
      [0.118, 0.06],
      [0.118, 0.12],
      [0.1, 0.185],
      [0.09, 0.175],
      [0, 0.175],
    ]),
    createPrism(IRON, 10, [
      [0.111, 0.03],
      [0.118, 0.05],
    ]),
    createPrism(IRON, 10, [
      [0.117, 0.135],
      [0.111, 0.155],
    ]),
  );
