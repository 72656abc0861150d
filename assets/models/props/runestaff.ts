import { createArray, fromCylindrical, TAU } from '../../math.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createGemMaterial, createMaterial } from '../parametric/material.ts';
import { BRIGHT_GOLD } from '../parametric/palette.ts';
import { repeatAroundY, transformParts } from '../parametric/part.ts';
import { createRune } from '../parametric/runes.ts';
import { createHelixPoints, createLathe, createTube, FACETED } from '../parametric/shapes.ts';

const YEW = createMaterial(0x6c4830, {
  specular: 0.25,
  emissive: 0.1,
  partVariation: 0.2,
  mottle: 0.2,
});
const RUNE_LIGHT = createMaterial(0x68ffd8, { emissive: 1 });
const CRYSTAL = createGemMaterial([0x006860, 0x20e8c0, 0xf0ffff], 0.85);

export function buildRunestaff() {
  const strand = createTube(
    YEW,
    createHelixPoints(2.5, (t) => [0.005 + 0.006 * t, 0.58 * t - 0.38]),
    (t) => 0.008 + 0.005 * t,
    [5, 30],
  );
  const horn = createTube(
    BRIGHT_GOLD,
    [
      [0, 0.19, 0.01],
      [0, 0.235, 0.05],
      [0, 0.3, 0.075],
      [0, 0.36, 0.052],
      [0, 0.41, 0.025],
    ],
    (t) => 0.013 * (1 - t * t),
    [5, 12],
  );
  const collar = createLathe(
    BRIGHT_GOLD,
    [
      [0.016, -0.02],
      [0.03, -0.014],
      [0.024, 0],
      [0.03, 0.014],
      [0.016, 0.02],
    ],
    10,
  );
  return assembleModel(
    repeatAroundY(3, strand),
    transformParts(repeatAroundY(4, horn), { rotation: [0, TAU / 8, 0] }),
    transformParts(
      createLathe(
        CRYSTAL,
        [
          [0, 0],
          [0.038, 0.055],
          [0.034, 0.1],
          [0, 0.17],
        ],
        6,
        FACETED,
      ),
      { position: [0, 0.22, 0] },
    ),
    [0.19, 0.02, -0.1].map((y) => transformParts(collar, { position: [0, y, 0], scale: 0.9 + y })),
    createLathe(
      BRIGHT_GOLD,
      [
        [0, -0.41],
        [0.019, -0.36],
        [0.014, -0.34],
      ],
      8,
    ),
    createArray(9, (i) =>
      transformParts(repeatAroundY(2, createRune(RUNE_LIGHT, i, 0.05)), {
        position: fromCylindrical(0.085, i * 1.3, 0.16 - i * 0.052),
        rotation: [0, i * 1.3, 0],
      }),
    ),
  );
}
