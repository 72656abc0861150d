import { capitalizeFirst } from '../../../core/text/capitalize-first.ts';
import type { BookPage, Omen, Vision } from '../rules/events.ts';
import { getContentName } from './names.ts';
import { formatRoomPosition } from './room-coordinates.ts';

const PAGE_TEXT = {
  flash: 'The first page is a really dazzling piece of writing. You are blind.',
  verse: 'It is a book of Zot’s own sonnets. He rhymes “orb” with “orb”, fourteen times.',
  dexterity: 'It is “Juggling for the Doomed”. You get the knack at once.',
  strength: 'It is a very heavy read.',
  glue: 'You can’t put it down. It is stuck to your hands, and you cannot wield a weapon.',
} as const;

export function describePage(page: BookPage): string {
  if (page.kind !== 'magazine') return PAGE_TEXT[page.kind];
  return `It is a back number of The Modern ${capitalizeFirst(page.species)}. Someone has done the crossword.`;
}

export function describeVision(vision: Vision): string {
  switch (vision.kind) {
    case 'death':
      return 'The orb shows your funeral. The poor turnout wounds you.';
    case 'comedy':
      return 'The orb shows a wizard hunting for the spectacles that are on his head.';
    case 'change':
      return `The orb shows you turning into ${getContentName(vision.creature)}. It rather suits you.`;
    case 'stare':
      return `${capitalizeFirst(getContentName(vision.creature))} peers out of the orb, equally disappointed.`;
    case 'room':
      return `The orb shows ${getContentName(vision.content)} at ${formatRoomPosition(vision.position)}.`;
    case 'orb':
      return `The orb swears that the Orb of Zot is at ${formatRoomPosition(vision.position)}.`;
  }
}

const OMEN_TEXT = {
  glimpse: 'A rat hurries past with the air of one who knows the way out.',
  reflex: 'You hiccup. The echo takes it up with enthusiasm.',
  underfoot: 'Something goes crunch underfoot. You decide that it was a biscuit.',
  unease: 'The back of your neck would like to go home.',
  joke: 'Far overhead, someone rolls a die and says “oh dear”.',
} as const;

const NOISE_TEXT = {
  scream: 'A distant scream stops, coughs, and starts again a little higher.',
  footsteps: 'Footsteps follow yours, and stop one step too late.',
  chains: 'Somewhere a chain rattles, without much conviction.',
  thunder: 'Thunder rolls. It seems to be indoors.',
} as const;

export function describeOmen(omen: Omen): string {
  if (omen.kind === 'noise') return NOISE_TEXT[omen.noise];
  if (omen.kind === 'smell') return `Someone, somewhere, is overcooking ${omen.creature}.`;
  return OMEN_TEXT[omen.kind];
}
