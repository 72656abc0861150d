import { addArticle } from '../../../core/text/add-article.ts';
import { isMonster, type Relic } from '../../../core/world/entity-kinds.ts';
import type { Ailment, Curse } from '../rules/hero.ts';
import { isRelic, type RoomContent } from '../rules/rooms.ts';

export const RELIC_NAMES: Readonly<Record<Relic, string>> = {
  'ruby-red': 'Ruby Red',
  'norn-stone': 'Norn Stone',
  'pale-pearl': 'Pale Pearl',
  'opal-eye': 'Opal Eye',
  'green-gem': 'Green Gem',
  'blue-flame': 'Blue Flame',
  palantir: 'Palantir',
  silmaril: 'Silmaril',
};

export const ARTEFACT_NAMES = { runestaff: 'Runestaff', 'orb-of-zot': 'Orb of Zot' } as const;

export const AFFLICTION_NAMES: Readonly<Record<Curse | Ailment, string>> = {
  lethargy: 'lethargy',
  leech: 'the leech',
  forgetfulness: 'forgetfulness',
  blindness: 'blindness',
  'stuck-book': 'a stuck book',
};

const CONTENT_NAMES = {
  empty: 'an empty room',
  entrance: 'the entrance',
  'stairs-up': 'stairs going up',
  'stairs-down': 'stairs going down',
  pool: 'a pool',
  'crystal-orb': 'a crystal orb',
  chest: 'a chest',
  book: 'a book',
  gold: 'gold',
  flares: 'flares',
  sinkhole: 'a sinkhole',
  warp: 'a warp',
  vendor: 'a vendor',
  monster: 'a monster',
  treasure: 'a treasure',
} as const;

/** A room's content, or only its category if a flare revealed it. */
export type VisibleContent = RoomContent | 'monster' | 'treasure';

/** Returns the name with its article: "an ogre", "the Opal Eye". */
export function getContentName(content: VisibleContent): string {
  if (isMonster(content)) return addArticle(content);
  return isRelic(content) ? `the ${RELIC_NAMES[content]}` : CONTENT_NAMES[content];
}
