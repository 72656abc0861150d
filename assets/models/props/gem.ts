import { assembleModel } from '../parametric/assemble.ts';
import { createBrilliant } from '../parametric/jewels.ts';
import { createGemMaterial } from '../parametric/material.ts';
import { transformParts } from '../parametric/part.ts';

const AQUAMARINE = createGemMaterial([0x082880, 0x10a0f0, 0x60e8ff, 0xe8ffff], 0.55);

export const buildGem = () =>
  assembleModel(transformParts(createBrilliant(AQUAMARINE, 0.11), { position: [0, 0.03, 0] }));
