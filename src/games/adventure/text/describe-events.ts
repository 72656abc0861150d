// What the HUD and the narrator say about the events of one action.

import type { DamageCause } from '../../../core/engine/action-events.ts';
import type { PlayerView } from '../../../core/engine/rules.ts';
import { addArticle } from '../../../core/text/add-article.ts';
import { capitalizeFirst } from '../../../core/text/capitalize-first.ts';
import { isMonster, TOOLS } from '../../../core/world/entity-kinds.ts';
import { type Hazard, isHazard } from '../../../core/world/ground.ts';
import type { WorldPosition } from '../../../core/world/world-position.ts';
import type { AdventureView } from '../rules/adventure-state.ts';
import { isFire } from '../rules/damage.ts';
import type { AdventureEvent, Refusal } from '../rules/events.ts';
import type { Message } from './message.ts';
import { getEntityName, getName } from './names.ts';
import { getGround } from './surroundings.ts';

type EventOf<Type extends AdventureEvent['type']> = Extract<AdventureEvent, { type: Type }>;

const REFUSAL_TEXTS: Readonly<Record<Exclude<Refusal['reason'], 'missing-item'>, string>> = {
  gate: 'The gate will not lift by hand. A mechanism works it',
  bars: 'The bars are set in stone. They never open',
  pit: 'That pit has no bottom. You stop at the edge',
  lava: 'The heat drives you back from the lava',
  chasm: 'The chasm falls away into darkness. You stop at the edge',
  drop: 'There is a floor below. Use Jump to go down',
  immovable: 'It will not move: something is behind it',
  'no-target': 'There is nothing in reach to use it on',
  'full-health': 'You are not hurt',
};

const FALL_TEXTS: Readonly<Record<Hazard | 'pit', readonly [player: string, other: string]>> = {
  pit: ['You fall into the dark', 'falls in'],
  lava: ['The lava takes you', 'sinks into the lava'],
  chasm: ['You fall into the chasm', 'falls into the chasm'],
};

const SWITCH_TEXTS: Readonly<Record<string, readonly [off?: string, on?: string]>> = {
  gate: ['A gate closes', 'A gate opens'],
  trapdoor: ['A trapdoor shuts', 'A trapdoor falls open'],
  teleporter: ['A teleporter goes dark', 'A teleporter lights up'],
  spikes: ['Spikes are disarmed', 'Spikes are armed'],
  launcher: ['A dart launcher is disarmed', 'A dart launcher is armed'],
  brazier: [undefined, 'A brazier catches fire'],
  'cracked-wall': [undefined, 'A wall collapses'],
};

/** These are mentioned only if they move nothing, which would otherwise look like a fault. */
const SOURCE_TEXTS: Readonly<Record<string, string>> = {
  lever: 'The lever moves, but nothing else does',
  button: 'The button clicks, but nothing moves',
  plate: 'The plate sinks, but nothing moves',
};

const HAZARD_PHRASES: Readonly<Partial<Record<DamageCause, string>>> = {
  stone: 'the stone hits',
  dart: 'a dart hits',
  arrow: 'an arrow hits',
  spikes: 'spikes stab',
  fire: 'fire burns',
  blast: 'the blast hits',
  sword: 'you hit',
};

const ATTACK_VERBS: Readonly<Partial<Record<DamageCause, string>>> = {
  counter: 'strikes back at',
  smash: 'smashes',
  charge: 'gores',
  breath: 'scorches',
};

const WIND_UP_TEXTS: Readonly<Record<string, string>> = {
  minotaur: 'lowers its horns',
  dragon: 'draws a deep breath',
  chimera: 'rears up',
};

export function isInSight(view: PlayerView, { x, y, depth }: WorldPosition): boolean {
  return depth === view.depth && view.getLevel(depth).isVisible?.(x, y) === true;
}

/** `view` is the state after `events`. Nothing out of sight is named, except a mechanism. */
export function describeEvents(events: readonly AdventureEvent[], view: AdventureView): Message[] {
  const messages = events.flatMap(
    (event, index) => describeEvent(event, events.slice(0, index), events, view) ?? [],
  );
  return [...Map.groupBy(messages, (message) => JSON.stringify(message)).values()].map((group) => {
    const message = group[0] as Message;
    return group.length > 1 ? { ...message, text: `${message.text} (×${group.length})` } : message;
  });
}

function describeEvent(
  event: AdventureEvent,
  earlierEvents: readonly AdventureEvent[],
  events: readonly AdventureEvent[],
  view: AdventureView,
): Message | undefined {
  switch (event.type) {
    case 'refused':
      return { text: describeRefusal(event), isRefusal: true };
    case 'revealed':
      return { text: 'A secret passage', tone: 'reward' };
    case 'collected':
      return { text: `You take ${describeItem(event.entity.kind)}`, tone: 'reward' };
    case 'healed':
      if (event.entity.kind === 'player')
        return { text: `You regain ${event.amount} health`, tone: 'reward' };
      return isInSight(view, event.position)
        ? { text: `The ${getEntityName(event.entity)} gets up`, tone: 'danger' }
        : { text: 'Something stirs', position: event.position };
    case 'travelled':
      return describeTravel(event, earlierEvents, view);
    case 'switched':
      return describeSwitch(event, events, view);
    case 'damaged':
      return isInSight(view, event.position) ? describeDamage(event, earlierEvents) : undefined;
    case 'destroyed':
      return describeDestruction(event, view);
    case 'woke':
      return isInSight(view, event.position)
        ? { text: `The ${getEntityName(event.entity)} wakes`, tone: 'danger', isRedundant: true }
        : { text: 'Something stirs', position: event.position };
    case 'announced': {
      const { kind } = event.entity;
      const text = `The ${getEntityName(event.entity)} ${WIND_UP_TEXTS[kind] ?? 'raises its club'}`;
      return isInSight(view, event.position)
        ? { text, tone: 'danger', isRedundant: true }
        : { text: 'Something heavy is about to strike', position: event.position, tone: 'danger' };
    }
    case 'launched':
      return describeLaunch(event, events[earlierEvents.length + 1]);
    default:
      return undefined;
  }
}

