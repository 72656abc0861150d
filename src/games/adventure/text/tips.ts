// The contextual prompts that teach the game. Each is shown once, when it first applies.

import type { Missile } from '../../../core/engine/action-events.ts';
import {
  getManhattanDistance,
  getNeighbor,
  isSamePoint,
  type Point,
  type Pose,
} from '../../../core/grid/direction.ts';
import { isSwitchKind, type Monster } from '../../../core/world/entity-kinds.ts';
import type { Ground } from '../../../core/world/ground.ts';
import type { AdventureView } from '../rules/adventure-state.ts';
import type { AdventureEvent } from '../rules/events.ts';
import { SPECIES } from '../rules/species.ts';
import { getRelativeOffset } from './bearings.ts';
import { isInSight } from './describe-events.ts';
import {
  findFacedMonster,
  getGround,
  isThreat,
  listVisibleObjects,
  type PlacedObject,
} from './surroundings.ts';

export interface Tip {
  readonly id: string;
  readonly text: string;
  /** The command whose key is shown with the text. */
  readonly command?: string;
}

type TipTable = Readonly<Record<string, readonly [text: string, command?: string]>>;

/** An object farther than this is too small to be recognized. */
const TIP_RANGE = 6;
/** These matter only at close range. */
const CLOSE_TIP_RANGE = 3;
const CLOSE_KINDS = ['door', 'chest', 'note', 'lever', 'brazier'];
/** Kinds that need no tip once they are open, lit, pulled, pressed or filled. */
const SOLVED_WHEN_ACTIVE = [
  'door',
  'chest',
  'brazier',
  'lever',
  'plate',
  'pit',
  'gate',
  'cracked-wall',
];
const SHOOTER_KINDS = ['launcher', 'goblin', 'dragon'];

const COMBAT_TIPS: TipTable = {
  attack: ['Walk into a monster to attack it. Nothing moves until you do.'],
  wait: ['Wait, and let the orc come to you: then you strike first.', 'wait'],
  dodge: [
    'An attack is announced: its red squares are struck next turn. Step off them; turning is free.',
  ],
  undo: ['Any move can be undone. Hold to go further back.', 'undo'],
  counter: ['This one answers every blow at once. Let your surroundings do the damage.'],
  'turn-to-switch': ['Use acts on a monster in front first. Turn away to work the switch here.'],
  'counter-front': ['This one answers a blow at once, unless you strike from behind.'],
};

const ITEM_TIPS: TipTable = {
  stone: [
    'Throw a stone to press a far button or make a noise, or drop it on a plate.',
    'throw-stone',
  ],
  potion: ['A potion restores 6 health.', 'drink-potion'],
  'fire-flask': ['A fire flask bursts on five squares. Keep your distance.', 'throw-flask'],
  'web-scroll': ['A web holds the first monster in line for 4 turns.', 'cast-web'],
  shield: ['The shield stops darts, arrows and breath from the front.'],
  hook: ['The hook pulls an item, a block, a monster or a lever from up to 6 squares.', 'use-hook'],
  runestaff: ['The Runestaff swaps you with the block or monster in line.', 'use-runestaff'],
};

const TIP_IDS_BY_MISSILE: Readonly<Partial<Record<Missile, string>>> = {
  'fire-flask': 'fire-flask',
  web: 'web-scroll',
  hook: 'hook',
  rune: 'runestaff',
};

const OBJECT_TIPS: TipTable = {
  block: ['Walk into a block to push it. If it gets stuck, you can undo.'],
  plate: ['A plate works while something stands on it: you, a block or a monster.'],
  lever: ['Stand by a lever and pull it. You need not face it.', 'use'],
  button: ['A button works for only a few turns.', 'use'],
  gate: ['A gate is worked by a mechanism nearby.'],
  portcullis: ['Walk into this portcullis to lift it.'],
  'gate-throw': ['A gate is worked by a mechanism nearby. You can throw through it.'],
  bars: ['Plain iron bars never open. Sight and missiles pass through them.'],
  door: ['Walk into a door to open it.'],
  chest: ['Walk into a chest to open it.'],
  pit: ['You never walk into a pit by accident, but whatever is pushed or charges in is gone.'],
  water: ['The water is shallow. You can walk through it, and so can monsters.'],
  lava: ['Lava consumes whatever falls in, even a block. You can throw across it.'],
  chasm: ['Nothing fills a chasm, but you can throw across it.'],
  trapdoor: ['A trapdoor drops whatever is on it when it opens.'],
  spikes: [
    'Spikes show their tips just before they strike. Cross while they are flat, or wait.',
    'wait',
  ],
  launcher: ['Darts fly along the marked line, and hit whatever is first in it.'],
  teleporter: [
    'A teleporter sends whatever enters it, even a thrown stone, to the ring with its letter.',
  ],
  brazier: ['Walk into a brazier to light it.'],
  'cracked-wall': ['That wall is cracked. It would take more than a sword.'],
  note: ['Step up to an inscription and face it to read it.'],
};

