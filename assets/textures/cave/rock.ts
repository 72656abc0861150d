import { MathUtils } from 'three';
import type { Rgb } from '../../lighting-presets.ts';
import {
  createSeededRandom,
  createTilingNoise,
  type ScalarMap,
  sampleMap,
  TILE_SIZE_PX,
} from '../noise.ts';
import type { StoneNoiseMaps } from '../noise-maps.ts';
import {
  bakeOcclusion,
  drawStamp,
  getDomeHeight,
  mixColors,
  paintRelief,
  type Stamp,
  scaleColor,
} from '../painting.ts';
import type { ReliefMap } from '../relief.ts';
import { createFacetNoise } from './facet-noise.ts';

const { lerp, smoothstep } = MathUtils;
const SIZE = TILE_SIZE_PX;

const COOL_ROCK: Rgb = [0.37, 0.41, 0.44];
const WARM_ROCK: Rgb = [0.48, 0.45, 0.4];
export const CALCITE: Rgb = [0.6, 0.59, 0.54];
const MOSS: Rgb = [0.21, 0.3, 0.15];
const SILT: Rgb = [0.5, 0.48, 0.42];
const BED_COUNT = 7;

function sampleBilinear(map: ScalarMap, x: number, y: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const upper = lerp(sampleMap(map, left, top), sampleMap(map, left + 1, top), x - left);
  const lower = lerp(sampleMap(map, left, top + 1), sampleMap(map, left + 1, top + 1), x - left);
  return lerp(upper, lower, y - top);
}

/** Bedded limestone: fractured ledges, with calcite that runs down them and moss that grows on them. */
export function paintCaveWall({ broad, medium, fine, grit, streaks }: StoneNoiseMaps): ReliefMap {
  const random = createSeededRandom(31);
  const blocks = createFacetNoise(random, 6, 9);
  const chips = createFacetNoise(random, 13, 17);
  const laminae = createTilingNoise(random, 5, 70);
  const relief = paintRelief(SIZE, SIZE, (x, y) => {
    const speck = sampleMap(grit, x, y);
    const bumps = sampleMap(fine, x, y);
    const warpX = x + 3 * sampleMap(medium, x, y) + 1.2 * bumps;
    const warpY =
      y +
      11 * sampleMap(broad, x, y) +
      2 * sampleMap(medium, y + 300, x) +
      1.5 * sampleMap(fine, y, x);
    const block = sampleBilinear(blocks.heights, warpX, warpY);
    // Each face has its own chips and beds. Ones that crossed its edges would look translucent.
    const faceShade = sampleMap(blocks.shades, warpX, warpY);
    const [faceX, faceY] = [warpX + 700 * faceShade, warpY + 1900 * faceShade];
    const chip = sampleBilinear(chips.heights, faceX, faceY);
    const crevice = smoothstep(-block + 0.03 * bumps, 0.56, 0.72);
    const bed = (BED_COUNT * (faceY + 14 * chip + SIZE)) / SIZE;
    const bedStrength = smoothstep(sampleMap(broad, x + 400, y + 200), -0.1, 0.45);
    // Each bed slopes outward to an undercut.
    const ledge = bedStrength * ((bed % 1) - smoothstep(bed % 1, 0.93, 1));
    const lamina = sampleBilinear(laminae, x, faceY);
    const drip = sampleBilinear(streaks, warpX + 26 * block + 9 * chip, y);
    const flow = smoothstep(0.7 * drip + sampleMap(broad, y, x) + 0.15 * bumps, 0.35, 0.85);
    const mossPotential =
      sampleMap(broad, x + 600, y + 90) +
      0.35 * sampleMap(medium, x, y) +
      0.25 * bumps +
      0.2 * speck -
      0.9 * (block + 0.5);
    const moss = smoothstep(mossPotential, 0.45, 0.8) * (1 - flow);
    const hue = 0.5 + 0.7 * sampleMap(broad, x + 100, 3 * warpY) + 0.15 * lamina;
    const tone =
      0.62 +
      0.26 * faceShade +
      0.06 * sampleMap(chips.shades, faceX, faceY) +
      0.05 * lamina +
      0.1 * bumps +
      0.15 * speck;
    const rock = scaleColor(mixColors(COOL_ROCK, WARM_ROCK, hue), tone * (1.08 - 0.6 * crevice));
    const stained = mixColors(rock, scaleColor(CALCITE, 0.72 + 0.1 * drip), 0.25 * flow);
    return {
      height:
        75 * block +
        6 * ledge +
        (1 - 0.7 * flow) * (9 * chip + 0.8 * lamina + 1.5 * bumps + 0.6 * speck) +
        2 * flow * drip,
      color: mixColors(stained, scaleColor(MOSS, 1 + 0.45 * speck), 0.8 * moss),
      roughness: lerp(0.56 - 0.24 * flow + 0.08 * bumps, 0.95, moss),
    };
  });
  return bakeOcclusion(bakeOcclusion(relief, 30, 0.018, 8), 7, 0.06, 2);
}

