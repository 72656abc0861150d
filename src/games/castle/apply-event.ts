import { applyPageAilment } from './rules/book.ts';
import type { CastleEvent } from './rules/events.ts';
import { type Hero, isBlind } from './rules/hero.ts';
import { addRelic, equipItem, removeRelic, unequipItem, VENDOR_DROPS } from './rules/inventory.ts';
import { isRelic } from './rules/rooms.ts';
import type { CastleView } from './rules/view.ts';

/**
 * Returns `view` with the castle's own fields as they are after `event`. The presentation state
 * applies movement itself. No event reports `turn`, `roomAction` or `secrets`, so those change only
 * when the presentation state takes the rules' view after an action's last event.
 */
export function applyEvent(view: CastleView, event: CastleEvent): CastleView {
  const hero = { ...view.hero };
  updateHero(hero, event);
  const changes = getViewChanges(view, event);
  const isHeroChanged = (Object.keys(hero) as (keyof Hero)[]).some(
    (key) => hero[key] !== view.hero[key],
  );
  if (!isHeroChanged && !changes) return view;
  return { ...view, ...changes, hero, isBlind: isBlind(hero) };
}

/** Replaces fields of `hero`, a shallow copy, without mutating their values. */
function updateHero(hero: Hero, event: CastleEvent): void {
  switch (event.type) {
    case 'creation-ended':
      Object.assign(hero, event.hero);
      break;
    case 'stat-changed':
      hero.stats = { ...hero.stats, [event.stat]: event.value };
      break;
    case 'species-changed':
      hero.species = event.species;
      break;
    case 'sex-changed':
      hero.sex = event.sex;
      break;
    case 'wounded':
      hero.stats = { ...hero.stats, strength: Math.max(0, hero.stats.strength - event.damage) };
      hero.armour &&= { ...hero.armour, durability: hero.armour.durability - event.absorbed };
      break;
    case 'armour-broke':
      unequipItem(hero, event.armour);
      break;
    case 'weapon-broke':
      unequipItem(hero, event.weapon);
      break;
    case 'collected': {
      const { kind } = event.entity;
      if (isRelic(kind)) addRelic(hero, kind);
      if (kind === 'runestaff' || kind === 'orb-of-zot') hero.artefact = kind;
      break;
    }
    case 'gained':
      hero[event.resource] += event.amount;
      break;
    case 'flare-lit':
      hero.flares--;
      break;
    case 'leeched':
      hero.gold -= event.gold;
      break;
    case 'cursed':
      hero.curses = [...hero.curses, event.curse];
      break;
    case 'read':
      applyPageAilment(hero, event.page);
      break;
    case 'cured':
      hero.ailments = hero.ailments.filter((ailment) => ailment !== event.ailment);
      break;
    case 'bribed':
      removeRelic(hero, event.relic);
      break;
    case 'sold':
      removeRelic(hero, event.relic);
      hero.gold += event.price;
      break;
    case 'bought':
      equipItem(hero, event.item);
      hero.gold -= event.price;
      break;
    case 'refunded':
      unequipItem(hero, event.item);
      hero.gold += event.price;
      break;
    case 'vendor-looted':
      for (const item of VENDOR_DROPS) equipItem(hero, item);
      break;
  }
}

/** Returns the fields other than `hero` that `event` changes. */
function getViewChanges(view: CastleView, event: CastleEvent): Partial<CastleView> | undefined {
  switch (event.type) {
    case 'entered':
      return { roomContent: event.content, enemy: undefined };
    case 'collected': {
      // An item is collected only from a room that it leaves empty.
      const collectedCount = view.collectedCount + (isRelic(event.entity.kind) ? 1 : 0);
      return { roomContent: 'empty', collectedCount };
    }
    case 'read':
    case 'chest-opened':
      return { roomContent: 'empty' };
    case 'fight-began':
    case 'web-broke':
      return { enemy: { kind: event.entity.kind, isWebbed: false } };
    case 'cast':
      return { enemy: { kind: event.entity.kind, isWebbed: event.spell === 'web' } };
    case 'bribed':
      return { enemy: undefined };
    case 'slain':
      return { enemy: undefined, roomContent: 'empty' };
    case 'vendors-angered':
    case 'vendors-calmed':
      return { areVendorsHostile: event.type === 'vendors-angered' };
    case 'ended':
      return { ending: event.ending, enemy: undefined };
    default:
      return undefined;
  }
}
