import type { Pair } from '../../math.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createRockMaterial } from '../parametric/masonry.ts';
import { createMaterial } from '../parametric/material.ts';
import { BRIGHT_GOLD } from '../parametric/palette.ts';
import { repeatAroundY, transformParts } from '../parametric/part.ts';
import { createRune } from '../parametric/runes.ts';
import { createExtrusion, createTorus } from '../parametric/shapes.ts';

const BASALT = createRockMaterial(0x384050, 0x8894a4);
const AMBER = createMaterial(0xffb838, { emissive: 1 });

/** A rune stone inside three thin gold rings. */
export function buildNornStone() {
  const outline: Pair[] = [
    [-0.055, -0.12],
    [0.05, -0.125],
    [0.078, -0.06],
    [0.072, 0.05],
    [0.04, 0.112],
    [-0.012, 0.128],
    [-0.06, 0.085],
    [-0.08, -0.03],
  ];
  const carving = [
    transformParts(createRune(AMBER, 0, 0.085), { position: [0, 0.04, 0.041] }),
    [-1, 0, 1].map((i) =>
      transformParts(createRune(AMBER, i + 4, 0.034), { position: [i * 0.032, -0.055, 0.041] }),
    ),
  ];
  return assembleModel(
    createExtrusion(BASALT, outline, 0.08, 0.02),
    repeatAroundY(2, carving),
    repeatAroundY(
      3,
      transformParts(createTorus(BRIGHT_GOLD, 0.115, 0.0035, [4, 28]), { rotation: [0.55, 0, 0] }),
    ),
  );
}
