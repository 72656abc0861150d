import { createArray, fromCylindrical, HALF_PI, type Pair, TAU } from '../../math.ts';
import { assembleModel } from '../../models/parametric/assemble.ts';
import {
  blendMaterials,
  createEmissiveGradient,
  createMaterial,
} from '../../models/parametric/material.ts';
import { BLACK } from '../../models/parametric/palette.ts';
import { type PartTree, transformParts } from '../../models/parametric/part.ts';
import {
  createDecal,
  createLathe,
  createSurface,
  createTube,
  FACETED,
  getItemByFraction,
  SMOOTH,
} from '../../models/parametric/shapes.ts';
import { getJitter, hashToUnit } from '../../noise.ts';
import { GREY_ROCK } from './remains.ts';

const CLAY = blendMaterials(
  [createMaterial(0x584c44), createMaterial(0x94806c, { mottle: 0.2 }), createMaterial(0x60544c)],
  ({ v }) => v,
);
export const WAX = blendMaterials(
  [createMaterial(0x786850), createMaterial(0xe0b070, { emissive: 0.7 })],
  ({ v }) => 2 * v,
);
export const FLAME = createEmissiveGradient([0xff9020, 0xfff4c0, 0xffb040], ({ v }) => v);

const createSquareBlock = (profile: readonly Pair[]): PartTree =>
  transformParts(createLathe(GREY_ROCK, profile, 4, FACETED), { rotation: [0, HALF_PI / 2, 0] });

const URN: Pair[] = [
  [0.03, 0],
  [0.062, 0.08],
  [0.06, 0.13],
  [0.027, 0.17],
  [0.038, 0.195],
  [0, 0.18],
];

export const buildUrns = () =>
  assembleModel(
    transformParts(createLathe(CLAY, URN, 8, 1.2), { position: [-0.05, 0, 0], scale: 1.1 }),
    transformParts(createLathe(CLAY, URN, 7, 1.2), { position: [0.07, 0, 0.025], scale: 0.72 }),
  );

export const buildCandles = () =>
  assembleModel(
    createArray(5, (i) => {
      const height = 0.04 + 0.09 * hashToUnit(i, 3);
      const candle = [
        createLathe(
          WAX,
          [
            [0.014, 0],
            [0.011, height],
            [0, height],
          ],
          5,
          1.3,
        ),
        createLathe(
          FLAME,
          [
            [0, height],
            [0.013, height + 0.018],
            [0, height + 0.05],
          ],
          3,
          SMOOTH,
        ),
      ];
      return transformParts(candle, {
        position: [0.042 * (i - 2), 0, 0.025 * (i % 2 ? 1 : -1) + getJitter(0.01, i)],
      });
    }),
  );

/** A statue of a hooded mourner with folded hands. Height: 1 unit. */
export function buildMourner() {
  const robe: Pair[] = [
    [0.16, 0.1],
    [0.125, 0.4],
    [0.15, 0.62],
    [0.145, 0.76],
    [0.07, 0.82],
    [0.085, 0.9],
    [0.055, 0.97],
    [0, 1],
  ];
  const body = createSurface(
    GREY_ROCK,
    [14, robe.length - 1],
    (u, v) => {
      const [radius, y] = getItemByFraction(robe, v);
      const fold = y < 0.7 ? 0.13 * Math.cos(7 * TAU * u) : 0;
      const [x, , z] = fromCylindrical(radius * (1 + fold), (u % 1) * TAU, y);
      return [x, y, 0.8 * z + 0.3 * Math.max(0, y - 0.76)];
    },
    SMOOTH,
  );
  const createSleeve = (side: number) =>
    createTube(
      GREY_ROCK,
      [
        [0.115 * side, 0.76, 0],
        [0.14 * side, 0.56, 0.035],
        [0.01 * side, 0.45, 0.115],
      ],
      (t) => 0.036 + 0.018 * t,
      [4, 3],
    );
  const face = createDecal(BLACK, [
    [0, 0],
    [0.04, 0.04],
    [0.03, 0.09],
    [0, 0.12],
    [-0.03, 0.09],
    [-0.04, 0.04],
  ]);
  return assembleModel(
    body,
    createSleeve(-1),
    createSleeve(1),
    transformParts(face, { position: [0, 0.825, 0.105], rotation: [0.14, 0, 0] }),
    createSquareBlock([
      [0.25, 0],
      [0.25, 0.07],
      [0.21, 0.1],
      [0, 0.1],
    ]),
  );
}
