import { fromCylindrical, TAU } from '../../math.ts';
import { sampleNoise } from '../../noise.ts';
import { FIBER_SPECULAR } from '../format.ts';
import { createStud } from '../parametric/jewels.ts';
import { blendMaterials, createEmissiveGradient, createMaterial } from '../parametric/material.ts';
import { type PartTree, repeatAroundY, transformParts } from '../parametric/part.ts';
import { createLathe, createSurface, SMOOTH } from '../parametric/shapes.ts';

const CHARRED_WOOD = blendMaterials(
  [0x8a6238, 0x4c301a, 0x140c08].map((color) =>
    createMaterial(color, { specular: FIBER_SPECULAR }),
  ),
  ({ u, v }) => v ** 3 * 0.7 + 0.25 * (1 + Math.cos(4 * TAU * u)) - 0.1,
);
/** Heated toward the flame. */
const CAGE_IRON = blendMaterials(
  [
    createMaterial(0x4c4a50, { specular: 0.7, mottle: 0.25 }),
    createMaterial(0x1c1616, { specular: 0.5, emissive: 0.6 }),
    createMaterial(0x70200a, { emissive: 1 }),
  ],
  ({ position }) => (position.y - 0.125) / 0.085,
);
const BURNING_RAG = createEmissiveGradient(
  [0x180c08, 0x681804, 0xf05808, 0xffb030, 0xfff0b0],
  ({ position }) => (position.y - 0.135) / 0.06 + 0.3 * sampleNoise(position, 70),
);

/** A wooden shaft along +y, whose iron cage holds a burning rag. The grip is at the origin. */
export function createTorch(): PartTree {
  const shaft = createSurface(
    CHARRED_WOOD,
    [8, 4],
    (u, v) =>
      fromCylindrical(
        0.011 + 0.009 * v + 0.001 * Math.sin(3 * TAU * u + 7 * v),
        (u % 1) * TAU + 0.5 * v,
        -0.125 + 0.24 * v,
      ),
    SMOOTH,
  );
  const rag = createSurface(
    BURNING_RAG,
    [10, 5],
    (u, v) =>
      fromCylindrical(
        (v === 1 ? 0 : 0.023 + 0.016 * Math.sin(2.4 * v)) *
          (1 + 0.07 * Math.sin(2 * TAU * u + 19 * v)),
        (u % 1) * TAU,
        0.122 + 0.075 * v,
      ),
    SMOOTH,
  );
  const prong = createSurface(CAGE_IRON, [2, 4], (u, v) => [
    (u - 0.5) * 0.012 * (1 - v ** 4),
    0.115 + 0.1 * v,
    0.025 + 0.019 * Math.sin(2.1 * v) + 0.01 * v ** 5 + (u === 0.5 ? 0.002 : 0),
  ]);
  const collar = createLathe(
    CAGE_IRON,
    [
      [0.019, 0.088],
      [0.025, 0.092],
      [0.023, 0.099],
      [0.025, 0.112],
      [0.031, 0.117],
      [0.029, 0.125],
    ],
    8,
  );
  const hoop = createLathe(
    CAGE_IRON,
    [
      [0.044, 0.163],
      [0.046, 0.172],
    ],
    14,
  );
  const rivet = transformParts(createStud(CAGE_IRON, 0.004), { position: [0, 0.105, 0.024] });
  return [shaft, rag, collar, hoop, repeatAroundY(7, prong), repeatAroundY(4, rivet)];
}
