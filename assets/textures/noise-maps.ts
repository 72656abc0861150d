import { createScalarMap, createSeededRandom, createTilingNoise, TILE_SIZE_PX } from './noise.ts';
import { createVoronoiLayout } from './stone-layout.ts';

const CHISEL_GRID_SIZE = 24;

/** Noise maps for all stone textures. They are slow to generate, so every tile shares one set. */
export function createNoiseMaps() {
  const random = createSeededRandom(7);
  const sampleVoronoi = createVoronoiLayout(CHISEL_GRID_SIZE)(random);
  const spacing = TILE_SIZE_PX / CHISEL_GRID_SIZE;
  const medium = createTilingNoise(random, 14);
  return {
    broad: createTilingNoise(random, 4),
    medium,
    fine: createTilingNoise(random, 44),
    grit: createTilingNoise(random, 150),
    /** Vertical streaks, for damp and soot. */
    streaks: createTilingNoise(random, 30, 3),
    /** Cellular noise from 0 to about 1: hollows that meet in ridges. */
    scoops: createScalarMap((x, y) => {
      const { dx, dy } = sampleVoronoi(x + 9 * (medium[y * TILE_SIZE_PX + x] as number), y);
      return (1.6 * (dx * dx + dy * dy)) / (spacing * spacing);
    }),
  };
}

export type StoneNoiseMaps = ReturnType<typeof createNoiseMaps>;
