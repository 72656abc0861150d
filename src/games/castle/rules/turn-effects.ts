import { rollChance, rollDice } from './dice.ts';
import type { CastleEvent } from './events.ts';
import { AILMENTS, CURING_RELICS, CURSES, type Curse, type Hero, isCurseActive } from './hero.ts';
import { pickOmen } from './omens.ts';
import { pickRandomRoom, RoomKnowledge } from './rooms.ts';
import type { CastleState } from './state.ts';

const CURSE_HANDLERS: Readonly<Record<Curse, (state: CastleState) => CastleEvent[]>> = {
  lethargy(state) {
    state.turn++;
    return [];
  },
  leech({ hero, random }) {
    const gold = Math.min(hero.gold, rollDice(random, 5));
    hero.gold -= gold;
    return gold > 0 ? [{ type: 'leeched', gold }] : [];
  },
  forgetfulness({ knowledge, random }) {
    knowledge[pickRandomRoom(random)] = RoomKnowledge.None;
    return [];
  },
};

/** Advances the turn counter, and applies curses, omens and cures. */
export function applyTurnEffects(state: CastleState): CastleEvent[] {
  const { hero } = state;
  const events: CastleEvent[] = [];
  state.turn++;
  if (!hero.artefact) {
    for (const curse of CURSES)
      if (isCurseActive(hero, curse)) events.push(...CURSE_HANDLERS[curse](state));
    events.push(...receiveCurse(state));
  }
  if (rollChance(state.cosmeticRandom, 1, 5))
    events.push({ type: 'sensed', omen: pickOmen(state) });
  return [...events, ...cureAilments(hero)];
}

function receiveCurse({ hero, roomIndex, secrets }: CastleState): CastleEvent[] {
  const curse = CURSES.find((candidate) => secrets.curses[candidate] === roomIndex);
  if (!curse || hero.curses.includes(curse)) return [];
  hero.curses = [...hero.curses, curse];
  return [{ type: 'cursed', curse }];
}

function cureAilments(hero: Hero): CastleEvent[] {
  const cured = AILMENTS.filter(
    (ailment) => hero.ailments.includes(ailment) && hero.relics.includes(CURING_RELICS[ailment]),
  );
  hero.ailments = hero.ailments.filter((ailment) => !cured.includes(ailment));
  return cured.map((ailment) => ({ type: 'cured', ailment }));
}
