import type { TravelMethod } from '../../../core/engine/events.ts';
import { addArticle } from '../../../core/text/add-article.ts';
import { capitalizeFirst } from '../../../core/text/capitalize-first.ts';
import { formatCount } from '../../../core/text/format-count.ts';
import { isMonster } from '../../../core/world/entity-kinds.ts';
import type { CastleEnding, CastleEvent, Spell } from '../rules/events.ts';
import type { Ailment, Curse, Stat } from '../rules/hero.ts';
import { isRelic, type RoomContent } from '../rules/rooms.ts';
import { MIN_VENDOR_PRICE } from '../rules/shop-items.ts';
import { describeOmen, describePage, describeVision } from './lore.ts';
import { getContentName } from './names.ts';
import { formatRoomPosition } from './room-coordinates.ts';
import { ITEM_NAMES } from './shop-items.ts';

/** A room with a pickup has no entry: the pickup's own event describes it. */
const ARRIVAL_TEXT: Readonly<Partial<Record<RoomContent, string>>> = {
  empty: 'The room is empty.',
  entrance: 'This is the entrance. The way out is north.',
  'stairs-up': 'Stairs wind upward.',
  'stairs-down': 'Stairs wind down into the dark.',
  pool: 'A pool lies here, very still and possibly drinkable.',
  'crystal-orb': 'A crystal orb sits here, waiting to be asked.',
  chest: 'A chest stands here, looking innocent.',
  book: 'A book lies closed on a lectern.',
  sinkhole: 'This room has everything but a floor: a sinkhole!',
  warp: 'The room turns inside out: a warp!',
  vendor: 'A vendor has set up shop here.',
};

const TRAVEL_TEXT: Readonly<Record<TravelMethod, string>> = {
  climbed: 'You climb the stairs.',
  descended: 'You go down the stairs.',
  fell: 'You fall, and land on nothing worse than your dignity.',
  warped: 'You are flung across the castle.',
  teleported: 'The Runestaff folds the castle in half, and you step across.',
};

const CHEST_TEXT = {
  gold: 'The lid creaks open on somebody’s savings.',
  explosion: 'The chest explodes, which is one way of keeping it private.',
  gas: 'Gas! You wake much later, and stagger off at random.',
} as const;

const SPELL_TEXT: Readonly<Record<Spell, string>> = {
  web: 'You throw a web over the',
  fireball: 'You hurl a fireball at the',
  deathspell: 'You speak the Last Word to the',
};

const CURSE_TEXT: Readonly<Record<Curse, string>> = {
  lethargy:
    'A curse of lethargy settles on you. Everything takes longer, and monsters are quicker.',
  leech: 'The curse of the leech fastens on your purse.',
  forgetfulness: 'A curse of forgetfulness comes over you. Your map will fray. What map?',
};

const CURE_TEXT: Readonly<Record<Ailment, string>> = {
  blindness: 'The Opal Eye blinks, and you can see again.',
  'stuck-book': 'The Blue Flame burns the book from your hands. It was overrated.',
};

const DISHES = [
  'pie',
  'goulash',
  'on toast',
  'fritters',
  'kebabs',
  'terrine',
  'hotpot',
  'surprise',
];

const DEATH_TEXT: Readonly<Record<Stat, string>> = {
  strength: 'Your strength is gone, and you die. The castle has seen it all before.',
  intelligence: 'Your intelligence is gone. You forget how breathing goes, and die.',
  dexterity: 'Your dexterity is gone. You trip over nothing at all, and die of it.',
};

const EXIT_TEXT = {
  won: 'You walk out into the daylight with the Orb of Zot. You have won!',
  left: 'You leave without the Orb of Zot: defeated, but in time for supper.',
  abandoned: 'You give up the quest: defeated, but alive to lie about it.',
} as const;

export const describeEnding = (ending: CastleEnding): string =>
  ending.outcome === 'died' ? DEATH_TEXT[ending.stat] : EXIT_TEXT[ending.outcome];

type EventFormatters = {
  readonly [T in CastleEvent['type']]?: (
    event: Extract<CastleEvent, { type: T }>,
  ) => string | undefined;
};

