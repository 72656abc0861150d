import sharp from 'sharp';
import { type AtlasSpriteName, SPRITE_ATLAS } from './atlas.ts';
import { createEmblemField } from './emblem.ts';
import type { IntensityField } from './intensity-field.ts';
import { createRingField, createWebField } from './line-sprites.ts';
import { samplePuff, sampleTrail, sampleVortex } from './noise-sprites.ts';

export default async function bakeSprites(): Promise<Record<string, Uint8Array>> {
  const fields: Record<AtlasSpriteName, IntensityField | Promise<IntensityField>> = {
    web: createWebField(),
    ring: createRingField(),
    vortex: sampleVortex,
    puff: samplePuff,
    trail: sampleTrail,
    skull: createEmblemField('dread-skull'),
    hourglass: createEmblemField('empty-hourglass'),
    leech: createEmblemField('leeching-worm'),
    brain: createEmblemField('brain'),
    eye: createEmblemField('sunken-eye'),
    book: createEmblemField('evil-book'),
    shield: createEmblemField('templar-shield'),
    sword: createEmblemField('broadsword'),
    twins: createEmblemField('body-swapping'),
    coins: createEmblemField('two-coins'),
    cross: createEmblemField('cross-mark'),
    arm: createEmblemField('biceps'),
    runner: createEmblemField('sprint'),
    chevrons: createEmblemField('upgrade'),
  };
  const pixels = new Uint8ClampedArray(SPRITE_ATLAS.width * SPRITE_ATLAS.height);
  for (const [name, { left, top, width, height }] of Object.entries(SPRITE_ATLAS.rects)) {
    const sampleIntensity = await fields[name as AtlasSpriteName];
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        pixels[(top + row) * SPRITE_ATLAS.width + left + column] =
          255 * sampleIntensity((2 * column + 1) / width - 1, 1 - (2 * row + 1) / height);
      }
    }
  }
  const raw = { width: SPRITE_ATLAS.width, height: SPRITE_ATLAS.height, channels: 1 } as const;
  return {
    'sprites.webp': await sharp(pixels, { raw }).webp({ quality: 40, effort: 6 }).toBuffer(),
  };
}
