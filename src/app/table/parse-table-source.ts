import type { AdventureDefinition } from '../../core/world/adventure-definition.ts';
import type { AdventureRun } from '../../games/adventure/codec/adventure-run.ts';
import { loadInput } from '../loader/load-run.ts';

/** Parses a large `source` in the worker. An error names `fileName`, the line and the column. */
export async function parseTableSource(
  source: string,
  fileName = 'The adventure',
): Promise<AdventureDefinition> {
  const input = { kind: 'adventure', text: source } as const;
  const { run } = await loadInput(input, { title: fileName, seed: 0 }, {});
  return (run as AdventureRun).setup.definition;
}
