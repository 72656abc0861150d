import { BRASS, LEATHER } from '../adventure/materials.ts';
import { createRod, translateParts } from '../adventure/primitives.ts';
import { createSword } from '../adventure/weapons.ts';
import { createSpike, createStud } from '../parametric/jewels.ts';
import { createMaterial } from '../parametric/material.ts';
import { createRectangle } from '../parametric/outlines.ts';
import { IRON, RUBY } from '../parametric/palette.ts';
import { type PartTree, repeatAroundY, transformParts } from '../parametric/part.ts';
import { createRune } from '../parametric/runes.ts';
import { createExtrusion, createLathe, createTube, FACETED } from '../parametric/shapes.ts';
import { AGED_BRASS, WORN_STEEL } from './materials.ts';

// Each weapon lies along +y, with the center of its grip at the origin.

const COVER = createMaterial(0x4c1c2c, { specular: 0.25, mottle: 0.25 });
const PAGES = createMaterial(0xd8c8a0, { mottle: 0.15 });
const GLUE = createMaterial(0x78c848, { specular: 0.9, emissive: 0.45 });

function createDagger(): PartTree {
  const blade = createLathe(
    WORN_STEEL,
    [
      [0.02, 0.065],
      [0.024, 0.13],
      [0.016, 0.22],
      [0, 0.3],
    ],
    4,
    FACETED,
  );
  return [
    transformParts(blade, { scale: [1, 1, 0.25] }),
    createTube(
      AGED_BRASS,
      [
        [-0.052, 0.085, 0],
        [-0.03, 0.066, 0],
        [0.03, 0.066, 0],
        [0.052, 0.085, 0],
      ],
      (t) => 0.003 + 0.009 * Math.sin(Math.PI * t),
      [5, 6],
    ),
    createRod(LEATHER, [0, -0.06, 0], [0, 0.06, 0], 0.014, 6),
    translateParts(createSpike(AGED_BRASS, 0.02, 0.04), 0, -0.085, 0),
  ];
}

function createMace(): PartTree {
  const flange = createExtrusion(
    WORN_STEEL,
    [
      [0.01, 0.235],
      [0.032, 0.265],
      [0.064, 0.315],
      [0.04, 0.33],
      [0.034, 0.355],
      [0.01, 0.372],
    ],
    0.01,
    0.003,
  );
  const createFerrule = (y: number): PartTree =>
    createLathe(
      AGED_BRASS,
      [
        [0.011, y - 0.014],
        [0.023, y],
        [0.011, y + 0.014],
      ],
      8,
    );
  return [
    createRod(LEATHER, [0, -0.08, 0], [0, 0.07, 0], 0.015, 6),
    createRod(IRON, [0, 0.07, 0], [0, 0.37, 0], 0.013, 8),
    [-0.08, 0.075, 0.228].map(createFerrule),
    repeatAroundY(6, flange),
    translateParts(createSpike(AGED_BRASS, 0.018, 0.055), 0, 0.36, 0),
  ];
}

/** A closed book, glued to the fist by its lower corner. */
function createStuckBook(): PartTree {
  const cover = [
    createExtrusion(COVER, createRectangle(0.17, 0.22), 0.008, 0.002),
    translateParts(createRune(AGED_BRASS, 5, 0.1), 0, 0.01, 0.005),
    translateParts(createStud(RUBY, 0.012), 0, 0.02, 0.005),
    [-0.068, 0.068].map((x) =>
      [-0.092, 0.092].map((y) => translateParts(createStud(AGED_BRASS, 0.016), x, y, 0.004)),
    ),
  ];
  const book = [
    repeatAroundY(2, translateParts(cover, 0, 0, 0.018)),
    createExtrusion(PAGES, createRectangle(0.158, 0.206), 0.03),
    createRod(COVER, [0.08, -0.11, 0], [0.08, 0.11, 0], 0.022, 6),
    [-0.03, 0.005, 0.035].map((x, i) =>
      transformParts(createSpike(GLUE, 0.011, 0.05 + 0.02 * i), {
        position: [x, -0.085, 0.02],
        rotation: [Math.PI, 0, 0],
      }),
    ),
  ];
  return transformParts(book, { position: [-0.055, 0.11, -0.01], rotation: [0, -0.25, 0.1] });
}

/** The pickup's sword, without the emissive brass that marks an item in the dark. */
const createHeldSword = (): PartTree =>
  transformParts(createSword(), { rotation: [0, 0.25, 0], scale: [0.78, 0.86, 1] }).map((part) =>
    part.material === BRASS ? { ...part, material: AGED_BRASS } : part,
  );

export const WEAPON_PARTS = {
  dagger: createDagger,
  mace: createMace,
  sword: createHeldSword,
  book: createStuckBook,
};
