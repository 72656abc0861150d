import { DIRECTIONS } from '../../../core/grid/direction.ts';
import { canBreakWeapons, type Enemy, getDamage, getHitPoints } from './bestiary.ts';
import { rollChance, rollDice } from './dice.ts';
import { WEAPON_DAMAGE, type Weapon } from './equipment.ts';
import type { CastleEvent } from './events.ts';
import { applyDamage } from './health.ts';
import { findDepletedStat, getHindrance, type Hero, isBlind, isCurseActive } from './hero.ts';
import { killEnemy } from './kill-enemy.ts';
import type { TopicOption } from './prompts.ts';
import { type CastleState, createRoomEntity, type Fight } from './state.ts';
import { endTurn, setPrompt } from './turn.ts';

export const MIN_CASTING_INTELLIGENCE = 15;

const getBlindnessPenalty = (hero: Hero): number => (isBlind(hero) ? 3 : 0);

export function beginFight(state: CastleState, enemy: Enemy): CastleEvent[] {
  const { hero, random } = state;
  const fight = { enemy, hitPoints: getHitPoints(enemy), webRoundCount: 0 };
  state.fight = fight;
  const isEnemyFirst =
    isBlind(hero) ||
    isCurseActive(hero, 'lethargy') ||
    hero.stats.dexterity < rollDice(random, 9, 2);
  return [
    {
      type: 'fight-began',
      entity: createRoomEntity(state, enemy),
      initiative: isEnemyFirst ? 'enemy' : 'hero',
    },
    ...(isEnemyFirst ? endRound(state, fight) : promptOpeningAction(state, fight)),
  ];
}

/** Bribes and spells are available only as the first action of a hero who has the initiative. */
export function promptOpeningAction(state: CastleState, fight: Fight): CastleEvent[] {
  const canCast = state.hero.stats.intelligence >= MIN_CASTING_INTELLIGENCE;
  return promptFightAction(state, fight, canCast ? ['bribe', 'cast'] : ['bribe']);
}

export function promptFightAction(
  state: CastleState,
  { enemy }: Fight,
  extraOptions: TopicOption<'fight'>[],
): CastleEvent[] {
  const options: TopicOption<'fight'>[] = ['attack', 'retreat', ...extraOptions];
  const hindrance = getHindrance(state.hero);
  return setPrompt(state, { kind: 'choose', topic: 'fight', options, enemy, hindrance });
}

/** Runs after the hero's action: the enemy either dies or attacks. */
export function endRound(state: CastleState, fight: Fight): CastleEvent[] {
  if (fight.hitPoints <= 0) return killEnemy(state, fight.enemy);
  return [
    ...resolveEnemyAttack(state, fight),
    ...(findDepletedStat(state.hero) ? endTurn(state) : promptFightAction(state, fight, [])),
  ];
}

export function attackEnemy(state: CastleState, fight: Fight): CastleEvent[] {
  return [...resolveHeroAttack(state, fight), ...endRound(state, fight)];
}

export function beginRetreat(state: CastleState, fight: Fight): CastleEvent[] {
  const enemyEvents = resolveEnemyAttack(state, fight);
  if (findDepletedStat(state.hero)) return [...enemyEvents, ...endTurn(state)];
  return [
    ...enemyEvents,
    { type: 'escaped', entity: createRoomEntity(state, fight.enemy) },
    ...promptRetreat(state),
  ];
}

export function promptRetreat(state: CastleState): CastleEvent[] {
  return setPrompt(state, { kind: 'choose', topic: 'retreat', options: DIRECTIONS });
}

function resolveHeroAttack(state: CastleState, fight: Fight): CastleEvent[] {
  const { hero, random } = state;
  const entity = createRoomEntity(state, fight.enemy);
  const hindrance = getHindrance(hero);
  if (hindrance) return [{ type: 'flailed', entity, hindrance }];
  if (hero.stats.dexterity < rollDice(random, 20) + getBlindnessPenalty(hero)) {
    return [{ type: 'missed', attacker: 'hero', entity }];
  }

  const weapon = hero.weapon as Weapon;
  const events: CastleEvent[] = [{ type: 'struck', attacker: 'hero', entity }];
  fight.hitPoints -= WEAPON_DAMAGE[weapon];
  if (canBreakWeapons(fight.enemy) && rollChance(random, 1, 8)) {
    hero.weapon = null;
    events.push({ type: 'weapon-broke', weapon });
  }
  return events;
}

function resolveEnemyAttack(state: CastleState, fight: Fight): CastleEvent[] {
  const { hero, random } = state;
  const entity = createRoomEntity(state, fight.enemy);
  const events: CastleEvent[] = [];
  if (fight.webRoundCount > 0) {
    fight.webRoundCount--;
    if (fight.webRoundCount > 0) return [{ type: 'web-held', entity }];
    events.push({ type: 'web-broke', entity });
  }
  if (hero.stats.dexterity >= rollDice(random, 7, 3) + getBlindnessPenalty(hero)) {
    return [...events, { type: 'missed', attacker: 'enemy', entity }];
  }
  return [
    ...events,
    { type: 'struck', attacker: 'enemy', entity },
    ...applyDamage(hero, getDamage(fight.enemy)),
  ];
}
