// The tiling data maps of water, lava and light shafts. The materials give them their color.

import sharp from 'sharp';
import { createArray, TAU, type Triple } from '../math.ts';
import { hashToUnit } from '../noise.ts';

/** A sum of plane waves from about -1 to 1. Whole frequencies make it tile over u and v from 0 to 1. */
function createWaveField(seed: number, minFrequency: number, maxFrequency: number) {
  const waves = createArray(22, (i) => {
    const frequency = minFrequency * (maxFrequency / minFrequency) ** hashToUnit(seed, i);
    const angle = TAU * hashToUnit(seed, i, 1);
    return {
      frequencyU: Math.round(frequency * Math.cos(angle)),
      frequencyV: Math.round(frequency * Math.sin(angle)),
      phase: hashToUnit(seed, i, 2),
      amplitude: 0.2 * Math.sqrt(minFrequency / frequency),
    };
  });
  return (u: number, v: number): number => {
    let sum = 0;
    for (const { frequencyU, frequencyV, phase, amplitude } of waves)
      sum += amplitude * Math.sin(TAU * (frequencyU * u + frequencyV * v + phase));
    return sum;
  };
}

/** Worley noise, F2 - F1: 0 on the borders of `cellCount`² tiling cells, and up to about 1 inside. */
function createCellField(seed: number, cellCount: number) {
  const offsets = createArray(2 * cellCount ** 2, (i) => hashToUnit(seed, i));
  return (u: number, v: number): number => {
    const [x, y] = [(u + 1) * cellCount, (v + 1) * cellCount];
    let [nearest, second] = [Infinity, Infinity];
    for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
      for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
        const index = 2 * ((row % cellCount) * cellCount + (column % cellCount));
        const dx = column + (offsets[index] as number) - x;
        const dy = row + (offsets[index + 1] as number) - y;
        const distance = Math.sqrt(dx * dx + dy * dy);
        second = Math.min(second, Math.max(nearest, distance));
        nearest = Math.min(nearest, distance);
      }
    }
    return second - nearest;
  };
}

function encodeMap(
  sizePx: number,
  getTexel: (u: number, v: number) => Triple,
): Promise<Uint8Array> {
  const pixels = new Uint8ClampedArray(3 * sizePx * sizePx);
  for (let i = 0; i < sizePx * sizePx; i++) {
    const texel = getTexel((i % sizePx) / sizePx, Math.floor(i / sizePx) / sizePx);
    pixels.set(
      texel.map((value) => 255 * value),
      3 * i,
    );
  }
  // The channels are independent, so chroma must not be subsampled.
  return sharp(pixels, { raw: { width: sizePx, height: sizePx, channels: 3 } })
    .jpeg({ quality: 82, chromaSubsampling: '4:4:4' })
    .toBuffer();
}

/** Red and green are the surface's slope, from -1 to 1. Blue is caustics. */
function encodeRipples(): Promise<Uint8Array> {
  const [slopeU, slopeV] = [createWaveField(1, 4, 18), createWaveField(2, 4, 18)];
  const cells = createCellField(3, 9);
  return encodeMap(256, (u, v) => {
    const [du, dv] = [slopeU(u, v), slopeV(u, v)];
    return [0.5 + 0.5 * du, 0.5 + 0.5 * dv, Math.exp(-7 * cells(u + 0.016 * du, v + 0.016 * dv))];
  });
}

/** Red is the heat, which peaks between plates of crust. Green is the crust's brightness. */
function encodeLava(): Promise<Uint8Array> {
  const [warpU, warpV] = [createWaveField(4, 3, 26), createWaveField(5, 3, 26)];
  const [melt, grain] = [createWaveField(6, 2, 6), createWaveField(7, 24, 110)];
  const [plates, cracks] = [createCellField(8, 8), createCellField(9, 23)];
  return encodeMap(512, (u, v) => {
    const [x, y] = [u + 0.014 * warpU(u, v), v + 0.014 * warpV(u, v)];
    const [meltLevel, roughness] = [melt(u, v), grain(u, v)];
    const gapWidth = 0.15 * Math.exp(1.5 * meltLevel);
    const gap = Math.exp(-plates(x, y) / gapWidth);
    const crack = Math.exp(-9 * cracks(x, y));
    const heat = gap + (1 - gap) * crack * (0.24 + 0.2 * meltLevel) + 0.07 * roughness;
    return [heat, (1 - gap) * (1 - crack) * (0.6 + 0.4 * roughness), 0];
  });
}

export default async () => ({
  'ripples.jpg': await encodeRipples(),
  'lava.jpg': await encodeLava(),
});
