import type { VNode } from 'preact';
import type { CommandBinding } from '../../../assets/theme/keys.ts';
import { getEffectiveKeys, getKeyLabel } from '../key-tables.ts';

export function Keycap({ name }: { readonly name: string }): VNode {
  return <kbd>{getKeyLabel(name)}</kbd>;
}

interface CommandKeycapProps {
  readonly table: readonly CommandBinding[];
  readonly command: string;
}

/** Shows the first effective key for `command`, if `table` has one. */
export function CommandKeycap({ table, command }: CommandKeycapProps): VNode | null {
  const binding = table.find((candidate) => candidate.command === command);
  const name = binding && getEffectiveKeys(table, binding)[0];
  return name ? <Keycap name={name} /> : null;
}
