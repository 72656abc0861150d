import { MathUtils } from 'three';
import type { Rgb } from '../../lighting-presets.ts';
import { sampleMap } from '../noise.ts';
import type { StoneNoiseMaps } from '../noise-maps.ts';
import { getDomeHeight, mixColors, type Stamp, scaleColor, type Texel } from '../painting.ts';

const { smoothstep } = MathUtils;
const { abs, hypot, max } = Math;

const PALE_BONE: Rgb = [0.7, 0.675, 0.6];
const STAINED_BONE: Rgb = [0.46, 0.39, 0.29];

export type BoneStamps = ReturnType<typeof createBoneStamps>;

/** Returns functions that each make a different bone. Lengths are in pixels, above `base`. */
export function createBoneStamps(random: () => number, { medium, fine, grit }: StoneNoiseMaps) {
  /** Returns a function that colors one bone, which is darker by `1 - shade`. */
  function createPainter(age = random()) {
    const [offsetX, offsetY] = [Math.floor(1000 * random()), Math.floor(1000 * random())];
    return (x: number, y: number, height: number, shade: number): Texel => {
      const [s, t] = [Math.round(x) + offsetX, Math.round(y) + offsetY];
      const stain =
        0.7 * age + 0.35 * sampleMap(medium, 2 * s, 2 * t) + 0.22 * sampleMap(fine, s, t);
      const speck = sampleMap(grit, s, t);
      return {
        height: height + 0.15 * speck,
        color: scaleColor(mixColors(PALE_BONE, STAINED_BONE, stain), shade * (1 + 0.05 * speck)),
        roughness: 0.95 - 0.42 * shade,
      };
    };
  }

  function createSkull(halfWidth: number, base: number): Stamp {
    const paint = createPainter(random() ** 2);
    const halfHeight = 1.15 * halfWidth;
    const turn = 0.3 * (random() - 0.5);
    const socketSize = 0.92 + 0.2 * random();
    const toothMask = Math.floor(256 * random()) | Math.floor(256 * random());
    return {
      radius: 1.1 * halfHeight,
      getTexel(x, y) {
        const [outlineU, v] = [x / halfWidth, y / halfHeight];
        const cranium = getDomeHeight(outlineU / 0.96, (v + 0.25) / 0.75);
        // The face is offset from the cranium, as if the skull were turned.
        const u = outlineU - turn;
        const side = abs(u);
        const cheek = 0.78 * getDomeHeight((side - 0.36) / 0.46, (v - 0.3) / 0.26);
        const jaw = 0.85 * getDomeHeight(u / 0.48, (v - 0.52) / 0.47);
        const form = (cranium ** 5 + cheek ** 5 + jaw ** 5) ** 0.2;
        if (form === 0) return undefined;
        const socketDistance =
          hypot((side - 0.38) / 0.28, (v - 0.1 - 0.14 * (side - 0.38)) / 0.21) / socketSize;
        const socket = 1 - smoothstep(socketDistance, 0.62, 1.1);
        const brow = (1 - smoothstep(abs(socketDistance - 1.2), 0, 0.4)) * Number(v < 0.1);
        const nose =
          1 - smoothstep(hypot(u / max(0.02, 0.62 * (v - 0.25)), (v - 0.44) / 0.17), 0.7, 1.15);
        const toothPosition = 7.5 * u + 4;
        const hasTooth = (toothMask >> Math.floor(toothPosition)) & 1;
        const toothGap =
          smoothstep(v, 0.72, 0.82) *
          (hasTooth ? smoothstep(abs((toothPosition % 1) - 0.5), 0.25, 0.5) : 1);
        const hollow = max(socket, nose, 0.7 * toothGap);
        return paint(
          x,
          y,
          base + halfWidth * (0.7 * form - 0.3 * hollow + 0.035 * brow),
          (0.5 + 0.56 * form) * (1 - 0.9 * hollow),
        );
      },
    };
  }

  /** The knuckle of a femur, seen from its end. */
  function createBoneEnd(halfWidth: number, base: number): Stamp {
    const paint = createPainter(0.3 + 0.8 * random());
    const lobeOffset = random() < 0.25 ? 0 : 0.42;
    return {
      radius: 1.1 * halfWidth,
      getTexel(x, y) {
        const dome = getDomeHeight((abs(x) / halfWidth - lobeOffset) / 0.62, y / halfWidth / 0.7);
        return dome > 0
          ? paint(x, y, base + 0.6 * halfWidth * dome, 0.42 + 0.52 * dome)
          : undefined;
      },
    };
  }

  /** A femur that lies along x. */
  function createLongBone(halfLength: number, radius: number, base: number): Stamp {
    const paint = createPainter();
    const bend = 1.2 * radius * (random() - 0.5);
    return {
      radius: halfLength + 2 * radius,
      getTexel(x, y) {
        const along = abs(x) / halfLength;
        const across = y - bend * (1 - along * along);
        const shaft =
          along < 1 ? getDomeHeight(0, across / (radius * (0.8 + 0.7 * along ** 5))) : 0;
        const knuckle = getDomeHeight(
          (abs(x) - halfLength) / (1.2 * radius),
          (abs(across) / radius - 0.75) / 1.1,
        );
        const dome = max(shaft, 1.15 * knuckle);
        return dome > 0 ? paint(x, y, base + radius * dome, 0.5 + 0.45 * dome) : undefined;
      },
    };
  }

  return { createSkull, createBoneEnd, createLongBone };
}
