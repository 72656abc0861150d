import { HALF_PI, type Pair } from '../../math.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createStud } from '../parametric/jewels.ts';
import { blendMaterials, createMaterial, type VertexMaterial } from '../parametric/material.ts';
import { IRON, STEEL, WOOD } from '../parametric/palette.ts';
import { repeatAroundY, transformParts } from '../parametric/part.ts';
import { createLathe, createSurface, createTube, FACETED } from '../parametric/shapes.ts';

const EMBERS = blendMaterials(
  [
    createMaterial(0x20140c),
    createMaterial(0xb03008, { emissive: 0.8 }),
    createMaterial(0xffc050, { emissive: 1 }),
  ],
  ({ position }) => 1 + position.y / 0.06,
);
/** Bakes the flame's light into surfaces that are near it or face up. */
const addFirelight = (material: VertexMaterial): VertexMaterial =>
  blendMaterials(
    [material, createMaterial(0xb86828, { emissive: 0.8 })],
    ({ worldY, normal }) => 4 * Math.max(0, worldY) + 0.4 * normal.y - 0.05,
  );
const [HOT_IRON, HOT_WOOD] = [addFirelight(IRON), addFirelight(WOOD)];
const HEAD: Pair[] = [
  [0.015, -0.075],
  [0.03, -0.04],
  [0.027, -0.005],
  [0, 0.005],
];
const COLLAR: Pair[] = [
  [0.012, -0.15],
  [0.022, -0.14],
  [0.022, -0.12],
  [0.012, -0.115],
];

export function buildSconce() {
  const prong = createSurface(IRON, [1, 2], (u, v) => [
    (u - 0.5) * 0.026 * Math.sin(0.9 + v * 2.24),
    v * 0.095 - 0.08,
    0.018 + 0.024 * Math.sqrt(v),
  ]);
  const torch = [
    createLathe(
      HOT_WOOD,
      [
        [0, -0.26],
        [0.009, -0.25],
        [0.016, -0.07],
      ],
      5,
      1.3,
    ),
    createLathe(EMBERS, HEAD, 6, 1.2),
    createLathe(HOT_IRON, COLLAR, 5, 1.3),
    repeatAroundY(5, prong),
  ];
  const backplate = createLathe(
    HOT_IRON,
    [
      [0.05, 0],
      [0.04, 0.012],
      [0, 0.014],
    ],
    4,
    FACETED,
  );
  return assembleModel(
    transformParts(torch, { position: [0, 0.13, 0.11], rotation: [0.27, 0, 0] }),
    transformParts(backplate, {
      position: [0, -0.02, 0],
      rotation: [HALF_PI, 0, 0],
      scale: [1, 1, 2.1],
    }),
    createTube(
      HOT_IRON,
      [
        [0, -0.04, 0.005],
        [0, -0.03, 0.04],
        [0, 0.004, 0.065],
      ],
      () => 0.009,
      [4, 3],
    ),
    [0.035, -0.075].map((y) =>
      transformParts(createStud(STEEL, 0.01), { position: [0, y, 0.012] }),
    ),
  );
}
