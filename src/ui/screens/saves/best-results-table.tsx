import type { VNode } from 'preact';
import type { BestResultRow } from '../../../storage/saves/best-results.ts';
import type { SavesProps } from './saves-view-model.ts';

const METRIC_LABELS = { steps: 'Steps', milliseconds: 'Time', turns: 'Turns' };

export function BestResultsTable({ saves }: SavesProps): VNode | null {
  const results = saves.bestResults.value;
  if (results.length === 0) return null;
  const isWon = results.some(({ latest }) => latest !== undefined);
  return (
    <table class="best-results">
      <thead>
        <tr>
          <td />
          {isWon && <th scope="col">This run</th>}
          <th scope="col">Best</th>
        </tr>
      </thead>
      <tbody>
        {results.map(({ metric, best, latest }) => (
          <tr key={metric} data-measure={metric}>
            <th scope="row">{METRIC_LABELS[metric]}</th>
            {latest !== undefined && <td>{formatMetric(metric, latest)}</td>}
            <td class={best === latest ? 'record' : ''}>{formatMetric(metric, best)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function formatMetric(metric: BestResultRow['metric'], value: number): string {
  if (metric !== 'milliseconds') return String(value);
  const tenths = Math.round(value / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}
