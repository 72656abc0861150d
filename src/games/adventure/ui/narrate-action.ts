import { isSamePoint } from '../../../core/grid/direction.ts';
import { capitalizeFirst } from '../../../core/text/capitalize-first.ts';
import { isMonster } from '../../../core/world/entity-kinds.ts';
import type { HudView } from '../hud-view.ts';
import type { AdventureView } from '../rules/adventure-state.ts';
import type { AdventureEvent } from '../rules/events.ts';
import { describeEvents } from '../text/describe-events.ts';
import { formatMessage } from '../text/message.ts';
import { getEntityName, getName, SPECIES_NOTES } from '../text/names.ts';
import {
  describeDanger,
  describeMotion,
  describeObjective,
  describeReleasedAttacks,
  listSurroundings,
  type Surroundings,
} from '../text/narration.ts';
import type { Tip } from '../text/tips.ts';
import type { AdventureUiState } from './adventure-ui-state.ts';
import { type BeltSlot, getSlotItem, listBeltSlots } from './belt-slots.ts';

type Sentence = string | false | undefined;
/** Returns the sentence that names the key of `command`, if it has one. */
type KeyDescriber = (command: string, verb?: string) => string | undefined;

/** Returns undefined unless `slot` costs more health than waiting does. */
function describeItemRisk({ actionDamage }: AdventureView, slot: BeltSlot): string | undefined {
  const damage = actionDamage[slot] ?? 0;
  if (damage <= actionDamage.wait) return undefined;
  return `Using the ${getName(getSlotItem(slot))} costs ${damage} health.`;
}

/** What has been explained, so that each tip and each species is narrated once. */
const narratedTexts = new Set<string>();

function isFirstNarration(text: string): boolean {
  const isFirst = !narratedTexts.has(text);
  narratedTexts.add(text);
  return isFirst;
}

/** What happened in the action that emitted `events`, which are undefined when a run opens. */
function listResults(
  view: HudView,
  events: readonly AdventureEvent[] | undefined,
  isOverhead: boolean,
): Sentence[] {
  const hasEvent = (type: AdventureEvent['type']): boolean =>
    events?.some((event) => event.type === type) ?? false;
  const hasTreasure = events?.some(
    (event) => event.type === 'collected' && event.entity.kind === 'treasure',
  );
  // The summary of a win reads the exit's note.
  const isReading = (!events || hasEvent('read')) && view.outcome !== 'won';
  return [
    !events && `${describeObjective(view)}.`,
    hasEvent('undone') && `Back to turn ${view.turnCount}.`,
    hasEvent('bumped') && !hasEvent('refused') && 'Blocked.',
    ...(events ?? []).map((event) => describeMotion(event, view)),
    ...describeEvents(events ?? [], view).map((message) =>
      formatMessage(message, view, isOverhead),
    ),
    hasTreasure && `${view.treasureCount} of ${view.totalCount}.`,
    isReading && view.inscription?.text.replace(/[\p{L}\p{N}]$/u, '$&.'),
  ];
}

/** The notes on a new species and the current tip, each of which is spoken once. */
function listAdvice(
  { priorityMonster }: HudView,
  tip: Tip | undefined,
  describeKey: KeyDescriber,
): Sentence[] {
  const species = priorityMonster?.kind ?? '';
  const speciesNote =
    isMonster(species) && `${capitalizeFirst(species)}: ${SPECIES_NOTES[species]}`;
  return [
    speciesNote && isFirstNarration(speciesNote) && speciesNote,
    ...(tip && isFirstNarration(tip.text)
      ? [tip.text, tip.command && describeKey(tip.command)]
      : []),
  ];
}

function describeUse(
  { useVerb, actionDamage, inscription }: HudView,
  describeKey: KeyDescriber,
): Sentence {
  if (!useVerb || (useVerb === 'Read' && inscription)) return undefined;
  const cost = actionDamage.use > 0 ? `, and lose ${actionDamage.use} health` : '';
  return describeKey('use', (useVerb === 'Press' ? 'press the button' : useVerb) + cost);
}

/** Names the monsters that left the sight of a player who stayed on one square. */
function listDepartures(
  previous: HudView,
  view: HudView,
  events: readonly AdventureEvent[],
): Sentence[] {
  const isAccountedFor = (id: string): boolean =>
    view.monsters.some((monster) => monster.id === id) ||
    events.some((event) => event.type === 'destroyed' && event.entity.id === id);
  return previous.monsters
    .filter(({ id }) => !isAccountedFor(id))
    .map((monster) => `The ${getEntityName(monster)} is out of sight.`);
}

/**
 * Returns a function that narrates the action that emitted `events`, which are undefined when a run
 * opens. A listener may interrupt, so the order is results, danger, advice and surroundings. Of the
 * surroundings it speaks only what has changed, but the whole scene after a step or a turn.
 */
export function createActionNarrator(
  {
    rulesView,
    tip,
    isFacingLocked,
  }: Pick<AdventureUiState, 'rulesView' | 'tip' | 'isFacingLocked'>,
  describeKey: KeyDescriber,
): (events: readonly AdventureEvent[] | undefined, isOverhead: boolean) => string {
  let previous: { readonly view: HudView; readonly surroundings: Surroundings } | undefined;

  function listSituation(
    view: HudView,
    events: readonly AdventureEvent[] | undefined,
    isOverhead: boolean,
  ): Sentence[] {
    const surroundings = listSurroundings(view, isOverhead, isFacingLocked.peek());
    const earlier = events && previous;
    previous = { view, surroundings };
    const isSameSquare =
      earlier?.view.depth === view.depth && isSamePoint(earlier.view.pose, view.pose);
    const isSamePose = isSameSquare && earlier.view.pose.facing === view.pose.facing;
    const listChanges = (part: keyof Surroundings): string[] =>
      surroundings[part].filter((sentence) => !earlier?.surroundings[part].includes(sentence));
    return [
      ...(events && isSameSquare ? listDepartures(earlier.view, view, events) : []),
      describeDanger(view),
      ...listAdvice(view, tip.peek(), describeKey),
      describeUse(view, describeKey),
      ...listBeltSlots(view).map((slot) => describeItemRisk(view, slot)),
      ...listChanges('player'),
      ...(isSamePose ? listChanges('scene') : surroundings.scene),
      ...listChanges('position'),
    ];
  }

  return (events, isOverhead) => {
    const view = rulesView.peek();
    const attacks = previous && events ? describeReleasedAttacks(previous.view, events) : [];
    const situation =
      view.outcome === 'playing'
        ? listSituation(view, events, isOverhead)
        : view.outcome === 'won'
          ? [`You have won on turn ${view.turnCount}.`]
          : ['You have died.', describeKey('undo', 'undo')];
    const text = [...attacks, ...listResults(view, events, isOverhead), ...situation]
      .filter(Boolean)
      .join(' ');
    return text || `Turn ${view.turnCount}.`;
  };
}
