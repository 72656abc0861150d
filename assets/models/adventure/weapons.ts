import type { Pair } from '../../math.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createSpike, createStud } from '../parametric/jewels.ts';
import { blendMaterials, createMaterial, type VertexMaterial } from '../parametric/material.ts';
import { mirrorOutline } from '../parametric/outlines.ts';
import { RUBY, STEEL, WOOD } from '../parametric/palette.ts';
import { type PartTree, repeatAroundY, rotateYToZ, transformParts } from '../parametric/part.ts';
import {
  createDecal,
  createExtrusion,
  createHelixPoints,
  createLathe,
  createSurface,
  createTorus,
  createTube,
  getItemByFraction,
} from '../parametric/shapes.ts';
import { BRASS, LEATHER } from './materials.ts';
import { createBoss, createRod, translateParts } from './primitives.ts';

/** Across the blade: [fraction of its half width, z, brightness]. The fuller is at the center. */
const BLADE_SECTION = [
  [-1, 0, 1],
  [-0.55, 0.006, 0.6],
  [-0.22, 0.007, 0.5],
  [0, 0.003, 0],
  [0.22, 0.007, 0.5],
  [0.55, 0.006, 0.6],
  [1, 0, 1],
] as const;
/** Along the blade: [half width, y]. */
const BLADE_OUTLINE: Pair[] = [
  [0.031, 0.075],
  [0.028, 0.2],
  [0.026, 0.33],
  [0.023, 0.45],
  [0, 0.53],
];
const BLADE_STEEL = blendMaterials(
  [0x383e4c, 0x8c96a8, 0xdce4f0].map((color) =>
    createMaterial(color, { specular: 0.9, emissive: 0.08, mottle: 0.08 }),
  ),
  ({ u }) => getItemByFraction(BLADE_SECTION, u)[2],
);
const ROPE = createMaterial(0xc0a068, { emissive: 0.15, mottle: 0.25 });
const BLUE_PAINT = createMaterial(0x244c9c, { specular: 0.4, emissive: 0.15, mottle: 0.2 });

/** A sword along +y, with the center of its grip at the origin. */
export function createSword(): PartTree {
  const bladeFace = createSurface(
    BLADE_STEEL,
    [BLADE_SECTION.length - 1, BLADE_OUTLINE.length - 1],
    (u, v) => {
      const [across, z] = getItemByFraction(BLADE_SECTION, u);
      const [halfWidth, y] = getItemByFraction(BLADE_OUTLINE, v);
      return [across * halfWidth, y, v < 1 ? z : 0];
    },
    0.25,
  );
  const guard = mirrorOutline([
    [0, 0.048],
    [0.06, 0.06],
    [0.1, 0.072],
    [0.104, 0.102],
    [0.06, 0.08],
    [0.02, 0.082],
    [0, 0.1],
  ]);
  return [
    repeatAroundY(2, [bladeFace, translateParts(createStud(RUBY, 0.013), 0, 0.072, 0.013)]),
    createExtrusion(BRASS, guard, 0.026, 0.006),
    createRod(LEATHER, [0, -0.065, 0], [0, 0.055, 0], 0.014, 6),
    createLathe(
      BRASS,
      [
        [0, -0.105],
        [0.024, -0.09],
        [0.024, -0.074],
        [0.012, -0.06],
      ],
      6,
    ),
  ];
}

/** Point down, to stand in a cairn. */
export const buildSword = () =>
  assembleModel(
    transformParts(translateParts(createSword(), 0, -0.21, 0), {
      rotation: [0, 0, Math.PI - 0.16],
    }),
  );

/** A heater shield, painted on both faces. */
export function buildShield() {
  const outline = mirrorOutline([
    [0, -0.22],
    [0.1, -0.15],
    [0.16, -0.03],
    [0.17, 0.17],
    [0, 0.21],
  ]);
  const chevron = mirrorOutline([
    [0, -0.07],
    [0.09, -0.125],
    [0.115, -0.075],
    [0, -0.005],
  ]);
  return assembleModel(
    createExtrusion(STEEL, outline, 0.03, 0.009),
    repeatAroundY(2, [
      transformParts(createDecal(BLUE_PAINT, outline), { position: [0, 0, 0.017], scale: 0.86 }),
      translateParts(createDecal(BRASS, chevron), 0, 0, 0.019),
      translateParts(createBoss(BRASS, 8, [0.058, 0], [0.04, 0.022], [0, 0.034]), 0, 0.07, 0.017),
      [-0.115, 0.115].map((x) => translateParts(createStud(BRASS, 0.015), x, 0.125, 0.017)),
    ]),
  );
}

/** A three-pronged grappling hook over a coil of rope. */
export function buildHook() {
  const prong = createTube(
    STEEL,
    [
      [0, 0.13, 0],
      [0, 0.2, 0.05],
      [0, 0.18, 0.12],
      [0, 0.08, 0.135],
    ],
    (t) => 0.017 * (1 - t ** 3),
    [4, 6],
  );
  return assembleModel(
    repeatAroundY(3, prong),
    createRod(STEEL, [0, -0.05, 0], [0, 0.16, 0], 0.014),
    translateParts(createSpike(BRASS, 0.028, 0.1), 0, 0.115, 0),
    rotateYToZ(createTorus(BRASS, 0.026, 0.008, [3, 8]), [0, -0.07, 0]),
    createTube(
      ROPE,
      [[0, -0.08, 0], ...createHelixPoints(2.6, (t) => [0.06 + 0.015 * t, -0.13 - 0.075 * t])],
      () => 0.012,
      [4, 28],
    ),
  );
}

/** A fletched shaft along +z, centered on the origin. */
function createProjectile(length: number, fletching: VertexMaterial): PartTree {
  const vane = createExtrusion(
    fletching,
    [
      [0, 0],
      [0.034, -0.015],
      [0.03, 0.045],
      [0, 0.09],
    ],
    0.003,
  );
  return rotateYToZ([
    createRod(WOOD, [0, -length / 2, 0], [0, length / 2 - 0.05, 0], 0.008, 4),
    translateParts(createSpike(STEEL, 0.022, 0.08), 0, length / 2 - 0.08, 0),
    translateParts(repeatAroundY(3, vane), 0, -length / 2, 0),
  ]);
}

export const buildDart = () =>
  assembleModel(createProjectile(0.24, createMaterial(0xff3820, { emissive: 0.6 })));
export const buildArrow = () =>
  assembleModel(createProjectile(0.44, createMaterial(0xf0e8d0, { emissive: 0.6 })));
