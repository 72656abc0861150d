import type { AdventureDefinition } from '../core/world/adventure-definition.ts';
import { parseAdventure } from '../formats/adventure/parse-adventure.ts';
import type { ParseOptions } from '../formats/parse-with-formats.ts';
import { findAdventureProblems } from '../games/adventure/rules/find-problems.ts';

export interface AdventureFile {
  readonly kind: 'adventure';
  /** The file's text. */
  readonly source: string;
  readonly definition: AdventureDefinition;
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

/** Throws a MapError if `text` is not a valid adventure. */
export function loadAdventure(text: string, { legend }: ParseOptions): AdventureFile {
  const result = parseAdventure(text);
  if (!result.ok) throw result.error;
  const { definition, notes } = result;
  if (legend) notes.push('The legend was not used: this format has none.');
  const warnings = findAdventureProblems(definition);
  return { kind: 'adventure', source: text, definition, notes, warnings };
}
