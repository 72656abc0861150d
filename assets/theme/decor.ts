import decorUrls from '../decor/bake.ts?baked';
import { DECOR_SETS } from '../decor/decor-sets.ts';
import { createUrlLookup } from './url-lookup.ts';

export const DECOR = {
  decorSets: DECOR_SETS,
  getUrl: createUrlLookup(decorUrls),
  loadFurnitureManifest: async () => (await import('./furniture.ts')).FURNITURE,
};
