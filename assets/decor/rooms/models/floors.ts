// What lies in the middle of a room.

import { createArray, HALF_PI, TAU } from '../../../math.ts';
import { assembleModel } from '../../../models/parametric/assemble.ts';
import { createMaterial, type VertexMaterial } from '../../../models/parametric/material.ts';
import { createPolygon, createRectangle } from '../../../models/parametric/outlines.ts';
import { type PartTree, repeatAroundY, rotateZToY } from '../../../models/parametric/part.ts';
import { createRune } from '../../../models/parametric/runes.ts';
import { createDecal } from '../../../models/parametric/shapes.ts';
import { hashToUnit } from '../../../noise.ts';
import { createLongBone, createSkull } from '../../props/remains.ts';
import { GILT } from './materials.ts';
import { placeParts, revolveProfile, scatterParts } from './parts.ts';

/** The least step that does not z-fight. */
const LAYER_HEIGHT = 0.001;

const createRing = (
  material: VertexMaterial,
  sideCount: number,
  outerRadius: number,
  innerRadius: number,
): PartTree =>
  revolveProfile(material, sideCount, [outerRadius, LAYER_HEIGHT, innerRadius, LAYER_HEIGHT]);

export function buildRuneCircle(color: number) {
  const light = createMaterial(color, { emissive: 1 });
  return assembleModel(
    [0.98, 0.72].map((radius) => createRing(light, 28, radius, radius - 0.02)),
    repeatAroundY(12, (i) =>
      placeParts(rotateZToY(createRune(light, i, 0.16), LAYER_HEIGHT), [0, 0, 0.84]),
    ),
    createArray(7, (i) =>
      placeParts(
        placeParts(
          rotateZToY(createDecal(light, createRectangle(0.014, 1.385)), LAYER_HEIGHT),
          [0, 0, 0.158],
          HALF_PI,
        ),
        [0, 0, 0],
        (i * TAU) / 7,
      ),
    ),
  );
}

export const buildScatteredBones = () =>
  assembleModel(
    scatterParts(13, [0.4, 1], (i) =>
      i % 6 === 2
        ? placeParts(createSkull(), [0, 0, 0], 0, 1.1)
        : createLongBone(0.09 + 0.09 * hashToUnit(i)),
    ),
  );

export const buildScatteredCoins = () =>
  assembleModel(
    scatterParts(70, [0.3, 1.15], (i) =>
      placeParts(
        rotateZToY(
          createDecal(
            GILT,
            createPolygon(6, () => 0.022),
          ),
          3 * LAYER_HEIGHT,
        ),
        [0.15 * hashToUnit(i), 0, 0],
      ),
    ),
  );
