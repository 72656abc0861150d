import { FIBER_SPECULAR } from '../../../models/format.ts';
import type { CoinStyle } from '../../../models/parametric/coin-pile.ts';
import { createRockMaterial } from '../../../models/parametric/masonry.ts';
import {
  blendMaterials,
  createEmissiveGradient,
  createMaterial,
  type VertexMaterial,
} from '../../../models/parametric/material.ts';
import { hashToUnit } from '../../../noise.ts';

const createWood = (color: number): VertexMaterial =>
  createMaterial(color, { specular: FIBER_SPECULAR, partVariation: 0.18, mottle: 0.2 });
export const createCloth = (color: number): VertexMaterial =>
  createMaterial(color, { mottle: 0.18 });
/** Gives each part one of `colors`. */
export const createAssortedMaterial = (colors: readonly number[], emissive = 0): VertexMaterial =>
  blendMaterials(
    colors.map((color) => createMaterial(color, { specular: 0.25, emissive })),
    ({ seed }) => Math.floor(hashToUnit(seed) * colors.length) / (colors.length - 1),
  );

export const OAK = createWood(0x6c5034);
export const PINE = createWood(0x94784c);
export const WALNUT = createWood(0x5c3a24);
export const BURLAP = createMaterial(0x988058, { mottle: 0.25, partVariation: 0.15 });
export const CRIMSON = createCloth(0x642428);
export const LINEN = createCloth(0xc8b890);
export const BONE = createMaterial(0xc4b898, { mottle: 0.22, partVariation: 0.1 });
export const MARBLE = createRockMaterial(0x6c6a68, 0xb8b4ac);
export const GRANITE = createRockMaterial(0x3c3c40, 0x848280);
export const BASALT = createRockMaterial(0x16141a, 0x44404a);
export const GILT = createMaterial(0xa08040, { specular: 0.9, emissive: 0.08, mottle: 0.3 });
/** Duller than the gold that the player can collect. */
export const OLD_COINS: CoinStyle = {
  coin: createAssortedMaterial([0x6c5020, 0x94702c, 0xc8a048, 0xe0c478], 0.1),
  mound: createMaterial(0x684c20),
  sideCount: 5,
};
export const FLAME = createEmissiveGradient([0xff7010, 0xfff0b0, 0xff9020], ({ v }) => v);
export const ARCANE_LIGHT = createMaterial(0xc880ff, { emissive: 1 });
