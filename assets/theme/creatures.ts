import type { CREATURES, CreatureDefinition } from '../creatures.ts';
import appearances from '../creatures.ts?computed';

type CreatureName = keyof typeof CREATURES;
type CreatureAppearance = CreatureDefinition['appearance'];

/** Returns a record with the result of `createValue` for each creature. */
export function mapCreatures<T>(
  createValue: (appearance: CreatureAppearance, name: string) => T,
): Record<CreatureName, T> {
  const entries = Object.entries(appearances as Record<CreatureName, CreatureAppearance>);
  return Object.fromEntries(
    entries.map(([name, appearance]) => [name, createValue(appearance, name)]),
  ) as Record<CreatureName, T>;
}
