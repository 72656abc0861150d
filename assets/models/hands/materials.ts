import { createMaterial } from '../parametric/material.ts';

export const AGED_BRASS = createMaterial(0x94743c, { specular: 0.85, mottle: 0.25 });
export const WORN_STEEL = createMaterial(0x7c848e, { specular: 0.9, mottle: 0.2 });
