import {
  CISTERN_LIGHTING,
  CRYPT_LIGHTING,
  DUNGEON_LIGHTING,
  FORGE_LIGHTING,
} from '../lighting-presets.ts';
import caveUrls from '../textures/cave/bake.ts?baked';
import forgeUrls from '../textures/forge/bake.ts?baked';
import fortressUrls from '../textures/fortress/bake.ts?baked';
import ossuaryUrls from '../textures/ossuary/bake.ts?baked';
import { createUrlLookup } from './url-lookup.ts';

const getTextureUrl = createUrlLookup({
  ...fortressUrls,
  ...ossuaryUrls,
  ...caveUrls,
  ...forgeUrls,
});
const getTextureSetUrls = (setName: string) => ({
  wall: getTextureUrl(`wall-${setName}`),
  floor: getTextureUrl(`floor-${setName}`),
  trim: getTextureUrl(`trim-${setName}`),
});
const getEnvironmentTextureUrls = (setName: string) => ({
  textureSet: getTextureSetUrls(setName),
  albedoSet: getTextureSetUrls(`${setName}-albedo-medium`),
  normalSet: getTextureSetUrls(`${setName}-normal-medium`),
});

const ENVIRONMENTS = {
  dungeon: { lighting: DUNGEON_LIGHTING, ...getEnvironmentTextureUrls('dungeon') },
  crypt: { lighting: CRYPT_LIGHTING, ...getEnvironmentTextureUrls('crypt') },
  cistern: { lighting: CISTERN_LIGHTING, ...getEnvironmentTextureUrls('cistern') },
  forge: { lighting: FORGE_LIGHTING, ...getEnvironmentTextureUrls('forge') },
};

export type EnvironmentId = keyof typeof ENVIRONMENTS;

export const ENVIRONMENT_ASSETS = {
  environments: ENVIRONMENTS,
  /** A dynamic import, so that the decoration tables load after the first frame. */
  loadDecorManifest: async () => (await import('./decor.ts')).DECOR,
  /** Low-resolution textures that load before the first frame. */
  previewTextureSet: getTextureSetUrls('preview'),
} as const;
