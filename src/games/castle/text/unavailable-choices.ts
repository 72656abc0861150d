import { capitalizeFirst } from '../../../core/text/capitalize-first.ts';
import {
  CASTLE_COMMANDS,
  type CastleCommand,
  type CommandRequirement,
  findUnmetRequirement,
} from '../rules/commands.ts';
import { MIN_CASTING_INTELLIGENCE } from '../rules/fight.ts';
import type { CastlePrompt } from '../rules/prompts.ts';
import { SHOP_STOCK, type ShopItem } from '../rules/shop-items.ts';
import type { CastleView } from '../rules/view.ts';
import { getPromptText, type PromptChoice } from './prompt-text.ts';
import { ITEM_NAMES } from './shop-items.ts';

const REQUIREMENT_TEXT: Readonly<Record<CommandRequirement, string>> = {
  sight: 'You are blind, and that needs eyes.',
  'stairs-up': 'No stairs go up from here.',
  'stairs-down': 'No stairs go down from here.',
  pool: 'There is no pool here, and you are not licking the walls.',
  'chest-or-book': 'There is no chest or book here to open.',
  'crystal-orb': 'There is no crystal orb here. You gaze at the wall for a bit.',
  flare: 'You have no flares.',
  lamp: 'You have no lamp.',
  runestaff: 'Teleporting takes the Runestaff, and you do not have it.',
};

/** Returns why `command` is unavailable, or undefined if it is available. */
export function getUnavailableReason(
  command: CastleCommand | 'map',
  { hero, roomContent }: CastleView,
): string | undefined {
  const requirement = findUnmetRequirement(command, hero, roomContent);
  return requirement && REQUIREMENT_TEXT[requirement];
}

interface UnavailableChoice extends PromptChoice {
  readonly reason: string;
}

/** Returns the choices that `prompt.topic` can have but `prompt` lacks, each with the reason. */
export function listUnavailableChoices(
  prompt: CastlePrompt,
  view: CastleView,
): UnavailableChoice[] {
  const listMissingChoices = (
    fullPrompt: CastlePrompt,
    getReason: (action: string) => string,
  ): UnavailableChoice[] => {
    const offered = getPromptText(prompt).choices.map(({ action }) => action);
    return getPromptText(fullPrompt)
      .choices.filter(({ action }) => !offered.includes(action))
      .map((choice) => ({ ...choice, reason: getReason(choice.action) }));
  };

  switch (prompt.topic) {
    case 'roam':
      return listMissingChoices(
        { ...prompt, options: CASTLE_COMMANDS },
        (action) => getUnavailableReason(action as CastleCommand, view) ?? '',
      );
    case 'fight':
      return listMissingChoices({ ...prompt, options: ['bribe', 'cast'] }, (action) =>
        action === 'cast' && view.hero.stats.intelligence < MIN_CASTING_INTELLIGENCE
          ? `Spells need an intelligence of ${MIN_CASTING_INTELLIGENCE}.`
          : 'Too late: that can only be the very first move of a fight.',
      );
    case 'vendor':
      return listMissingChoices(
        { ...prompt, options: ['trade'] },
        () => 'You have no treasure to sell, and too little gold to buy anything.',
      );
    case 'buy': {
      const listings = SHOP_STOCK[prompt.seller].filter(
        ({ category }) => category === prompt.category,
      );
      return listMissingChoices({ ...prompt, listings }, (action) =>
        prompt.category === 'potion'
          ? 'That bottle has been put away until your next visit.'
          : `${capitalizeFirst(ITEM_NAMES[action as ShopItem])} costs more than you have.`,
      );
    }
    default:
      return [];
  }
}
