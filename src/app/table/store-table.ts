import { createTable, type TableChunks } from '../../storage/tables/table-repository.ts';
import { TABLE_FORMAT_VERSION } from '../../table/codec/stored-table.ts';
import { getGmUrl } from '../../table/table-urls.ts';

let isOpening = false;
// Back may restore this page from the cache.
addEventListener('pageshow', () => {
  isOpening = false;
});

/**
 * Stores a new table on the valid adventure file `source`, and makes this tab its game master's
 * window. A call while another is in progress does nothing.
 */
export async function storeAndOpenTable(
  title: string,
  source: string,
  chunks: TableChunks = new Map(),
): Promise<void> {
  if (isOpening) return;
  isOpening = true;
  const table = { version: TABLE_FORMAT_VERSION, source, chunks };
  const id = await createTable(title, table).catch((cause) => {
    isOpening = false;
    throw new Error('A table is kept in this browser’s storage, which is full or blocked.', {
      cause,
    });
  });
  location.assign(getGmUrl(id));
}
