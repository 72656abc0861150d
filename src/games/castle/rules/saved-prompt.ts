import type { Relic } from '../../../core/world/entity-kinds.ts';
import type { CastleEnding } from './events.ts';
import type { Stat } from './hero.ts';
import type { CastlePrompt, PromptTopic, RelicOffer } from './prompts.ts';
import type { Seller, ShopItem, ShopListing } from './shop-items.ts';

type SavedPromptWithData = Readonly<
  | { topic: 'points'; stat: Stat; remainingPoints: number }
  | { topic: 'sell'; offers: readonly RelicOffer[] }
  | { topic: 'buy'; seller: Seller; firstItem: ShopItem }
  | { topic: 'fight'; isOpening: boolean }
  | { topic: 'bribe'; relic: Relic }
  | { topic: 'over'; ending: CastleEnding }
>;

/** The part of a prompt that cannot be derived from the rest of the state. */
export type SavedPrompt =
  SavedPromptWithData | { readonly topic: Exclude<PromptTopic, SavedPromptWithData['topic']> };

export function toSavedPrompt(prompt: CastlePrompt): SavedPrompt {
  switch (prompt.topic) {
    case 'points':
      return { topic: 'points', stat: prompt.stat, remainingPoints: prompt.max };
    case 'sell':
      return { topic: 'sell', offers: prompt.offers };
    case 'buy':
      return {
        topic: 'buy',
        seller: prompt.seller,
        firstItem: (prompt.listings[0] as ShopListing).item,
      };
    case 'fight':
      return { topic: 'fight', isOpening: prompt.options.includes('bribe') };
    case 'bribe':
      return { topic: 'bribe', relic: prompt.relic };
    case 'over':
      return { topic: 'over', ending: prompt.ending };
    default:
      return { topic: prompt.topic };
  }
}
