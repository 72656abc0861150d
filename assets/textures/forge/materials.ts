import { MathUtils } from 'three';
import type { Rgb } from '../../lighting-presets.ts';
import { sampleMap } from '../noise.ts';
import type { StoneNoiseMaps } from '../noise-maps.ts';
import { getDomeHeight, mixColors, scaleColor, type Texel } from '../painting.ts';

const { lerp, smoothstep } = MathUtils;

/** A metal's color when it is bare, tarnished, and worn bright. */
type Metal = Readonly<Record<'bare' | 'tarnished' | 'worn', Rgb>>;

const IRON: Metal = {
  bare: [0.17, 0.2, 0.265],
  tarnished: [0.22, 0.16, 0.135],
  worn: [0.42, 0.46, 0.53],
};
const BRONZE: Metal = {
  bare: [0.36, 0.265, 0.17],
  tarnished: [0.15, 0.135, 0.125],
  worn: [0.68, 0.58, 0.34],
};
const BASALT: Rgb = [0.27, 0.29, 0.345];

/** Returns the offset of `value` from the center of its interval of `period`. */
export const getPeriodicOffset = (value: number, period: number): number =>
  MathUtils.euclideanModulo(value, period) - period / 2;

export const getRivetHeight = (dx: number, dy: number, radius: number): number =>
  0.9 * radius * getDomeHeight(dx / radius, dy / radius);

/** `heat` is from 0, for red, to 1, for yellow. */
export const getLavaColor = (heat: number): Rgb =>
  mixColors([0.8, 0.22, 0.03], [1, 0.72, 0.22], heat);

export type ForgeMaterials = ReturnType<typeof createForgeMaterials>;

/** `scale` is 2 for a tile of half the size of the noise maps. */
export function createForgeMaterials(
  { broad, medium, fine, grit, streaks, scoops }: StoneNoiseMaps,
  scale = 1,
) {
  /** Hammered metal at `height`. `polish` is from -1, in a tarnished seam, to 1, on a worn edge. */
  function paintMetal(
    { bare, tarnished, worn }: Metal,
    pixelX: number,
    pixelY: number,
    height: number,
    polish: number,
    tone = 1,
  ): Texel {
    const [x, y] = [scale * pixelX, scale * pixelY];
    const [bumps, speck, dent] = [
      sampleMap(fine, x, y),
      sampleMap(grit, x, y),
      sampleMap(scoops, x, y),
    ];
    const rustPotential =
      0.6 * sampleMap(broad, x, y) +
      0.45 * sampleMap(streaks, x, y) +
      0.25 * sampleMap(medium, x, y) +
      0.22 * bumps +
      0.16 * speck;
    const rust = smoothstep(rustPotential - 0.6 * polish, -0.05, 0.7);
    const metal = scaleColor(
      // Low has no specular term, so the highlights are part of the color.
      mixColors(bare, worn, smoothstep(polish + 0.25 * dent + 0.1 * speck, 0.2, 1.1)),
      tone *
        (1 +
          0.14 * sampleMap(medium, y, x) +
          0.18 * sampleMap(broad, y, x) +
          0.3 * dent +
          0.09 * speck),
    );
    return {
      height: height + 2.4 * dent + 0.5 * rust * (bumps + speck),
      color: mixColors(metal, scaleColor(tarnished, tone * (1 + 0.25 * speck)), 0.85 * rust),
      roughness: lerp(0.42 - 0.1 * polish + 0.05 * bumps, 0.9, rust),
      metalness: 0.6 * (1 - rust),
    };
  }

  /** A block of basalt, `edgeDistance` from its joint. Each `seed` from 0 to 1 is another block. */
  function paintBasalt(pixelX: number, pixelY: number, edgeDistance: number, seed: number): Texel {
    const [x, y] = [pixelX + Math.floor(900 * seed), pixelY];
    const [bumps, speck, scoop] = [
      sampleMap(fine, x, y),
      sampleMap(grit, x, y),
      sampleMap(scoops, x, y),
    ];
    const chip = 9 * Math.max(0, sampleMap(medium, x, y) - scoop + 0.15);
    const face = smoothstep(edgeDistance - chip - 0.7 * speck, -0.5, 6);
    const vesicle = smoothstep(bumps + 0.8 * speck, 0.85, 1.05);
    const tone =
      0.82 +
      0.4 * seed +
      0.1 * sampleMap(medium, y, x) +
      0.05 * bumps +
      0.09 * speck -
      0.3 * vesicle;
    return {
      height:
        face *
          (6 + 4 * seed + 3.5 * scoop + 1.5 * sampleMap(medium, x, y) + 0.6 * bumps - 2 * vesicle) +
        0.3 * speck,
      color: scaleColor(BASALT, tone * (0.4 + 0.6 * face)),
      roughness: lerp(0.95, 0.52 + 0.1 * bumps, face),
    };
  }

  return {
    paintIron: paintMetal.bind(undefined, IRON),
    paintBronze: paintMetal.bind(undefined, BRONZE),
    paintBasalt,
  };
}
