import { MathUtils } from 'three';
import { createArray, type Pair, TAU } from '../../math.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createSpike } from '../parametric/jewels.ts';
import { createBlock, STONE } from '../parametric/masonry.ts';
import {
  createEmissiveGradient,
  createGemMaterial,
  createMaterial,
} from '../parametric/material.ts';
import { repeatAroundY, rotateZToY, transformParts } from '../parametric/part.ts';
import { createRune } from '../parametric/runes.ts';
import { createExtrusion, createLathe, createSurface } from '../parametric/shapes.ts';
import { BRASS, DARK_STONE, PALE_STONE } from './materials.ts';
import { createBoss, createSquareLathe, translateParts } from './primitives.ts';

const RUNE_LIGHT = createMaterial(0xd49cff, { emissive: 1 });
const AMETHYST = createGemMaterial([0x40148c, 0xa860ff, 0xf0d8ff], 0.9);
const PYLON_OFFSET = 0.36;
const PYLON_HEIGHT = 0.24;

/** A round dais between four pylons. It is low, because the player and monsters stand on it. */
export const buildTeleporter = () =>
  assembleModel(
    rotateZToY(
      [
        createBoss(DARK_STONE, 16, [0.44, 0], [0.42, 0.03], [0.29, 0.03]),
        createBoss(BRASS, 16, [0.29, 0.03], [0.28, 0.04], [0.265, 0.02]),
        createBoss(createMaterial(0x1c0c30, { specular: 0.8 }), 16, [0.265, 0.02], [0, 0.02]),
      ],
      0,
    ),
    repeatAroundY(
      4,
      translateParts(
        [
          createSquareLathe(
            DARK_STONE,
            [0.055, 0],
            [0.05, 0.05],
            [0.038, 0.06],
            [0.028, PYLON_HEIGHT - 0.03],
          ),
          createSquareLathe(
            BRASS,
            [0.028, PYLON_HEIGHT - 0.03],
            [0.04, PYLON_HEIGHT],
            [0, PYLON_HEIGHT],
          ),
        ],
        PYLON_OFFSET,
        0,
        PYLON_OFFSET,
      ),
    ),
  );

export const buildTeleporterLight = () =>
  assembleModel(
    createLathe(
      createEmissiveGradient([0x6828d0, 0xb070ff, 0xffffff], ({ v }) => v),
      [
        [0.265, 0.024],
        [0.13, 0.024],
        [0, 0.024],
      ],
      16,
    ),
    repeatAroundY(10, (i) =>
      translateParts(rotateZToY(createRune(RUNE_LIGHT, i, 0.085), 0.033), 0, 0, 0.355),
    ),
    repeatAroundY(
      4,
      translateParts(createSpike(AMETHYST, 0.036, 0.15), PYLON_OFFSET, PYLON_HEIGHT, PYLON_OFFSET),
    ),
  );

const ARCH_SPRING_Y = 0.608;
const [ARCH_INNER_RADIUS, ARCH_OUTER_RADIUS] = [0.36, 0.48];
const VOUSSOIR_COUNT = 9;

/** A passage of ribs that recede into light. It shows no landscape, because an exit may lead down. */
export function buildExitLight() {
  const ribCount = 5;
  const colors = [0x3a2410, 0xa86420, 0xf0b450, 0xfff0c0, 0xffffff];
  const ribs = createArray(ribCount, (i) => {
    const material = createEmissiveGradient(colors, ({ v }) => (i + 1.5 * v) / ribCount);
    return createSurface(material, [13, 1], (u, v) => {
      const index = Math.round(13 * u) % 13;
      const angle = Math.PI * Math.min(Math.max((index - 1) / 10, 0), 1);
      const y = index % 12 === 0 ? 0.004 : ARCH_SPRING_Y + ARCH_INNER_RADIUS * Math.sin(angle);
      const scale = i + v === ribCount ? 0 : 1 - 0.13 * (i + v);
      return [
        scale * ARCH_INNER_RADIUS * Math.cos(angle),
        MathUtils.lerp(0.42, y, scale),
        -0.08 - 0.07 * (i + v),
      ];
    });
  });
  return assembleModel(ribs);
}

/** A stone porch around `buildExitLight`, which has no outer faces. */
export function buildExitArch() {
  const halfAngle = (0.97 * TAU) / (4 * VOUSSOIR_COUNT);
  const createWedge = (outerRadius: number): Pair[] => [
    [-ARCH_INNER_RADIUS * halfAngle, ARCH_INNER_RADIUS],
    [ARCH_INNER_RADIUS * halfAngle, ARCH_INNER_RADIUS],
    [outerRadius * halfAngle, outerRadius],
    [-outerRadius * halfAngle, outerRadius],
  ];
  const voussoirs = createArray(VOUSSOIR_COUNT, (i) => {
    const step = i - (VOUSSOIR_COUNT - 1) / 2;
    const wedge = step
      ? createExtrusion(PALE_STONE, createWedge(ARCH_OUTER_RADIUS), 0.12, 0.01)
      : createExtrusion(BRASS, createWedge(ARCH_OUTER_RADIUS + 0.04), 0.15, 0.014);
    return transformParts(wedge, {
      position: [0, ARCH_SPRING_Y, -0.06],
      rotation: [0, 0, (step * Math.PI) / VOUSSOIR_COUNT],
    });
  });
  const jambs = [-0.42, 0.42].map((x) =>
    createArray(2, (i) =>
      translateParts(
        createBlock(PALE_STONE, [0.12, ARCH_SPRING_Y / 2, 0.13], [1, 1, 1], i),
        x,
        ((i + 0.5) * ARCH_SPRING_Y) / 2,
        -0.06,
      ),
    ),
  );
  const shell = createSurface(STONE, [12, 3], (u, v) => {
    const angle = Math.PI * Math.min(Math.max((12 * u - 1) / 10, 0), 1);
    const radius = v === 1 ? 0 : 0.44;
    const y = u % 1 === 0 ? 0 : ARCH_SPRING_Y + radius * Math.sin(angle);
    return [-radius * Math.cos(angle), y, -0.1 - 0.57 * Math.min(v, 2 / 3)];
  });
  return assembleModel(voussoirs, jambs, shell);
}
