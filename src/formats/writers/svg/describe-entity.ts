// The text of an entity in the game master's key.

import { capitalizeFirst } from '../../../core/text/capitalize-first.ts';
import type {
  AdventureEntity,
  AdventureEntityKind,
} from '../../../core/world/adventure-definition.ts';
import { isHidden } from '../../../core/world/hide-secret-areas.ts';
import { toPrintableLine } from './markup.ts';

export interface KeyParagraph {
  /** A run-in heading. */
  readonly lead?: string;
  readonly text: string;
  /** True for text that the players read or hear. */
  readonly isReadAloud?: boolean;
}

const KIND_NAMES: Partial<Record<AdventureEntityKind, string>> = {
  plate: 'pressure plate',
  launcher: 'dart launcher',
};

const toWords = (id: string): string => id.replaceAll('-', ' ');

export function splitParagraphs(text: string | undefined, isReadAloud = false): KeyParagraph[] {
  const lines = (text ?? '').split('\n').map(toPrintableLine);
  return lines.filter(Boolean).map((line) => ({ text: line, isReadAloud }));
}

export function getEntityName(entity: AdventureEntity): string {
  if ('name' in entity && entity.name) return entity.name;
  if (entity.kind === 'monster') return entity.species;
  if (entity.kind === 'item') return toWords(entity.item);
  if (entity.kind === 'scenery') return entity.piece;
  if (entity.kind === 'note' && entity.side) return 'inscription';
  return KIND_NAMES[entity.kind] ?? toWords(entity.kind);
}

/** Lists the facts about `entity` that its symbol does not show, other than its links. */
function listDetails(entity: AdventureEntity): (string | false | undefined)[] {
  const { kind } = entity;
  const hasOwnText = 'text' in entity && entity.text;
  const holds = 'holds' in entity && !hasOwnText ? entity.holds.map(toWords).join(', ') : '';
  return [
    holds && `${kind === 'chest' ? 'holds' : 'carries'} ${holds}`,
    'drop' in entity && entity.drop && 'drops to the floor below',
    'inverted' in entity && entity.inverted && 'acts while it is not signalled',
    'needs' in entity && entity.needs === 'any' && 'any one signal is enough',
    // A trap with a name has its own rules at the table.
    'period' in entity &&
      !!entity.period &&
      !('name' in entity) &&
      `strikes every ${entity.period} turns`,
    kind === 'button' && `stays pressed for ${entity.turns} turns`,
    kind === 'lever' && entity.on && 'already pulled',
    kind === 'brazier' && entity.lit && 'lit',
  ];
}

/**
 * Returns no paragraph if the legend says all that there is. `linkText` describes where `entity`
 * leads or what it signals.
 */
export function describeEntity(
  entity: AdventureEntity,
  { linkText, name = getEntityName(entity) }: { linkText?: string; name?: string } = {},
): KeyParagraph[] {
  const details = [linkText, ...listDetails(entity)].filter(Boolean).join('; ');
  const paragraphs = [
    ...splitParagraphs(details && `${capitalizeFirst(details)}.`),
    ...splitParagraphs('text' in entity ? entity.text : undefined, true),
    ...splitParagraphs(entity.gm),
  ];
  const isNamed = entity.kind === 'monster' || entity.kind === 'item' || 'name' in entity;
  if (paragraphs.length === 0 && !isNamed && !isHidden(entity)) return [];
  return addLead(`${name}${isHidden(entity) ? ' (hidden)' : ''}`, paragraphs);
}

/** Gives the first of `paragraphs` the heading `name`. */
export function addLead(name: string, paragraphs: readonly KeyParagraph[]): KeyParagraph[] {
  const [first = { text: '' }, ...others] = paragraphs;
  return [{ ...first, lead: `${capitalizeFirst(toPrintableLine(name))}.` }, ...others];
}
