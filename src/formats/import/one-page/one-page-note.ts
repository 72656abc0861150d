// A One Page note is written for the game master: one sentence tells both what is in plain sight and
// what is not. These patterns follow the generator's grammar.

import { capitalizeFirst } from '../../../core/text/capitalize-first.ts';
import { toSentence } from '../imported-text.ts';

export interface NoteReading {
  /** The part of the note that describes the room's contents. */
  readonly sentence: string;
  /** What the players see on entering. */
  readonly visibleText: string;
  /** Where the note's valuables are, if it has any. */
  readonly cache?: 'chest' | 'hidden' | 'visible';
  readonly hasKey?: boolean;
  readonly hasTreasure?: boolean;
  /** A hostile creature. Others are only text, because every monster attacks. */
  readonly monsterName?: string;
}

const ENTRANCE_PATTERN = /^A rear entrance[^.]*\. ?/;
const AMBUSH_PATTERN = /^(?:an? |the )?(.+?),? (?:lying|lurking|waiting) in ambush/i;
/** As in "A statue, teleports a person when touched". */
const EFFECT_PATTERN = /^(.*?), [a-z]+s\b.* (?:when|if) /;
const CONCEALER_PATTERN = /^(.*?) (hides|conceals) /;
const HIDDEN_PATTERN = /\b(tucked|hidden|buried|concealed|under pieces)\b/i;
const CONTAINER = '(?:chest|box|strongbox|crate|trunk|locker|basket|sarcophagus|coffin|urn|safe)';
const CONTAINER_PATTERN = new RegExp(
  `^(an? (?:[\\w-]+ ){0,2}${CONTAINER}) (?:with|holds|containing) | in (an? (?:[\\w-]+ ){0,2}${CONTAINER})\\b`,
  'i',
);
const VALUABLES_PATTERN =
  /\b(nearby|close by|close to it|in \w+ hands|belongings|hovering|on an? (pedestal|altar)|(middle|bottom) of an? |among rubble|(display|curio|trophy) case)/i;
/** Marks a sentence that the game master has written or edited as one to keep from the players. */
const SECRET_PATTERN =
  /\b(trap(s|ped)?|secret(ly)?|ambush|illusion|disguised|mimic|cursed|invisible (?!friend)|actually|DC ?\d+|GM|DM)\b/i;

export function readNote(note: string): NoteReading {
  const [entrance = ''] = ENTRANCE_PATTERN.exec(note) ?? [];
  // Any later sentence is what the players would have to find out.
  const [sentence = ''] = note.slice(entrance.length).split(/(?<=[.!?]) /, 1);
  const reading = readSentence(sentence);
  return {
    ...reading,
    sentence,
    visibleText: `${entrance}${toSentence(reading.visibleText)}`.trim(),
  };
}

function readSentence(sentence: string): Omit<NoteReading, 'sentence'> {
  const [, monsterName] = AMBUSH_PATTERN.exec(sentence) ?? [];
  if (monsterName) return { visibleText: '', monsterName: capitalizeFirst(monsterName) };
  const { visibleText, cache } = findCache(sentence);
  const safeText = SECRET_PATTERN.test(visibleText) ? '' : visibleText;
  if (!cache) return { visibleText: safeText };
  const hasKey = /\bkey\b/i.test(sentence);
  const hasTreasure = !hasKey || /\b(gold|gems|key and|and an? [\w -]{0,20}key)\b/i.test(sentence);
  return { visibleText: safeText, cache, hasKey, hasTreasure };
}

function findCache(sentence: string): Pick<NoteReading, 'visibleText' | 'cache'> {
  const [, subject] = EFFECT_PATTERN.exec(sentence) ?? [];
  if (subject) return { visibleText: subject };
  const [, concealer = '', verb] = CONCEALER_PATTERN.exec(sentence) ?? [];
  // A pile of rubble is in plain sight, but a wall panel is not.
  if (verb) return { visibleText: verb === 'hides' ? concealer : '', cache: 'hidden' };
  if (HIDDEN_PATTERN.test(sentence)) return { visibleText: '', cache: 'hidden' };
  const [, leading, trailing] = CONTAINER_PATTERN.exec(sentence) ?? [];
  const container = leading ?? trailing;
  if (container) return { visibleText: capitalizeFirst(container), cache: 'chest' };
  return { visibleText: sentence, cache: VALUABLES_PATTERN.test(sentence) ? 'visible' : undefined };
}