/** Returns the tips that apply to `view`, the most urgent first. The hero began with `startingItems`. */
export function listTips(view: AdventureView, startingItems: readonly string[] = []): Tip[] {
  const { pose, belt, health, maxHealth } = view;
  const objects = listVisibleObjects(view, TIP_RANGE);
  const canThrow = Boolean(belt.stone || belt['fire-flask']);
  const front = getNeighbor(pose, pose.facing);
  const isFacingBars = objects.some((object) => object.isFixed && isSamePoint(object, front));
  const objectIds = objects
    .filter((object) => isTipSubject(object, pose))
    // A tip on a distant gate would seem to be about the bars in front.
    .filter(({ kind, isFixed }) => kind !== 'gate' || isFixed || !isFacingBars)
    .map(({ kind, isFixed, isManual }) => {
      if (isFixed) return 'bars';
      if (isManual) return 'portcullis';
      return kind === 'gate' && canThrow ? 'gate-throw' : kind;
    });
  const hasShooter = objects.some(({ kind }) => SHOOTER_KINDS.includes(kind));
  const foundItems = Object.keys(belt).filter((item) => !startingItems.includes(item));
  const keptItems = Object.keys(belt).filter(
    (item) => startingItems.includes(item) && (item !== 'shield' || hasShooter),
  );
  return [
    ...lookUpTips(COMBAT_TIPS, listCombatTipIds(view)),
    ...lookUpTips(ITEM_TIPS, foundItems),
    ...lookUpTips(OBJECT_TIPS, [...listGroundsAhead(view), ...objectIds]),
    ...lookUpTips(ITEM_TIPS, keptItems),
    ...lookUpTips(COMBAT_TIPS, [health < maxHealth && !findFacedMonster(view) && 'undo']),
  ];
}

/** Returns the ids of the tips whose subject `events` have demonstrated. `view` is the state after them. */
export function listObsoleteTipIds(
  events: readonly AdventureEvent[],
  view: AdventureView,
): string[] {
  return events.flatMap((event, index): string | string[] => {
    switch (event.type) {
      case 'switched': {
        const { kind } = event.entity;
        if (!isInSight(view, event.position)) return [];
        // The plate's tip is about other weights than the player.
        if (kind === 'plate')
          return event.isActive && !isSamePoint(event.position, view.pose) ? kind : [];
        return ['lever', 'button', 'door', 'chest', 'pit'].includes(kind) ? kind : [];
      }
      case 'undone':
        return 'undo';
      case 'stepped':
        return event.entity.kind === 'block' ? 'block' : [];
      case 'destroyed':
        return event.cause === 'fall' && isInSight(view, event.position)
          ? (getGround(view, event.position) ?? 'pit')
          : [];
      case 'launched':
        // A stone that passes through a teleporter is launched again from its destination.
        if (event.missile === 'stone')
          return events[index + 1]?.type === 'launched' ? 'teleporter' : [];
        return TIP_IDS_BY_MISSILE[event.missile] ?? [];
      default:
        return [];
    }
  });
}

function lookUpTips(table: TipTable, ids: readonly (string | false)[]): Tip[] {
  return ids.flatMap((id) => {
    const [text, command] = (id && table[id]) || [];
    return id && text ? { id, text, command } : [];
  });
}

function listCombatTipIds(view: AdventureView): (string | false)[] {
  const isAnnounced = view.monsters.some(({ creature }) => creature?.status === 'winding-up');
  const faced = findFacedMonster(view);
  if (!faced?.creature) return [isAnnounced && 'dodge'];
  const { ahead, right } = getRelativeOffset(view.pose, faced);
  const isNear = ahead <= CLOSE_TIP_RANGE;
  const isHeavy = SPECIES[faced.kind as Monster].counterDamage > 0;
  const isCutOff = listVisibleObjects(view, Math.min(ahead, CLOSE_TIP_RANGE)).some((object) => {
    const offset = getRelativeOffset(view.pose, object);
    return object.kind === 'gate' && !object.isActive && offset.right === 0 && offset.ahead > 0;
  });
  const hasSwitchHere = listVisibleObjects(view, 0).some(({ kind }) => isSwitchKind(kind));
  const isLight = !isHeavy && !isCutOff && isThreat(faced) && faced.turnsLeft === undefined;
  return [
    isAnnounced && 'dodge',
    ahead === 1 && right === 0 && hasSwitchHere && 'turn-to-switch',
    isNear &&
      faced.creature.counterDamage > 0 &&
      (faced.kind === 'chimera' ? 'counter-front' : 'counter'),
    isLight && faced.kind === 'orc' && ahead === 2 && right === 0 && 'wait',
    isNear && isLight && 'attack',
  ];
}

/** Whether `object` is in front of `pose`, and has not been dealt with. */
function isTipSubject(object: PlacedObject, pose: Pose): boolean {
  const { kind, isActive, facing } = object;
  const { ahead, right } = getRelativeOffset(pose, object);
  if (Math.abs(right) > ahead || (isActive && SOLVED_WHEN_ACTIVE.includes(kind))) return false;
  if (kind === 'note') {
    // A floor note is read on arrival, and a wall beside the player or facing away is out of view.
    if (!facing || ahead === 0) return false;
    if (getRelativeOffset(pose, getNeighbor(object, facing)).ahead < ahead) return false;
  }
  return !CLOSE_KINDS.includes(kind) || getManhattanDistance(pose, object) <= CLOSE_TIP_RANGE;
}

/** Returns the grounds in sight in a straight line ahead, the nearest first. */
function listGroundsAhead(view: AdventureView): Ground[] {
  const { pose, depth } = view;
  const grounds = new Set<Ground>();
  let square: Point = pose;
  for (let step = 0; step < TIP_RANGE; step++) {
    square = getNeighbor(square, pose.facing);
    const position = { ...square, depth };
    const ground = isInSight(view, position) && getGround(view, position);
    if (ground) grounds.add(ground);
  }
  return [...grounds];
}
