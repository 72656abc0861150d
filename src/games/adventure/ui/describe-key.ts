import { getEffectiveKeys, getKeyLabel, keyTables } from '../../../ui/key-tables.ts';

/** Returns "Press KEY to `verb`." if `command` has a key. The default verb is its label. */
export function describeKey(command: string, verb?: string): string | undefined {
  const table = keyTables.peek().adventure;
  const binding = table.find((candidate) => candidate.command === command);
  const key = binding && getEffectiveKeys(table, binding)[0];
  return key && `Press ${getKeyLabel(key)} to ${(verb ?? binding.label).toLowerCase()}.`;
}
