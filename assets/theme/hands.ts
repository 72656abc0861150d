// The first-person hands. Import it only from lazily loaded code.

import handUrls from '../models/hands/bake.ts?baked';
import { createUrlLookup } from './url-lookup.ts';

const getModelUrl = createUrlLookup(handUrls);

export const HAND_MODEL_URLS = {
  torchHand: getModelUrl('torch-hand'),
  weaponHand: getModelUrl('weapon-hand'),
  shield: getModelUrl('held-shield'),
  dagger: getModelUrl('held-dagger'),
  mace: getModelUrl('held-mace'),
  sword: getModelUrl('held-sword'),
  book: getModelUrl('held-book'),
};
