import { fromCylindrical, type Pair, TAU } from '../../math.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createStud } from '../parametric/jewels.ts';
import { createPlinth, createRockMaterial } from '../parametric/masonry.ts';
import { createMaterial } from '../parametric/material.ts';
import { GOLD } from '../parametric/palette.ts';
import { repeatAroundY, transformParts } from '../parametric/part.ts';
import { createRuneCircle } from '../parametric/runes.ts';
import { createLathe, createSurface, createTorus } from '../parametric/shapes.ts';

const MARBLE = createRockMaterial(0x706c70, 0xc4bcb0);
const VELVET = createMaterial(0x70142c, { emissive: 0.1, mottle: 0.15 });
const RUNE_LIGHT = createMaterial(0xffd070, { emissive: 1 });
const FLUTE_COUNT = 12;

export function buildPedestal() {
  const shaft = createSurface(
    MARBLE,
    [FLUTE_COUNT * 3, 4],
    (u, v) => {
      const groove = Math.round(u * FLUTE_COUNT * 3) % 3 ? 0 : 0.016;
      return fromCylindrical(0.105 - 0.012 * v - groove, (u % 1) * TAU, 0.11 + 0.16 * v);
    },
    0.6,
  );
  const capital: Pair[] = [
    [0.095, 0.265],
    [0.11, 0.285],
    [0.15, 0.3],
    [0.165, 0.305],
    [0.165, 0.335],
    [0.155, 0.343],
    [0.13, 0.343],
  ];
  return assembleModel(
    createPlinth(0.22, 0.085),
    createRuneCircle(RUNE_LIGHT, 8, 0.19, 0.05, 0.036),
    createLathe(
      MARBLE,
      [
        [0.14, 0.085],
        [0.148, 0.097],
        [0.138, 0.11],
        [0.1, 0.118],
      ],
      20,
    ),
    shaft,
    [0.12, 0.267].map((y) =>
      transformParts(createTorus(GOLD, 0.113 - 0.05 * y, 0.009, [5, 20]), { position: [0, y, 0] }),
    ),
    createLathe(MARBLE, capital, 20, 0.6),
    repeatAroundY(12, transformParts(createStud(GOLD, 0.013), { position: [0, 0.32, 0.164] })),
    createLathe(
      VELVET,
      [
        [0.135, 0.34],
        [0.12, 0.35],
        [0, 0.35],
      ],
      20,
    ),
  );
}
