// The `gm` text of the entities that an import adds so that solo play can be won.

import type { AdventureEntity } from './adventure-definition.ts';

export const ADDED_KEY_TEXT = 'Added by Torchstep for solo play. The original map has no key here.';
export const ADDED_POTION_TEXT =
  'Added by Torchstep for solo play. The original map has no potion here.';
export const ADDED_EXIT_TEXT =
  'Added by Torchstep as the goal of solo play. The original map has no exit here.';

/** False once an author has changed its text, and so made it part of the dungeon. */
export const isAddedEntity = ({ gm }: AdventureEntity): boolean =>
  gm === ADDED_KEY_TEXT || gm === ADDED_POTION_TEXT || gm === ADDED_EXIT_TEXT;
