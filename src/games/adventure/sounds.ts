import type { AttackStyle, Missile } from '../../core/engine/action-events.ts';
import type { PlayerView } from '../../core/engine/rules.ts';
import { getManhattanDistance, getNeighbor } from '../../core/grid/direction.ts';
import { isMonster } from '../../core/world/entity-kinds.ts';
import { isHazard } from '../../core/world/ground.ts';
import { type EventSound, getWorldSound, type SoundChoice, toEventSound } from '../world-sounds.ts';
import type { AdventureEvent } from './rules/events.ts';
import { getGround } from './text/surroundings.ts';

/** In steps. A launcher fires on every beat, so a distant one would never be silent. */
const LAUNCHER_HEARING_RANGE = 8;

const ATTACK_SOUNDS: Readonly<Record<AttackStyle, SoundChoice>> = {
  sword: 'miss',
  strike: ['miss', 0.8],
  counter: ['miss', 0.7],
  sweep: ['miss', 0.6],
  smash: ['wall-break', 1.3],
  charge: ['wall-break', 1.15],
  breath: ['fireball', 0.7],
};

const MISSILE_SOUNDS: Readonly<Record<Missile, SoundChoice>> = {
  stone: 'throw',
  'fire-flask': 'throw',
  dart: 'dart',
  arrow: ['dart', 0.8],
  web: 'web',
  hook: 'chains',
  rune: 'spell',
};

const SWITCH_SOUNDS: Readonly<Record<string, readonly [off: SoundChoice, on: SoundChoice]>> = {
  door: [undefined, 'unlock'],
  chest: [undefined, 'creak'],
  gate: ['gate-down', 'gate-up'],
  lever: [['lever', 0.9], 'lever'],
  button: [['button', 0.8], 'button'],
  plate: [['plate', 1.2], 'plate'],
  pit: [undefined, 'stone-landing'],
  trapdoor: [['trapdoor', 1.2], 'trapdoor'],
  teleporter: ['sink', 'rise'],
  spikes: [['spikes', 0.8], 'spikes'],
  launcher: [
    ['button', 0.6],
    ['button', 0.7],
  ],
  brazier: [undefined, 'ignite'],
  'cracked-wall': [undefined, 'wall-break'],
};

function getPickupSound(kind: string): SoundChoice {
  if (kind === 'treasure' || kind === 'runestaff') return kind;
  if (kind.endsWith('-key')) return 'key';
  return ['sword', 'shield', 'hook'].includes(kind) ? 'relic' : 'bundle';
}

/** Sight is irrelevant, so an event that is out of sight is still heard. */
function chooseSound(event: AdventureEvent, view: PlayerView): SoundChoice {
  switch (event.type) {
    case 'stepped': {
      const { entity, from, heading } = event;
      if (entity.kind === 'block') return 'push';
      const isWading = getGround(view, { ...from, ...getNeighbor(from, heading) }) === 'water';
      if (entity.kind === 'player') return isWading ? 'wade' : 'step';
      return isWading ? ['wade', 0.8] : 'monster-step';
    }
    case 'collected':
      return getPickupSound(event.entity.kind);
    case 'attacked':
      return ATTACK_SOUNDS[event.style];
    case 'announced':
      return 'wind-up';
    case 'woke':
      return isMonster(event.entity.kind) ? `${event.entity.kind}-call` : undefined;
    case 'damaged':
      if (event.amount === 0) return 'clang';
      if (event.cause === 'spikes') return 'spikes';
      return isMonster(event.entity.kind) ? `${event.entity.kind}-hurt` : 'hurt';
    case 'healed':
      return isMonster(event.entity.kind) ? `${event.entity.kind}-call` : 'drink';
    case 'destroyed': {
      if (event.entity.kind === 'player') return 'death';
      const ground = getGround(view, event.position);
      if (isHazard(ground)) return `${ground}-fall`;
      return isMonster(event.entity.kind) ? `${event.entity.kind}-slain` : 'fall';
    }
    case 'launched':
      return getManhattanDistance(view.pose, event.position) > LAUNCHER_HEARING_RANGE &&
        getManhattanDistance(view.pose, event.destination) > LAUNCHER_HEARING_RANGE
        ? undefined
        : MISSILE_SOUNDS[event.missile];
    case 'exploded':
      return 'explosion';
    case 'switched':
      return SWITCH_SOUNDS[event.entity.kind]?.[Number(event.isActive)];
    case 'spikes-struck':
      return ['spikes', 1.2];
    case 'refused':
      return ['click', 0.6];
    case 'read':
      return 'page';
    case 'undone':
      return 'undo';
    case 'cleared':
      return 'fanfare';
    default:
      return getWorldSound(event);
  }
}

export const getAdventureSound = (event: AdventureEvent, view: PlayerView): EventSound =>
  toEventSound(chooseSound(event, view));
