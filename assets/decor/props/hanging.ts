import { createArray, fromCylindrical, TAU } from '../../math.ts';
import { assembleModel } from '../../models/parametric/assemble.ts';
import { createEmissiveGradient, createMaterial } from '../../models/parametric/material.ts';
import { IRON } from '../../models/parametric/palette.ts';
import { repeatAroundY, transformParts } from '../../models/parametric/part.ts';
import { createLathe, createTube, SMOOTH } from '../../models/parametric/shapes.ts';
import { FLAME, WAX } from './tomb.ts';

// Each of these hangs from a chain, which is an image, at `HANGER_HEIGHT` above its origin.

const HANGER_HEIGHT = 0.42;

const SOOTY_IRON = createMaterial(0x34343a, { specular: 0.5 });
const HOT_IRON = createMaterial(0x584440, { specular: 0.5, emissive: 0.25 });

const createHangers = (radius: number, y: number) =>
  repeatAroundY(
    3,
    createTube(
      IRON,
      [
        [0, y, radius],
        [0, HANGER_HEIGHT, 0],
      ],
      () => 0.008,
      [3, 1],
    ),
  );

export const buildChandelier = () =>
  assembleModel(
    createLathe(
      SOOTY_IRON,
      [
        [0.24, 0.04],
        [0.255, 0],
        [0.27, 0.04],
      ],
      32,
      SMOOTH,
    ),
    createHangers(0.25, 0.03),
    createArray(6, (i) =>
      transformParts(
        [
          createLathe(
            WAX,
            [
              [0.016, 0.04],
              [0.014, 0.11],
            ],
            4,
            SMOOTH,
          ),
          createLathe(
            FLAME,
            [
              [0, 0.11],
              [0.02, 0.135],
              [0, 0.185],
            ],
            3,
            SMOOTH,
          ),
        ],
        { position: fromCylindrical(0.245, ((i + 0.5) * TAU) / 6, 0) },
      ),
    ),
  );

/** A ladle whose rim glows with molten metal. */
export const buildCrucible = () =>
  assembleModel(
    createLathe(
      HOT_IRON,
      [
        [0, 0],
        [0.11, 0.03],
        [0.17, 0.13],
        [0.18, 0.23],
        [0.205, 0.24],
      ],
      20,
    ),
    createLathe(
      createEmissiveGradient([0xd03800, 0xffc050], ({ v }) => v),
      [
        [0.205, 0.24],
        [0.195, 0.275],
        [0, 0.29],
      ],
      20,
    ),
    createHangers(0.19, 0.25),
  );
