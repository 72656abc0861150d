import { MathUtils } from 'three';
import type { Rgb } from '../lighting-presets.ts';
import type { Carving } from './carvings.ts';
import { createSeededRandom, sampleMap, TILE_SIZE_PX as TILE } from './noise.ts';
import type { StoneNoiseMaps } from './noise-maps.ts';
import type { StoneLayout, StoneSample } from './stone-layout.ts';

const { clamp, lerp, smoothstep } = MathUtils;
const SIZE = TILE;
/** The width of a trim strip, and the length of its stones. */
export const TRIM_STRIP_PX = SIZE / 8;
const TRIM_STONE_COUNT = 4;
export const TRIM_SIZE_PX = TRIM_STONE_COUNT * TRIM_STRIP_PX;
const CARVING_DEPTH = 9;

export interface MasonryOptions {
  readonly seed: number;
  readonly layout: StoneLayout;
  /** Each stone's color is interpolated between these. */
  readonly colors: readonly [Rgb, Rgb];
  readonly mortar: Rgb;
  /** Color of the moss or deposit in the joints, and its coverage from 0 to 1. */
  readonly growth: readonly [Rgb, number];
  /** Strength of the damp or soot streaks, from 0 to 1. */
  readonly streaks: number;
  /** From 0 (polished) to 1 (rough-hewn). */
  readonly roughness: number;
  /** `jointHalfWidth` and `bevel` are in pixels. */
  readonly jointHalfWidth: number;
  readonly bevel: number;
  /** Trim only: one pattern per strip. The strip count sets the tile's width. */
  readonly carvings?: readonly Carving[];
}

/** A tile's height map, in pixels, and its RGB albedo. */
export interface ReliefMap {
  readonly width: number;
  readonly height: number;
  readonly heights: Float32Array;
  readonly colors: Float32Array;
  /** From 0 (a mirror) to 1 (matt). Dry stone is about 0.7, and wet stone 0.35. */
  readonly roughness: Float32Array;
  /** From 0 to 1. Omit it if the tile has no metal. */
  readonly metalness?: Float32Array;
}

