import type { Move } from '../../../core/engine/moves.ts';
import type { Direction } from '../../../core/grid/direction.ts';
import type { Relic } from '../../../core/world/entity-kinds.ts';
import type { Enemy } from './bestiary.ts';
import type { CastleCommand } from './commands.ts';
import type { CastleEnding, Spell } from './events.ts';
import type { Hero, Hindrance, Sex, Species, Stat } from './hero.ts';
import type { Seller, ShopCategory, ShopItem, ShopListing } from './shop-items.ts';

interface ChoicePrompt<Topic, Option> {
  readonly kind: 'choose';
  readonly topic: Topic;
  readonly options: readonly Option[];
}

interface NumberPrompt<Topic> {
  readonly kind: 'number';
  readonly topic: Topic;
  readonly min: number;
  readonly max: number;
}

export interface RelicOffer {
  readonly relic: Relic;
  readonly price: number;
}

type YesOrNo = 'yes' | 'no';
export const YES_OR_NO: readonly YesOrNo[] = ['yes', 'no'];

export type CastlePrompt =
  // Hero creation
  | (ChoicePrompt<'hero', 'ready-made' | 'custom'> & { readonly presetHero: Readonly<Hero> })
  | ChoicePrompt<'species', Species>
  | ChoicePrompt<'sex', Sex>
  | (NumberPrompt<'points'> & { readonly stat: Stat })
  | (NumberPrompt<'flares'> & { readonly price: number })
  // Exploration
  | ChoicePrompt<'roam', Move | CastleCommand>
  | ChoicePrompt<'lamp', Direction | 'cancel'>
  | {
      readonly kind: 'position';
      readonly topic: 'teleport';
      readonly width: number;
      readonly height: number;
      readonly levelCount: number;
      readonly options: readonly 'cancel'[];
    }
  | ChoicePrompt<'leave', YesOrNo>
  | ChoicePrompt<'abandon', YesOrNo>
  // Trade: `nothing` advances to the next category, and `leave` skips all the remaining ones.
  | ChoicePrompt<'vendor', 'trade' | 'attack' | 'ignore'>
  | (ChoicePrompt<'sell', Relic | 'nothing'> & { readonly offers: readonly RelicOffer[] })
  | (ChoicePrompt<'buy', ShopItem | 'nothing' | 'leave'> & {
      readonly seller: Seller;
      readonly category: ShopCategory;
      readonly listings: readonly ShopListing[];
    })
  // Combat
  | (ChoicePrompt<'fight', 'attack' | 'retreat' | 'bribe' | 'cast'> & {
      readonly enemy: Enemy;
      readonly hindrance: Hindrance | null;
    })
  | ChoicePrompt<'spell', Spell | 'cancel'>
  | (ChoicePrompt<'bribe', YesOrNo> & { readonly enemy: Enemy; readonly relic: Relic })
  | ChoicePrompt<'retreat', Direction>
  | { readonly kind: 'over'; readonly topic: 'over'; readonly ending: CastleEnding };

export type PromptTopic = CastlePrompt['topic'];
export type TopicPrompt<T extends PromptTopic> = Extract<CastlePrompt, { topic: T }>;
export type TopicOption<T extends PromptTopic> =
  TopicPrompt<T> extends { options: readonly (infer Option)[] } ? Option : never;
