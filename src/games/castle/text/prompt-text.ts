import { capitalizeFirst } from '../../../core/text/capitalize-first.ts';
import { formatCount } from '../../../core/text/format-count.ts';
import { RELICS } from '../../../core/world/entity-kinds.ts';
import { SPECIES_ATTRIBUTES, type Stat } from '../rules/hero.ts';
import {
  type CastlePrompt,
  type PromptTopic,
  type TopicPrompt,
  YES_OR_NO,
} from '../rules/prompts.ts';
import { MIN_VENDOR_PRICE, type ShopCategory } from '../rules/shop-items.ts';
import { UNDO_ACTION } from '../rules/undo-creation.ts';
import { COMMAND_TEXT } from './commands.ts';
import { describeEnding } from './describe-event.ts';
import { describeEquipment, describeStats, RELIC_POWERS } from './hero.ts';
import { getContentName } from './names.ts';
import { describeItem, ITEM_NAMES } from './shop-items.ts';

export interface PromptChoice {
  readonly action: string;
  readonly label: string;
  /** A price, an effect or a warning. May be empty. */
  readonly detail: string;
  /** The terminal's input for the choice, in upper case. */
  readonly letter: string;
  /** The browser's key: `letter`, except that F replaces R, which is reserved for reset. */
  readonly key: string;
}

export interface PromptText {
  readonly text: string;
  /** One per option of the prompt, except for moves relative to the hero's facing. */
  readonly choices: readonly PromptChoice[];
}

function createChoice(
  action: string,
  label = capitalizeFirst(action),
  detail = '',
  letter = label.charAt(0),
): PromptChoice {
  return { action, label, detail, letter, key: letter === 'R' ? 'F' : letter };
}

const createPromptText = (text: string, options: readonly string[]): PromptText => ({
  text,
  choices: options.map((option) => createChoice(option)),
});

export const NEW_GAME_PROMPT = createPromptText('Try another castle?', YES_OR_NO);

export const UNDO_CHOICE = createChoice(UNDO_ACTION, 'Back');

/** Browser only. No is first, because a repeated tap or gamepad press selects the first choice. */
export const VENDOR_ATTACK_PROMPT: PromptText = {
  text: 'Attack the vendor? Every vendor will fight you from then on.',
  choices: [createChoice('cancel', 'No'), createChoice('attack', 'Yes')],
};

const NO_TRADE_REASON = `You have no treasure to sell, and the cheapest ware costs ${MIN_VENDOR_PRICE} gold.`;

const STAT_HINTS: Readonly<Record<Stat, string>> = {
  strength: 'your health',
  intelligence: 'spells need 15',
  dexterity: 'to hit, dodge and strike first',
};

const CATEGORY_PROMPTS: Readonly<Record<ShopCategory, string>> = {
  armour: 'Will you buy armour?',
  weapon: 'Will you buy a weapon?',
  potion: 'A potion? They are poured in this order, with no going back.',
  lamp: 'Will you buy a lamp?',
};

const HINDRANCE_WARNINGS = {
  unarmed: 'useless without a weapon',
  'stuck-book': 'useless with a stuck book',
};

const PROMPT_FORMATTERS: { readonly [T in PromptTopic]: (prompt: TopicPrompt<T>) => PromptText } = {
  hero: ({ presetHero }) => ({
    text: 'Who dares the castle?',
    choices: [
      createChoice(
        'ready-made',
        'Take a ready-made hero',
        `${presetHero.species}; ${describeStats(presetHero.stats)}; ${describeEquipment(presetHero)}`,
      ),
      createChoice('custom', 'Make your own'),
    ],
  }),
  species: ({ options }) => ({
    text: 'What are you?',
    choices: options.map((species) => {
      const { stats, points } = SPECIES_ATTRIBUTES[species];
      const detail = `${describeStats(stats)}; ${points} points to add`;
      return createChoice(species, undefined, detail, species === 'human' ? 'M' : undefined);
    }),
  }),
  sex: ({ options }) => createPromptText('And which sex? The castle is impartial.', options),
  points: ({ stat, max }) =>
    createPromptText(
      `${formatCount(max, 'point')} left. How many go to ${stat} (${STAT_HINTS[stat]})?`,
      [],
    ),
  flares: ({ price }) =>
    createPromptText(`Flares map the rooms around you, at ${price} gold each. How many?`, []),

  roam: ({ options }) => ({
    text: 'What now?',
    choices: Object.entries(COMMAND_TEXT)
      .filter(([action]) => options.some((option) => option === action))
      .map(([action, { label, letter }]) => createChoice(action, label, '', letter)),
  }),
  lamp: ({ options }) => createPromptText('Which way do you shine the lamp?', options),
  teleport: ({ options }) => createPromptText('Where shall the Runestaff take you?', options),
  leave: ({ options }) =>
    createPromptText('Leave without the Orb of Zot? That ends the game.', options),
  abandon: ({ options }) =>
    createPromptText('Abandon the quest? That counts as a defeat.', options),

  vendor: ({ options }) => ({
    text: options.includes('trade')
      ? 'The vendor smiles at your purse.'
      : `The vendor will not trade. ${NO_TRADE_REASON}`,
    choices: options.map((option) =>
      createChoice(option, undefined, option === 'attack' ? 'angers every vendor' : ''),
    ),
  }),
  sell: ({ offers }) => ({
    text: 'Will you sell a treasure? It will be gone for good.',
    choices: [
      ...offers.map(({ relic, price }) =>
        createChoice(
          relic,
          capitalizeFirst(getContentName(relic)),
          `${price} gold; ${RELIC_POWERS[relic]}`,
          String(RELICS.indexOf(relic) + 1),
        ),
      ),
      createChoice('nothing', 'No, thank you'),
    ],
  }),
  buy: ({ options, category, listings }) => ({
    text: CATEGORY_PROMPTS[category],
    choices: [
      ...listings.map((listing) =>
        createChoice(
          listing.item,
          capitalizeFirst(ITEM_NAMES[listing.item]),
          `${listing.price} gold; ${describeItem(listing)}`,
          category === 'lamp' ? 'Y' : listing.item.charAt(0).toUpperCase(),
        ),
      ),
      createChoice('nothing', 'No, thank you'),
      ...(options.includes('leave') ? [createChoice('leave', 'Finish trading')] : []),
    ],
  }),

  fight: ({ options, enemy, hindrance }) => ({
    text: `You face ${getContentName(enemy)}.`,
    choices: options.map((option) =>
      createChoice(
        option,
        undefined,
        option === 'attack' && hindrance ? HINDRANCE_WARNINGS[hindrance] : '',
      ),
    ),
  }),
  spell: () => ({
    text: 'Which spell?',
    choices: [
      createChoice('web', undefined, 'costs 1 strength; stops 1 to 8 attacks'),
      createChoice('fireball', undefined, 'costs 1 strength and 1 intelligence; deals 2 to 14'),
      createChoice(
        'deathspell',
        undefined,
        'kills one of you: surely you at intelligence 15, 1 time in 4 at 18',
      ),
      createChoice('cancel'),
    ],
  }),
  bribe: ({ options, enemy, relic }) =>
    createPromptText(`The ${enemy} wants ${getContentName(relic)}. Hand it over?`, options),
  retreat: ({ options }) => createPromptText('Which way do you run?', options),
  over: ({ ending }) => createPromptText(describeEnding(ending), []),
};

export function getPromptText(prompt: CastlePrompt): PromptText {
  return (PROMPT_FORMATTERS[prompt.topic] as (prompt: CastlePrompt) => PromptText)(prompt);
}