function createPebble(random: () => number, radius: number, baseHeight: number): Stamp {
  const color = scaleColor(mixColors(COOL_ROCK, WARM_ROCK, random()), 1.05 + 0.5 * random());
  const [aspect, phase] = [1 + 0.6 * random(), 6 * random()];
  return {
    radius: 1.2 * radius,
    getTexel(x, y) {
      const angle = Math.atan2(y, x);
      const outline =
        radius * (1 + 0.1 * Math.sin(3 * angle + phase) + 0.05 * Math.sin(5 * angle - phase));
      const dome = getDomeHeight(x / outline, (aspect * y) / outline);
      if (dome === 0) return undefined;
      return {
        height: baseHeight + 0.6 * radius * dome,
        color: scaleColor(color, 0.7 + 0.3 * dome),
        roughness: 0.36,
      };
    },
  };
}

/** Worn bedrock, with silt and drifts of pebbles in its hollows. */
export function paintCaveFloor({ broad, medium, fine, grit }: StoneNoiseMaps): ReliefMap {
  const random = createSeededRandom(14);
  const slabs = createFacetNoise(random, 6, 6);
  const chips = createFacetNoise(random, 19, 19);
  const getSiltDepth = (x: number, y: number): number =>
    -0.52 + 0.3 * sampleMap(broad, x, y) - sampleBilinear(slabs.heights, x, y);
  const relief = paintRelief(SIZE, SIZE, (x, y) => {
    const [speck, bumps] = [sampleMap(grit, x, y), sampleMap(fine, x, y)];
    const warpX = x + 8 * sampleMap(medium, x, y);
    const warpY = y + 8 * sampleMap(medium, y + 300, x);
    const siltDepth =
      getSiltDepth(warpX, warpY) - 0.1 * sampleBilinear(chips.heights, warpX, warpY) - 0.05;
    const silt = smoothstep(siltDepth + 0.02 * speck, -0.03, 0.03);
    const tone =
      1.17 +
      0.2 * sampleMap(slabs.shades, warpX, warpY) +
      0.04 * sampleMap(chips.shades, warpX, warpY) +
      0.1 * bumps +
      0.15 * speck;
    const rock = scaleColor(
      mixColors(COOL_ROCK, WARM_ROCK, 0.4 + 0.6 * sampleMap(broad, y, x)),
      tone,
    );
    const moss =
      silt * smoothstep(sampleMap(broad, x + 500, y + 300) + 0.3 * bumps + 0.3 * speck, 0.15, 0.7);
    const soil = scaleColor(mixColors(SILT, MOSS, 0.8 * moss), 1 + 0.22 * speck + 0.08 * bumps);
    return {
      height: 60 * Math.max(0, -siltDepth) + 0.8 * bumps + (0.3 + 0.5 * silt) * speck,
      color: mixColors(rock, soil, silt),
      roughness: lerp(0.42 + 0.1 * bumps, 0.85, silt),
    };
  });
  for (let i = 0; i < 2600; i++) {
    const [x, y] = [Math.floor(SIZE * random()), Math.floor(SIZE * random())];
    const pebble = createPebble(
      random,
      3 + 19 * random() ** 5,
      relief.heights[y * SIZE + x] as number,
    );
    if (getSiltDepth(x, y) > 0.25 * random()) drawStamp(relief, pebble, x, y, 6 * random());
  }
  return bakeOcclusion(relief, 9, 0.1);
}
