// A MapDraft as a Torchstep JSON map, with two more fields that only the editor reads.

import * as v from 'valibot';
import { writeMapJson } from '../../formats/writers/write-map-json.ts';
import { type MapDraft, toWorldDefinition } from './draft.ts';

const FIELDS_SCHEMA = v.object({
  title: v.optional(v.string()),
  environment: v.optional(v.string()),
});
const HEADER_PATTERN = /^\s*\{\s*"torchstep"\s*:\s*"map"/;
const HEADER_BYTE_COUNT = 64;

export function writeDraftJson(draft: MapDraft): string {
  const { torchstep, version, ...fields } = JSON.parse(writeMapJson(toWorldDefinition(draft)));
  const { title, environment } = draft;
  const document = { torchstep, version, title: title || undefined, environment, ...fields };
  return `${JSON.stringify(document, undefined, 2)}\n`;
}

/** `bytes` is a map file that has parsed. Any but a Torchstep JSON map has neither field. */
export function readDraftJsonFields(bytes: Uint8Array): Pick<MapDraft, 'title' | 'environment'> {
  const decoder = new TextDecoder();
  if (!HEADER_PATTERN.test(decoder.decode(bytes.subarray(0, HEADER_BYTE_COUNT)))) return {};
  const result = v.safeParse(
    v.pipe(v.string(), v.parseJson(), FIELDS_SCHEMA),
    decoder.decode(bytes),
  );
  return result.success ? result.output : {};
}