/** Only the lamp and visions give coordinates. Both require sight, so a blind hero gets none. */
const EVENT_FORMATTERS: EventFormatters = {
  'creation-ended': ({ hero }) => `The gate groans open, and in walks one hopeful ${hero.species}.`,
  travelled: ({ method }) => TRAVEL_TEXT[method],
  entered: ({ content }) =>
    isMonster(content)
      ? `${capitalizeFirst(getContentName(content))} bars the way!`
      : ARRIVAL_TEXT[content],
  collected({ entity: { kind: entityKind } }) {
    if (entityKind === 'runestaff') return 'It was carrying the Runestaff! Now you can teleport.';
    if (entityKind === 'orb-of-zot') {
      return 'The Runestaff crumbles, and the Orb of Zot drops into your hands! Now get it out.';
    }
    return isRelic(entityKind)
      ? `You find ${getContentName(entityKind)}, and see no reason to leave it.`
      : undefined;
  },
  gained: ({ resource, amount }) =>
    `You pick up ${resource === 'gold' ? `${amount} gold` : formatCount(amount, 'flare')}.`,
  ended: ({ ending }) => describeEnding(ending),

  'stat-changed': ({ stat, delta, value }) =>
    delta === 0
      ? `Your ${stat} is already as high as it goes.`
      : `Your ${stat} ${delta > 0 ? 'rises' : 'falls'} to ${value}.`,
  'species-changed': ({ species }) => `You are now ${addArticle(species)}. Nothing fits.`,
  'sex-changed': ({ sex }) => `You are now ${sex}. The monsters will treat you just the same.`,
  wounded({ damage, absorbed }) {
    if (damage === 0) return 'Your armour takes it all.';
    return `You lose ${damage} strength${absorbed > 0 ? `; your armour saves you ${absorbed}` : ''}.`;
  },
  'armour-broke': ({ armour }) => `Your ${armour} armour retires, in several pieces.`,
  cursed: ({ curse }) => CURSE_TEXT[curse],
  leeched: ({ gold }) => `The leech drinks ${gold} gold.`,
  cured: ({ ailment }) => CURE_TEXT[ailment],

  drank: () => 'You drink. It tastes of pennies and consequences.',
  read: ({ page }) => describePage(page),
  'chest-opened': ({ content }) => CHEST_TEXT[content],
  gazed: ({ vision }) => describeVision(vision),
  'flare-lit': () => 'The flare hisses up and lights the rooms around you.',
  'lamp-shone': ({ heading, position, content }) =>
    `To the ${heading}, at ${formatRoomPosition(position)}, the lamp shows ${getContentName(content)}.`,
  sensed: ({ omen }) => describeOmen(omen),

  'fight-began': ({ entity, initiative }) =>
    (entity.kind === 'vendor' ? 'The shutters come down, and the vendor wants blood. ' : '') +
    (initiative === 'hero'
      ? `You are quicker than the ${entity.kind}.`
      : `The ${entity.kind} is quicker than you.`),
  struck: ({ attacker, entity }) =>
    attacker === 'hero' ? `You hit the ${entity.kind}.` : `The ${entity.kind} hits you!`,
  missed: ({ attacker, entity }) =>
    attacker === 'hero'
      ? `You miss the ${entity.kind}, with a flourish.`
      : `The ${entity.kind} lunges and misses.`,
  flailed: ({ entity, hindrance }) =>
    hindrance === 'unarmed'
      ? `You slap the ${entity.kind}. It is offended, but unhurt.`
      : `You wave the book at the ${entity.kind}. It is not a reader.`,
  'weapon-broke': ({ weapon }) => `Your ${weapon} snaps, leaving you an excellent handle.`,
  cast: ({ spell, entity }) => `${SPELL_TEXT[spell]} ${entity.kind}.`,
  scorched: ({ entity, damage }) => `The ${entity.kind} is done to a turn, for ${damage} damage.`,
  backfired: () => 'The spell takes more than you had to give.',
  'web-held': ({ entity }) => `The ${entity.kind} thrashes in the web.`,
  'web-broke': ({ entity }) => `The ${entity.kind} tears free of the web.`,
  bribed: ({ entity, relic }) =>
    `The ${entity.kind} pockets ${getContentName(relic)} and studies the ceiling.`,
  'bribe-failed': ({ entity, reason }) =>
    reason === 'refused'
      ? `The ${entity.kind} does not haggle.`
      : `You have no treasure, and the ${entity.kind} does not take promises.`,
  escaped: ({ entity }) => `You break away from the ${entity.kind}.`,
  slain: ({ entity }) => `The ${entity.kind} falls dead.`,
  ate: ({ entity, dishIndex }) =>
    `It has been a long day. You stop for ${entity.kind} ${DISHES[dishIndex]}.`,

  sold: ({ relic, price }) => `You sell ${getContentName(relic)} for ${price} gold.`,
  'nothing-affordable': () =>
    `You can afford nothing: the cheapest ware costs ${MIN_VENDOR_PRICE} gold.`,
  refunded: ({ item, price }) => `You hand back ${ITEM_NAMES[item]} for ${price} gold.`,
  bought: ({ item, price }) => `You buy ${ITEM_NAMES[item]} for ${price} gold.`,
  'vendors-angered': () => 'Word spreads through the guild: every vendor is now your enemy.',
  'vendors-calmed': () => 'The guild of vendors finds that it can forgive you after all.',
  'vendor-looted': () => 'Everything must go: you take plate, a sword, a lamp and three potions.',
};

/** Returns the log message for `event`, or undefined if it has none, as `turned` does. */
export function describeEvent(event: CastleEvent): string | undefined {
  const formatEvent = EVENT_FORMATTERS[event.type] as
    | ((event: CastleEvent) => string | undefined)
    | undefined;
  return formatEvent?.(event);
}
