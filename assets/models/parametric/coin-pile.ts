import { createArray, fromCylindrical, GOLDEN_ANGLE, HALF_PI, type Pair } from '../../math.ts';
import { getJitter, hashToUnit } from '../../noise.ts';
import { blendMaterials, createMaterial, type VertexMaterial } from './material.ts';
import { createPolygon } from './outlines.ts';
import { type PartTree, transformParts } from './part.ts';
import { createDecal, createLathe, SMOOTH } from './shapes.ts';

const COIN = blendMaterials(
  [
    createMaterial(0xd89418, { specular: 0.9, emissive: 0.25 }),
    createMaterial(0xffe478, { specular: 0.9, emissive: 0.35 }),
  ],
  ({ position, seed }) => hashToUnit(seed) + position.x * 14,
);

export interface CoinStyle {
  readonly coin: VertexMaterial;
  readonly mound: VertexMaterial;
  readonly sideCount: number;
}

const NEW_COINS: CoinStyle = {
  coin: COIN,
  mound: createMaterial(0xc88a1c, { specular: 0.9, emissive: 0.25, mottle: 0.35 }),
  sideCount: 7,
};

/** A mound covered with coin decals. The last few lie on the floor just outside `radius`. */
export function createCoinPile(
  radius: number,
  height: number,
  coinCount: number,
  coinRadius: number,
  style = NEW_COINS,
): PartTree {
  const getHeight = (radialFraction: number) =>
    height * Math.cos(Math.min(radialFraction, 1) * HALF_PI) ** 1.5;
  const getSlope = (radialFraction: number) =>
    Math.atan((getHeight(radialFraction) - getHeight(radialFraction + 0.05)) / (0.05 * radius));
  const mound = [1, 0.7, 0.35, 0].map(
    (radialFraction): Pair => [radialFraction * radius, getHeight(radialFraction)],
  );
  const coin = createDecal(
    style.coin,
    createPolygon(style.sideCount, () => coinRadius),
  );
  return [
    createLathe(style.mound, mound, 9, SMOOTH),
    createArray(coinCount, (i) => {
      const radialFraction = ((i + 0.5) / coinCount) ** 0.62 * 1.12;
      const bearing = i * GOLDEN_ANGLE + getJitter(0.2, i);
      const tilt = getSlope(radialFraction) + getJitter(0.35, i, 1);
      return transformParts(coin, {
        position: fromCylindrical(
          radialFraction * radius,
          bearing,
          getHeight(radialFraction) + coinRadius * (0.25 + 0.2 * hashToUnit(i, 2)),
        ),
        rotation: [tilt - HALF_PI, bearing + getJitter(0.6, i, 3), i],
      });
    }),
  ];
}
