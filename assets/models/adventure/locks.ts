import { type Pair, TAU } from '../../math.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createMaterial } from '../parametric/material.ts';
import { KEYHOLE } from '../parametric/outlines.ts';
import { BLACK } from '../parametric/palette.ts';
import { type PartTree, repeatAroundY, transformParts } from '../parametric/part.ts';
import { createDecal, createExtrusion, createLathe } from '../parametric/shapes.ts';
import { layKeyOnSide } from '../props/key.ts';
import { DARK_IRON } from './materials.ts';
import { createBoss, translateParts } from './primitives.ts';

/** `radius` scales each polygon's circumradius, so that the three look equally large. */
const KEY_SHAPES = {
  round: { color: 0xffc030, sideCount: 16, radius: 1, roll: 0 },
  square: { color: 0x38a0ff, sideCount: 4, radius: 1.25, roll: TAU / 8 },
  triangle: { color: 0xff3838, sideCount: 3, radius: 1.42, roll: 0 },
};
type KeyShape = keyof typeof KEY_SHAPES;

const KEY_BIT: Pair[] = [
  [0, -0.15],
  [0.07, -0.15],
  [0.07, -0.128],
  [0.04, -0.128],
  [0.04, -0.11],
  [0.07, -0.11],
  [0.07, -0.088],
  [0, -0.088],
];

const createEnamel = (shape: KeyShape) =>
  createMaterial(KEY_SHAPES[shape].color, { specular: 0.8, emissive: 0.4 });

/** Sweeps a `profile` of [radius, z] around the outline of `shape`. */
function createOutline(
  shape: KeyShape,
  material = createEnamel(shape),
  ...profile: Pair[]
): PartTree {
  const { sideCount, radius, roll } = KEY_SHAPES[shape];
  return transformParts(createBoss(material, sideCount, ...profile), {
    rotation: [0, 0, roll],
    scale: [radius, radius, 1],
  });
}

/** A lock plate for both faces of the door. It covers the ring handle. */
export const buildLock = (shape: KeyShape) =>
  assembleModel(
    repeatAroundY(
      2,
      translateParts(
        [
          createOutline(shape, DARK_IRON, [0.21, -0.01], [0.2, 0.02], [0.18, 0.02]),
          createOutline(shape, undefined, [0.18, 0.02], [0.16, 0.045], [0.13, 0.03], [0, 0.03]),
          transformParts(createDecal(BLACK, KEYHOLE), { position: [0, 0, 0.032], scale: 1.4 }),
        ],
        0,
        0.54,
        0.032,
      ),
    ),
  );

/** A key whose bow has the outline and color of its lock. */
export function buildShapedKey(shape: KeyShape) {
  const enamel = createEnamel(shape);
  const bow = createOutline(
    shape,
    enamel,
    [0.04, 0],
    [0.054, -0.016],
    [0.07, 0],
    [0.054, 0.016],
    [0.04, 0],
  );
  const shaft: Pair[] = [
    [0, -0.17],
    [0.013, -0.155],
    [0.012, -0.02],
    [0.024, -0.006],
    [0.012, 0.008],
    [0.012, 0.04],
  ];
  return assembleModel(
    layKeyOnSide(
      translateParts(bow, 0, 0.085, 0),
      createLathe(enamel, shaft, 5, 1.3),
      createExtrusion(enamel, KEY_BIT, 0.016),
    ),
  );
}
