import type { VNode } from 'preact';
import type { CommandBinding } from '../../../assets/theme/keys.ts';
import { CommandKeycap } from '../components/keycap.tsx';

export function KeyHints({ table }: { readonly table: readonly CommandBinding[] }): VNode {
  const hints = [...new Set(table.flatMap(({ hint }) => hint ?? []))];
  return (
    <ul id="key-hints" aria-label="Keys">
      {hints.map((hint) => (
        <li key={hint}>
          {table.map(
            (binding) =>
              binding.hint === hint && (
                <CommandKeycap key={binding.command} table={table} command={binding.command} />
              ),
          )}{' '}
          {hint}
        </li>
      ))}
    </ul>
  );
}
