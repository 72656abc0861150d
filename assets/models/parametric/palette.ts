import { createGemMaterial, createMaterial } from './material.ts';

export const GOLD = createMaterial(0xf5b833, { specular: 1, partVariation: 0.06 });
export const IRON = createMaterial(0x484e5c, { specular: 0.55, partVariation: 0.1, mottle: 0.2 });
export const STEEL = createMaterial(0xaab2c0, { specular: 0.9 });
export const WOOD = createMaterial(0x6e4c2c, { specular: 0.08, partVariation: 0.15, mottle: 0.2 });
export const BLACK = createMaterial(0x000000, { emissive: 1 });

export const RUBY = createGemMaterial([0x50000c, 0xe00c28, 0xff8a80]);
export const EMERALD = createGemMaterial([0x00381c, 0x0cc058, 0xb0ffc0]);
export const SAPPHIRE = createGemMaterial([0x081868, 0x1c70f0, 0xb0e8ff]);

export const BRONZE = createMaterial(0x9c7c44, { specular: 1, mottle: 0.2 });
export const SILVER = createMaterial(0xc8d4ec, { specular: 1, emissive: 0.12 });
export const BRIGHT_GOLD = createMaterial(0xf0b030, { specular: 1, emissive: 0.15 });
