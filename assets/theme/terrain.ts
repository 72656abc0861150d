import terrainUrls from '../terrain/bake.ts?baked';
import { createUrlLookup } from './url-lookup.ts';

const getUrl = createUrlLookup(terrainUrls);

/** `assets/terrain/bake.ts` describes their channels. */
export const TERRAIN_MAP_URLS = { ripples: getUrl('ripples'), lava: getUrl('lava') };
