import { parseTableSource } from './parse-table-source.ts';
import { storeAndOpenTable } from './store-table.ts';

/** Opens a new table on the adventure file `source`. An error in `source` names `fileName`. */
export async function openTable(source: string, fileName?: string): Promise<void> {
  await storeAndOpenTable((await parseTableSource(source, fileName)).title, source);
}
