// An exported table. It has a save's header, so that whatever opens a save opens it.

import * as v from 'valibot';
import { assertVersion, parseWithSchema } from '../../core/serialization/validation.ts';
import type { StoredTable } from '../../storage/tables/table-repository.ts';

const FILE_SCHEMA = v.object({
  table: v.object({ source: v.string(), chunks: v.record(v.string(), v.unknown()) }),
});

export const toTableFile = ({ version, source, chunks }: StoredTable): object => ({
  torchstep: 'save',
  version,
  table: { source, chunks: Object.fromEntries(chunks) },
});

/** Throws a SaveFormatError. `fromStoredTable` validates the chunks. */
export function fromTableFile(json: unknown): StoredTable {
  const { version } = Object(json);
  assertVersion(version);
  const { source, chunks } = parseWithSchema(FILE_SCHEMA, json, 'save').table;
  return { version, source, chunks: new Map(Object.entries(chunks)) };
}
