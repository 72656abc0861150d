import type { VNode } from 'preact';
import type { SummaryRow } from '../text/summary.ts';

export function SummaryTable({ rows }: { readonly rows: readonly SummaryRow[] }): VNode {
  return (
    <table class="summary-table">
      <tbody>
        {rows.map(({ label, value }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
