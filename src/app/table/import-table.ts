import type { Run } from '../../core/engine/run.ts';
import type { AdventureRun } from '../../games/adventure/codec/adventure-run.ts';
import { fromStoredTable } from '../../table/codec/stored-table.ts';
import { fromTableFile } from '../../table/codec/table-file.ts';
import { GM_PARAMETER } from '../../table/table-urls.ts';
import { storeAndOpenTable } from './store-table.ts';

/** True while the page that Leave has opened loads its served file. */
const isLeavingTable = (): boolean =>
  document.getElementById('loading') !== null &&
  !!URL.parse(document.referrer)?.searchParams.has(GM_PARAMETER);

/** Opens an exported table as a new one. The table replaces this page, so the promise stays pending. */
export async function importTable<Loaded extends { readonly run: Run }>(
  json: unknown,
  loadSource: (source: string) => Promise<Loaded>,
): Promise<Loaded> {
  const { source, chunks } = fromTableFile(json);
  const loaded = await loadSource(source);
  // Otherwise a served table could not be left, and each attempt would store another copy.
  if (isLeavingTable()) return loaded;
  const { definition } = (loaded.run as AdventureRun).setup;
  // Throws for a damaged chunk, before anything is stored.
  fromStoredTable(definition, chunks);
  await storeAndOpenTable(definition.title, source, chunks);
  return new Promise(() => undefined);
}
