import sharp from 'sharp';
import { expect, test } from 'vitest';
import { createArray } from '../../assets/math.ts';
import { SPRITE_ATLAS } from '../../assets/sprites/atlas.ts';
import spriteUrls from '../../assets/sprites/bake.ts?baked';
import { readBakedFiles } from './baked-files.ts';

const atlas = readBakedFiles(spriteUrls)['sprites.webp'];
const { width: atlasWidth } = SPRITE_ATLAS;
const atlasPixels = await sharp(atlas).extractChannel(0).raw().toBuffer();

test.each(Object.entries(SPRITE_ATLAS.rects))(
  'sprite %s has bright pixels and a dark border',
  (_, { left, top, width, height }) => {
    const pixels = Buffer.concat(
      createArray(height, (row) =>
        atlasPixels.subarray((top + row) * atlasWidth + left).subarray(0, width),
      ),
    );
    const borderPixels = pixels.filter(
      (_, i) => i < width || i >= width * (height - 1) || (i + 1) % width < 2,
    );
    expect(pixels.some((value) => value > 180)).toBe(true);
    expect(Math.max(...borderPixels)).toBeLessThan(26);
  },
);

test('the sprite atlas is under 40 kB', () => {
  expect(atlas.length).toBeLessThan(40_000);
});
