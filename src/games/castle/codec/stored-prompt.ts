import * as v from 'valibot';
import { createIntegerSchema } from '../../../core/serialization/validation.ts';
import { RELICS, type Relic } from '../../../core/world/entity-kinds.ts';
import type { CastleEnding } from '../rules/events.ts';
import { STATS, type Stat } from '../rules/hero.ts';
import type { SavedPrompt } from '../rules/saved-prompt.ts';
import { type Seller, SHOP_STOCK, type ShopItem } from '../rules/shop-items.ts';

const TOPICS_WITHOUT_DATA = [
  'hero',
  'species',
  'sex',
  'flares',
  'roam',
  'lamp',
  'teleport',
  'leave',
  'abandon',
  'vendor',
  'spell',
  'retreat',
] as const;

type StoredEnding = Readonly<
  { outcome: 'won' | 'left' | 'abandoned' } | { outcome: 'died'; stat: Stat }
>;

/** The `moment.question` field of a save. The field names are frozen. */
export type StoredPrompt = Readonly<
  | { topic: (typeof TOPICS_WITHOUT_DATA)[number] }
  | { topic: 'points'; stat: Stat; left: number }
  | { topic: 'sell'; offers: readonly { readonly relic: Relic; readonly price: number }[] }
  | { topic: 'buy'; seller: Seller; from: ShopItem }
  | { topic: 'fight'; isOpening: boolean }
  | { topic: 'bribe'; relic: Relic }
  | { topic: 'over'; ending: StoredEnding }
>;

const RELIC_SCHEMA = v.picklist(RELICS);
const STAT_SCHEMA = v.picklist(STATS);

export const PROMPT_SCHEMA: v.GenericSchema<StoredPrompt> = v.variant('topic', [
  v.object({ topic: v.picklist(TOPICS_WITHOUT_DATA) }),
  v.object({ topic: v.literal('points'), stat: STAT_SCHEMA, left: createIntegerSchema(1, 8) }),
  v.object({
    topic: v.literal('sell'),
    offers: v.pipe(
      v.array(v.object({ relic: RELIC_SCHEMA, price: createIntegerSchema(0, 1e6) })),
      v.maxLength(RELICS.length),
    ),
  }),
  v.object({
    topic: v.literal('buy'),
    seller: v.picklist(['outfitter', 'vendor']),
    from: v.picklist(SHOP_STOCK.vendor.map(({ item }) => item)),
  }),
  v.object({ topic: v.literal('fight'), isOpening: v.boolean() }),
  v.object({ topic: v.literal('bribe'), relic: RELIC_SCHEMA }),
  v.object({
    topic: v.literal('over'),
    ending: v.variant('outcome', [
      v.object({ outcome: v.picklist(['won', 'left', 'abandoned']) }),
      v.object({ outcome: v.literal('died'), stat: STAT_SCHEMA }),
    ]),
  }),
]);

export function toStoredPrompt(prompt: SavedPrompt): StoredPrompt {
  switch (prompt.topic) {
    case 'points':
      return { topic: 'points', stat: prompt.stat, left: prompt.remainingPoints };
    case 'sell':
      return { topic: 'sell', offers: prompt.offers.map(({ relic, price }) => ({ relic, price })) };
    case 'buy':
      return { topic: 'buy', seller: prompt.seller, from: prompt.firstItem };
    case 'fight':
      return { topic: 'fight', isOpening: prompt.isOpening };
    case 'bribe':
      return { topic: 'bribe', relic: prompt.relic };
    case 'over':
      return { topic: 'over', ending: toStoredEnding(prompt.ending) };
    default:
      return { topic: prompt.topic };
  }
}

export function fromStoredPrompt(stored: StoredPrompt): SavedPrompt {
  switch (stored.topic) {
    case 'points':
      return { topic: 'points', stat: stored.stat, remainingPoints: stored.left };
    case 'sell':
      return { topic: 'sell', offers: stored.offers.map(({ relic, price }) => ({ relic, price })) };
    case 'buy':
      return { topic: 'buy', seller: stored.seller, firstItem: stored.from };
    case 'fight':
      return { topic: 'fight', isOpening: stored.isOpening };
    case 'bribe':
      return { topic: 'bribe', relic: stored.relic };
    case 'over':
      return { topic: 'over', ending: fromStoredEnding(stored.ending) };
    default:
      return { topic: stored.topic };
  }
}

const toStoredEnding = (ending: CastleEnding): StoredEnding =>
  ending.outcome === 'died' ? { outcome: 'died', stat: ending.stat } : { outcome: ending.outcome };

const fromStoredEnding = (stored: StoredEnding): CastleEnding =>
  stored.outcome === 'died' ? { outcome: 'died', stat: stored.stat } : { outcome: stored.outcome };