function describeRefusal(refusal: Refusal): string {
  if (refusal.reason !== 'missing-item') return REFUSAL_TEXTS[refusal.reason];
  const name = getName(refusal.item);
  return refusal.item.endsWith('-key') ? `The door needs a ${name}` : `You have no ${name}`;
}

/** `next` is the event after the launch. Its own message covers a hit, a pickup or a switch. */
function describeLaunch(
  { missile, destination }: EventOf<'launched'>,
  next: AdventureEvent | undefined,
): Message | undefined {
  if (missile === 'web') return { text: 'The web holds it fast' };
  if (missile === 'hook' && next?.type === 'stepped')
    return { text: `The hook pulls the ${getEntityName(next.entity)}` };
  const isLanding = missile === 'stone' && next?.type !== 'launched' && next?.type !== 'damaged';
  return isLanding ? { text: 'The stone lands', position: destination } : undefined;
}

function describeItem(kind: string): string {
  const isUnique = kind === 'treasure' || TOOLS.some((tool) => tool === kind);
  return isUnique ? `the ${getName(kind)}` : addArticle(getName(kind));
}

function describeTravel(
  { entity, method }: EventOf<'travelled'>,
  earlierEvents: readonly AdventureEvent[],
  { floorName }: AdventureView,
): Message | undefined {
  const name = getEntityName(entity);
  const swapIndex = earlierEvents.findIndex(
    (event) => event.type === 'launched' && event.missile === 'rune',
  );
  // The Runestaff moves its target, and then the player.
  if (swapIndex >= 0 && swapIndex === earlierEvents.length - 1)
    return { text: `You swap places with the ${name}` };
  if (swapIndex >= 0 && entity.kind === 'player' && method === 'teleported') return undefined;
  if (entity.kind !== 'player')
    return method === 'fell' ? { text: `The ${name} drops to the floor below` } : undefined;
  if (method === 'teleported') return { text: 'You are somewhere else' };
  const text = `You ${method === 'fell' ? 'drop' : method === 'climbed' ? 'climb' : 'descend'}`;
  return { text: floorName ? `${text} to ${floorName}` : text };
}

function describeSwitch(
  event: EventOf<'switched'>,
  events: readonly AdventureEvent[],
  view: AdventureView,
): Message | undefined {
  const { entity, isActive, position } = event;
  const objects = view.getLevel(position.depth).getObjects?.(position.x, position.y);
  if (objects?.some(({ id, isSingleShot }) => id === entity.id && isSingleShot)) {
    // Its state means nothing after the shot, and a hit in sight has its own message.
    const hasHit = events.some(
      (other) =>
        other.type === 'damaged' && other.cause === 'dart' && isInSight(view, other.position),
    );
    return isActive && !hasHit ? { text: 'A dart launcher fires', position } : undefined;
  }
  const switches = events.filter((other) => other.type === 'switched');
  const ownSwitches = switches.filter((other) => other.entity.id === entity.id);
  // An even number of changes leaves it as it was.
  if (ownSwitches.length % 2 === 0 || ownSwitches.at(-1) !== event) return undefined;
  const text = SWITCH_TEXTS[entity.kind]?.[Number(isActive)];
  if (text) return { text, position, tone: 'mechanism' };
  const sourceText = isActive || entity.kind === 'lever' ? SOURCE_TEXTS[entity.kind] : undefined;
  return sourceText && switches.length === 1 ? { text: sourceText } : undefined;
}

function describeDamage(
  { entity, amount, health, cause }: EventOf<'damaged'>,
  earlierEvents: readonly AdventureEvent[],
): Message {
  const isPlayer = entity.kind === 'player';
  const target = isPlayer ? 'you' : `the ${getEntityName(entity)}`;
  if (amount === 0) {
    if (isPlayer) return { text: `Your shield stops the ${cause}`, tone: 'reward' };
    if (entity.kind === 'orc')
      return { text: `The ${getEntityName(entity)}’s shield stops the ${cause}` };
    return { text: `That does not hurt ${target}` };
  }
  const attacker = earlierEvents.findLast((event) => event.type === 'attacked')?.entity;
  const phrase =
    HAZARD_PHRASES[cause] ??
    `the ${attacker && getEntityName(attacker)} ${ATTACK_VERBS[cause] ?? 'hits'}`;
  const text = capitalizeFirst(`${phrase} ${target} for ${amount}`);
  if (isPlayer) return { text, tone: 'danger', isRedundant: true };
  // Fire kills it, which has its own message.
  if (entity.kind === 'troll' && health === 0 && !isFire(cause))
    return { text: `${text}. It collapses` };
  return { text, isRedundant: true };
}

function describeDestruction(
  { entity, cause, position }: EventOf<'destroyed'>,
  view: AdventureView,
): Message | undefined {
  const { kind } = entity;
  const ground = getGround(view, position);
  const [playerFallText, fallPhrase] = FALL_TEXTS[isHazard(ground) ? ground : 'pit'];
  if (kind === 'player')
    return cause === 'fall' ? { text: playerFallText, tone: 'danger' } : undefined;
  if (!isInSight(view, position))
    return { text: cause === 'fall' ? 'Something falls' : 'Something dies', position };
  const text = `The ${getEntityName(entity)} ${cause === 'fall' ? fallPhrase : 'dies'}`;
  return { text, tone: isMonster(kind) ? 'reward' : undefined };
}
