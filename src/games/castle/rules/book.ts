import { pickRandomItem } from '../../../core/engine/random.ts';
import type { BookPage, CastleEvent } from './events.ts';
import { changeStat } from './health.ts';
import { type Ailment, type Hero, MAX_STAT, SPECIES } from './hero.ts';
import { type CastleState, clearCurrentRoom, createRoomEntity } from './state.ts';
import { endTurn } from './turn.ts';

const PAGE_KINDS = ['flash', 'verse', 'magazine', 'dexterity', 'strength', 'glue'] as const;

const PAGE_AILMENTS: Readonly<Partial<Record<BookPage['kind'], Ailment>>> = {
  flash: 'blindness',
  glue: 'stuck-book',
};

export function readBook(state: CastleState): CastleEvent[] {
  const kind = pickRandomItem(state.random, PAGE_KINDS);
  const page: BookPage =
    kind === 'magazine'
      ? { kind, species: pickRandomItem(state.cosmeticRandom, SPECIES) }
      : { kind };
  const events: CastleEvent[] = [{ type: 'read', entity: createRoomEntity(state, 'book'), page }];
  clearCurrentRoom(state);
  applyPageAilment(state.hero, page);
  if (kind === 'dexterity' || kind === 'strength') {
    events.push(changeStat(state.hero, kind, MAX_STAT));
  }
  return [...events, ...endTurn(state)];
}

export function applyPageAilment(hero: Hero, page: BookPage): void {
  const ailment = PAGE_AILMENTS[page.kind];
  if (ailment && !hero.ailments.includes(ailment)) hero.ailments = [...hero.ailments, ailment];
}
