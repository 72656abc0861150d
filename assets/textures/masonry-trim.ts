import { type Carving, PLAIN } from './carvings.ts';
import type { MasonryOptions } from './relief.ts';
import { createCoursedLayout } from './stone-layout.ts';

export type StoneMaterial = Pick<MasonryOptions, 'colors' | 'mortar' | 'growth' | 'streaks'>;

/** Trim has four strips: `carvings` for shafts, arches and friezes, then a plain one. */
export const createTrim = (
  material: StoneMaterial,
  ...carvings: [Carving, Carving, Carving]
): MasonryOptions => ({
  ...material,
  seed: 5,
  layout: createCoursedLayout({
    courseCount: 8,
    stoneCountRange: [8, 8],
    sizeVariation: 0,
    cornerRadius: 4,
    joints: 'stacked',
  }),
  roughness: 0.45,
  jointHalfWidth: 0.6,
  bevel: 6,
  carvings: [...carvings, PLAIN],
});
