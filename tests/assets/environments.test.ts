import sharp from 'sharp';
import { expect, test } from 'vitest';
import decorUrls from '../../assets/decor/bake.ts?baked';
import { DECOR_SETS } from '../../assets/decor/decor-sets.ts';
import { ENVIRONMENT_ASSETS } from '../../assets/theme/environments.ts';
import catalogue from '../../dungeons/catalogue.json';
import { getGzippedBytes, getTotalBytes, readBakedFiles } from './baked-files.ts';

const ENVIRONMENTS = ENVIRONMENT_ASSETS.environments;

test('the bundled dungeons use exactly the defined environments', () => {
  const environments = Object.keys(ENVIRONMENTS).sort();
  expect([...new Set(catalogue.map(({ place }) => place))].sort()).toEqual(environments);
  expect(Object.keys(DECOR_SETS).sort()).toEqual(environments);
});

/**
 * The fraction of the player's torch light that the shader applies to the floor three squares
 * ahead.
 */
const TORCH_FACTOR_AT_3_SQUARES = 0.05;

test.each(Object.entries(ENVIRONMENTS))(
  'the %s floor is bright enough under its lighting preset',
  async (_, { lighting: { playerTorch, ambient, floorTint }, textureSet: { floor } }) => {
    const { channels } = await sharp(Object.values(readBakedFiles({ floor }))[0]).stats();
    const light = Math.sqrt(ambient[1] + TORCH_FACTOR_AT_3_SQUARES * playerTorch[1]);
    expect((light * floorTint[1] * channels[1].mean) / 255).toBeGreaterThan(0.19);
  },
);

test('the stone textures of the low tier total at most 1,050 kB', () => {
  const sets = [
    ENVIRONMENT_ASSETS.previewTextureSet,
    ...Object.values(ENVIRONMENTS).map(({ textureSet }) => textureSet),
  ];
  const files = Object.assign({}, ...sets.map(readBakedFiles));
  expect(getTotalBytes(files)).toBeLessThanOrEqual(1_050_000);
});

test('decor files total at most 120 kB gzipped', () => {
  expect(getGzippedBytes(readBakedFiles(decorUrls))).toBeLessThanOrEqual(120_000);
});
