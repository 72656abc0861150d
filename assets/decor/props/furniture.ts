import { createArray, fromCylindrical, type Pair, TAU } from '../../math.ts';
import { FIBER_SPECULAR } from '../../models/format.ts';
import { assembleModel } from '../../models/parametric/assemble.ts';
import { createRock } from '../../models/parametric/masonry.ts';
import {
  blendMaterials,
  createEmissiveGradient,
  createMaterial,
} from '../../models/parametric/material.ts';
import { BLACK, IRON } from '../../models/parametric/palette.ts';
import {
  type PartTree,
  repeatAroundY,
  rotateYToZ,
  transformParts,
} from '../../models/parametric/part.ts';
import {
  createExtrusion,
  createLathe,
  createSurface,
  createTube,
} from '../../models/parametric/shapes.ts';
import { getJitter } from '../../noise.ts';

const OAK = createMaterial(0x60503c, {
  specular: FIBER_SPECULAR,
  partVariation: 0.25,
  mottle: 0.15,
});
const EMBER = blendMaterials(
  [createMaterial(0xff7818, { emissive: 1 }), createMaterial(0x300c04, { emissive: 0.6 })],
  ({ normal, seed }) => normal.y + getJitter(0.4, seed),
);

function createBarrelParts(): PartTree {
  const getRadius = (v: number): number => 0.078 + 0.022 * Math.sin(Math.PI * v);
  const stave = createSurface(OAK, [1, 3], (u, v) =>
    fromCylindrical(getRadius(v), ((u - 0.5) * 0.95 * TAU) / 10, 0.26 * v),
  );
  const createHoop = (v: number) =>
    createLathe(
      IRON,
      [v - 0.035, v + 0.035].map((edge): Pair => [getRadius(edge) + 0.002, 0.26 * edge]),
      10,
    );
  return [
    repeatAroundY(10, stave),
    createHoop(0.2),
    createHoop(0.8),
    createLathe(
      OAK,
      [
        [0.078, 0.255],
        [0, 0.25],
      ],
      10,
    ),
    createLathe(
      BLACK,
      [
        [0.07, 0],
        [0.07, 0.25],
      ],
      5,
    ),
  ];
}

export const buildBarrel = () => assembleModel(createBarrelParts());

export function buildAnvil() {
  const outline: Pair[] = [
    [-0.07, 0],
    [0.07, 0],
    [0.03, 0.04],
    [0.05, 0.075],
    [0.11, 0.09],
    [0.11, 0.12],
    [-0.07, 0.12],
    [-0.16, 0.11],
    [-0.06, 0.075],
    [-0.03, 0.04],
  ];
  const steel = blendMaterials(
    [IRON, createMaterial(0x80848c, { specular: 0.8 })],
    ({ position }) => position.y / 0.06 - 1.2,
  );
  return assembleModel(
    createLathe(
      OAK,
      [
        [0.1, 0],
        [0.085, 0.13],
        [0, 0.13],
      ],
      7,
    ),
    transformParts(createExtrusion(steel, outline, 0.07, 0.006), { position: [0, 0.13, 0] }),
  );
}

export const buildBrazier = () =>
  assembleModel(
    createLathe(
      IRON,
      [
        [0.02, 0.22],
        [0.09, 0.26],
        [0.115, 0.32],
        [0.1, 0.32],
      ],
      8,
    ),
    createLathe(
      createEmissiveGradient([0xe03800, 0xffd060], ({ v }) => v),
      [
        [0.1, 0.32],
        [0, 0.34],
      ],
      8,
    ),
    repeatAroundY(
      3,
      createTube(
        IRON,
        [
          [0, 0, 0.11],
          [0, 0.12, 0.045],
          [0, 0.26, 0.08],
        ],
        () => 0.011,
        [3, 3],
      ),
    ),
    createArray(4, (i) =>
      transformParts(createRock(EMBER, 0.032, i), {
        position: fromCylindrical(0.055, 1.6 * i, 0.335),
      }),
    ),
  );

/** A lead pipe that protrudes from a wall. */
export const buildSpout = () =>
  assembleModel(
    rotateYToZ([
      createLathe(
        createMaterial(0x4c6c60, { specular: 0.6, mottle: 0.3 }),
        [
          [0.075, 0],
          [0.07, 0.015],
          [0.045, 0.018],
          [0.045, 0.06],
          [0.054, 0.075],
          [0.038, 0.078],
        ],
        8,
      ),
      createLathe(
        BLACK,
        [
          [0.038, 0.078],
          [0, 0.06],
        ],
        8,
      ),
    ]),
  );
