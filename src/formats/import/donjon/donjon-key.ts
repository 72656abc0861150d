// The sentences of a donjon key. Their statistics differ between editions, and are in parentheses
// or after a colon.

import type { Monster } from '../../../core/world/entity-kinds.ts';
import { chooseSpecies } from '../choose-species.ts';
import { readText } from '../imported-text.ts';

export interface MonsterGroup {
  readonly name: string;
  readonly species: Monster;
  readonly count: number;
}

/** What a list in a room's `detail` has before and after its "--". */
interface DonjonKeyEntry {
  readonly lines: readonly string[];
  readonly loot: string;
}

export function readKeyEntry(value: unknown): DonjonKeyEntry {
  const lines = [value].flat().map(readText).filter(Boolean);
  const index = lines.includes('--') ? lines.indexOf('--') : lines.length;
  const loot = lines
    .slice(index + 1)
    .join(' ')
    .replace(/^Treasure: ?/, '');
  return { lines: lines.slice(0, index), loot: /^none\b/i.test(loot) ? '' : loot };
}

/** Parses "Orc Chief (cr 2, mm 247) and 3 x Orc (cr 1/2, mm 246); easy, 550 xp". */
export function parseEncounter(line: string): MonsterGroup[] {
  // Separators also occur between the parentheses, where only the challenge rating matters.
  const [groups = ''] = line
    .replace(/\([^()]*\)/g, (statistics) => {
      const [, numerator, denominator = 1] = /\bcr (\d+)(?:\/(\d+))?/i.exec(statistics) ?? [];
      return numerator ? `\0${Number(numerator) / Number(denominator)}` : '';
    })
    .split(';');
  return groups
    .split(/,? and (?=\d+ x )|, (?=\d+ x )|(?<=\0[\d.]{1,20}),? and /)
    .flatMap((group) => {
      const [label = '', challenge] = group.split('\0');
      const [, count = 1, name = ''] = /^(?:(\d+) x )?(.*)$/.exec(label.trim()) ?? [];
      const species = chooseSpecies(name, challenge ? Number.parseFloat(challenge) : undefined);
      return name ? [{ name, species, count: Number(count) }] : [];
    });
}

export const getTrapName = (trap: string): string => (trap.split(/[:(]/)[0] as string).trim();

/** A trap's name is in title case. Any other corridor feature is a sentence. */
export const isTrap = (feature: string): boolean =>
  getTrapName(feature)
    .split(' ')
    .every((word) => /^(\p{Lu}|(of|the|and|with)$)/u.test(word));
