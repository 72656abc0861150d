import { rollDice } from './dice.ts';
import type { CastleEvent, Spell } from './events.ts';
import { endRound, MIN_CASTING_INTELLIGENCE, promptOpeningAction } from './fight.ts';
import { changeStat } from './health.ts';
import { findDepletedStat, MAX_STAT, type Stat } from './hero.ts';
import { type CastleState, createRoomEntity, type Fight } from './state.ts';
import { endTurn, setPrompt } from './turn.ts';

/** Casting reduces each listed stat by 1. */
const SPELL_COSTS: Readonly<Record<Spell, readonly Stat[]>> = {
  web: ['strength'],
  fireball: ['strength', 'intelligence'],
  deathspell: [],
};

const SPELL_HANDLERS: Readonly<Record<Spell, (state: CastleState, fight: Fight) => CastleEvent[]>> =
  {
    web({ random }, fight) {
      fight.webRoundCount = rollDice(random, 8) + 1;
      return [];
    },
    fireball(state, fight) {
      const damage = rollDice(state.random, 7, 2);
      fight.hitPoints -= damage;
      return [{ type: 'scorched', entity: createRoomEntity(state, fight.enemy), damage }];
    },
    deathspell({ hero, random }, fight) {
      if (hero.stats.intelligence < MIN_CASTING_INTELLIGENCE + rollDice(random, 4)) {
        return [changeStat(hero, 'intelligence', -MAX_STAT)];
      }
      fight.hitPoints = 0;
      return [];
    },
  };

export function promptSpell(state: CastleState): CastleEvent[] {
  const options = ['web', 'fireball', 'deathspell', 'cancel'] as const;
  return setPrompt(state, { kind: 'choose', topic: 'spell', options });
}

export function castSpell(
  state: CastleState,
  fight: Fight,
  spell: Spell | 'cancel',
): CastleEvent[] {
  if (spell === 'cancel') return promptOpeningAction(state, fight);
  const { hero } = state;
  const events: CastleEvent[] = [
    { type: 'cast', spell, entity: createRoomEntity(state, fight.enemy) },
    ...SPELL_COSTS[spell].map((stat) => changeStat(hero, stat, -1)),
  ];
  if (!findDepletedStat(hero)) events.push(...SPELL_HANDLERS[spell](state, fight));
  if (findDepletedStat(hero)) return [...events, { type: 'backfired', spell }, ...endTurn(state)];
  return [...events, ...endRound(state, fight)];
}