/** Generates the height map and albedo of one tile. */
export function generateRelief(masonry: MasonryOptions, noiseMaps: StoneNoiseMaps): ReliefMap {
  const { roughness, bevel, carvings, mortar, colors: stoneColors } = masonry;
  const [growthColor, growthCoverage] = masonry.growth;
  const { broad, medium, fine, grit, streaks, scoops } = noiseMaps;
  const [width, height] = carvings ? [carvings.length * TRIM_STRIP_PX, TRIM_SIZE_PX] : [SIZE, SIZE];
  const sampleLayout = masonry.layout(createSeededRandom(masonry.seed));
  const heights = new Float32Array(width * height);
  const colors = new Float32Array(width * height * 3);
  const roughnessMap = new Float32Array(width * height);

  for (let i = 0; i < heights.length; i++) {
    const x = i % width;
    const y = Math.floor(i / width);
    const warpAmount = 2.6 * roughness;
    const sample = sampleLayout(
      x + warpAmount * sampleMap(medium, x, y),
      y + warpAmount * sampleMap(medium, y + 300, x),
    );
    const { stone, dx, dy } = sample;
    // Each stone samples the noise at its own offset, so no feature continues across a joint.
    const s = x + Math.floor(SIZE * stone.grain);
    const t = y + Math.floor(SIZE * stone.wear);
    const speck = sampleMap(grit, s, t);
    const chisel = sampleMap(scoops, s, t);
    const bumps = sampleMap(medium, s, t) + 0.4 * sampleMap(fine, s, t) + 0.12 * speck;

    const chip = Math.max(
      0,
      sampleMap(medium, t, s) - chisel + 0.25 * sampleMap(fine, t, s) + 0.05,
    );
    const worn = chip * (5 + 12 * roughness) * (0.4 + stone.wear);
    const inset = sample.edgeDistance - masonry.jointHalfWidth - worn - 0.6 * speck;
    const face = smoothstep(inset, -0.4, 0.8);
    const bevelProfile = 1 - (1 - clamp(inset / bevel, 0, 1)) ** 2;

    const layers = 1.4 * sampleMap(broad, s, t) + 0.5 * bumps - 0.3 * chisel;
    const flakes = smoothstep(layers, 0.24, 0.3) + smoothstep(layers, -0.6, -0.54);
    const pit = smoothstep(sampleMap(fine, s + 400, t) + 0.7 * speck, 0.92, 1.06);
    const crack = carvings ? 0 : getCrackDepth(sample, 7 * chisel + 2 * bumps);
    const carvedDepth =
      carvings?.[Math.floor(x / TRIM_STRIP_PX)]?.(
        (2 * dx) / TRIM_STRIP_PX,
        (2 * dy) / TRIM_STRIP_PX,
      ) ?? 0;
    const tilt = 0.09 * ((stone.tiltX - 0.5) * dx + (stone.tiltY - 0.5) * dy);
    const surfaceHeight =
      roughness * (1.3 * bumps + 1.6 * flakes + 5 * stone.grain * chisel + tilt);
    const recessDepth = 1.8 * pit + 4 * crack + CARVING_DEPTH * carvedDepth;
    heights[i] =
      bevelProfile * (bevel * (0.6 + 0.3 * stone.shade) + surfaceHeight - recessDepth) +
      0.32 * speck;

    const mottle =
      0.1 * sampleMap(broad, x, y) + 0.055 * bumps + 0.065 * speck + 0.03 * (flakes - 1);
    const streak = smoothstep(
      0.6 * sampleMap(streaks, x, y) + sampleMap(broad, y, x) + 0.3 * bumps + 0.15 * speck,
      -0.2,
      1.2,
    );
    const grime = 0.2 * (1 - smoothstep(inset, 0, 26)) * smoothstep(bumps, -0.8, 0.6);
    const dirt =
      (1 - 0.6 * crack - 0.2 * pit) * (1 - 0.36 * carvedDepth) * (1 - masonry.streaks * streak);
    const tone = (0.88 + 0.21 * stone.shade + mottle - grime) * dirt;
    const patch =
      sampleMap(broad, x + 600, y) + 0.4 * sampleMap(medium, x, y) + 0.3 * sampleMap(fine, x, y);
    const growthPotential =
      patch + 0.25 * speck + growthCoverage - clamp(inset / 34, 0, 0.6) + 0.3 * carvedDepth;
    const growth =
      0.35 * smoothstep(growthPotential, 0.6, 1.1) +
      0.5 * smoothstep(growthPotential + 0.15 * speck, 0.92, 1);
    const faceRoughness =
      0.42 + 0.14 * roughness + 0.14 * stone.wear + 0.08 * bumps - 0.2 * streak * masonry.streaks;
    roughnessMap[i] = lerp(0.95, faceRoughness, face * (1 - growth) * (1 - crack));
    const hue = clamp(stone.hue + 0.15 * sampleMap(broad, s + 300, t), 0, 1);
    for (let c = 0 as 0 | 1 | 2; c < 3; c++) {
      const rock = lerp(stoneColors[0][c], stoneColors[1][c], hue) * tone;
      const baseColor = lerp(mortar[c] * (1 + 0.3 * speck), rock, face);
      colors[i * 3 + c] = lerp(
        baseColor,
        growthColor[c] * (1 + 0.35 * speck + 0.2 * bumps),
        growth,
      );
    }
  }
  return { width, height, heights, colors, roughness: roughnessMap };
}

/** Stones with high `wear` have a nearly straight crack that narrows from one edge inward. */
function getCrackDepth({ stone, dx, dy }: StoneSample, offset: number): number {
  if (stone.wear < 0.84) return 0;
  const lineDistance = dx + 1.6 * (stone.tiltX - 0.5) * dy + 50 * (stone.tiltY - 0.5) + offset;
  const width = 1.5 + (stone.hue < 0.5 ? dy : -dy) / 28;
  return width > 0
    ? Math.min(width, 1) * (1 - smoothstep(Math.abs(lineDistance), 0, width + 0.8))
    : 0;
}
