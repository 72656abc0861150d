import { downloadSaveFile } from '../platform/download-file.ts';
import type { StoredTable } from '../storage/tables/table-repository.ts';
import { toTableFile } from './codec/table-file.ts';

export function downloadTable(title: string, table: StoredTable): void {
  downloadSaveFile(`${title} table`, toTableFile(table));
}
