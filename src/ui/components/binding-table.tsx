import type { VNode } from 'preact';
import type { CommandBinding } from '../../../assets/theme/keys.ts';
import { getEffectiveKeys } from '../key-tables.ts';
import { Keycap } from './keycap.tsx';

export function BindingTable({
  title,
  table,
  activeTable = table,
}: {
  readonly title: string;
  readonly table: readonly CommandBinding[];
  /** All the bindings that are active together with `table`. */
  readonly activeTable?: readonly CommandBinding[];
}): VNode {
  return (
    <table>
      <caption>{title}</caption>
      <tbody>
        {table.map((binding) => (
          <tr key={binding.command}>
            <th scope="row">{binding.label}</th>
            <td>
              {getEffectiveKeys(activeTable, binding).map((name) => (
                <Keycap key={name} name={name} />
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
