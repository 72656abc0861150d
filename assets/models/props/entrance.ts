import { TAU } from '../../math.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createMaterial, type VertexMaterial } from '../parametric/material.ts';
import { createRectangle } from '../parametric/outlines.ts';
import { type PartTree, repeatAroundZ, rotateZToY, transformParts } from '../parametric/part.ts';
import { createDecal, createLathe } from '../parametric/shapes.ts';

const SLATE = createMaterial(0x24242c, { specular: 0.15, partVariation: 0.3, mottle: 0.25 });
const MARBLE = createMaterial(0x948878, { specular: 0.15, partVariation: 0.25, mottle: 0.2 });
const BRASS = createMaterial(0xa88850, {
  specular: 0.45,
  emissive: 0.15,
  partVariation: 0.12,
  mottle: 0.4,
});
const DARK_BRASS = createMaterial(0x4c3c20, { specular: 0.45, emissive: 0.1, mottle: 0.3 });
const JASPER = createMaterial(0x8c2c20, { specular: 0.2, emissive: 0.2, mottle: 0.3 });

/** Each inlay layer is slightly above the previous one, to prevent z-fighting. */
const getLayerY = (layerIndex: number) => 0.002 * layerIndex;

const createAnnulus = (
  material: VertexMaterial,
  outerRadius: number,
  innerRadius: number,
  layerIndex: number,
  sideCount = 40,
) =>
  createLathe(
    material,
    [
      [outerRadius, getLayerY(layerIndex)],
      [innerRadius, getLayerY(layerIndex)],
    ],
    sideCount,
  );

/** One point of the compass rose: a light half and a dark half. */
const createRosePoint = (
  light: VertexMaterial,
  dark: VertexMaterial,
  length: number,
  width: number,
): PartTree => [
  createDecal(light, [
    [0, 0],
    [0, length],
    [-width, width],
  ]),
  createDecal(dark, [
    [0, 0],
    [width, width],
    [0, length],
  ]),
];

/** A compass rose inlaid in the floor, which shows between its points. North is -z. */
export function buildEntrance() {
  const createTile = (i: number) =>
    transformParts(createDecal(i % 2 ? SLATE : MARBLE, createRectangle(0.08, 0.04)), {
      position: [0, 0.445, 0],
    });
  const minorPoint = createRosePoint(MARBLE, SLATE, 0.31, 0.05);
  return assembleModel(
    createAnnulus(DARK_BRASS, 0.495, 0.4, 1),
    createAnnulus(BRASS, 0.486, 0.472, 2),
    createAnnulus(BRASS, 0.418, 0.407, 2),
    createAnnulus(DARK_BRASS, 0.25, 0.228, 1),
    rotateZToY(repeatAroundZ(32, createTile), getLayerY(2)),
    rotateZToY(
      transformParts(repeatAroundZ(4, minorPoint), { rotation: [0, 0, TAU / 8] }),
      getLayerY(2),
    ),
    rotateZToY(
      repeatAroundZ(4, (i) => createRosePoint(i ? BRASS : JASPER, DARK_BRASS, 0.42, 0.07)),
      getLayerY(3),
    ),
    createAnnulus(BRASS, 0.06, 0.04, 4, 16),
    createAnnulus(JASPER, 0.04, 0, 4, 16),
  );
}
