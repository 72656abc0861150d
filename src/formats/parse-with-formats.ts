import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { MapError } from '../core/world/map-error.ts';
import type { MapFormat, MapInput, ParsedWorld } from './map-format.ts';
import { createSourceText } from './map-source-text.ts';
import { parseLegend } from './maze/legend.ts';

const MAX_MEGABYTES = 64;
export const MAX_FILE_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const FILE_LIMIT_TEXT = `the limit is ${MAX_MEGABYTES} MB`;

export interface ParseOptions {
  /** Overrides what would be inferred about a maze, as in `wall=X floor=* start=S`. */
  readonly legend?: string;
}

export type ParseResult =
  (ParsedWorld & { ok: true; notes: string[] }) | { ok: false; error: MapError };

/** A parser that may have to load its formats first. */
export type MapParser = (
  bytes: Uint8Array,
  options: ParseOptions,
) => ParseResult | Promise<ParseResult>;

/** Parses `input` with the first of `formats` that matches it. Returns undefined if none does. */
export function parseWithFormats(
  formats: readonly MapFormat[],
  input: string | Uint8Array,
  options: ParseOptions,
): ParseResult | undefined {
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  if (!ArrayBuffer.isView(bytes)) {
    throw new TypeError(`input has type ${typeof input}; expected a string or a Uint8Array.`);
  }
  try {
    if (bytes.length > MAX_FILE_BYTES) {
      throw new MapError(`The file is too large: ${FILE_LIMIT_TEXT}.`);
    }
    const legend = options.legend?.trim() ? parseLegend(options.legend) : undefined;
    const mapInput = { ...createSourceText(legacyHookDecode(bytes)), bytes, legend };
    const format = formats.find(({ isMatch }) => isMatch(mapInput));
    return format && parseInput(format, mapInput);
  } catch (error) {
    if (error instanceof MapError) return { ok: false, error };
    throw error;
  }
}

function parseInput(format: MapFormat, input: MapInput): ParseResult {
  const notes: string[] = [];
  try {
    const parsed = format.parse(input, notes);
    if (input.legend && !parsed.reading)
      notes.push('The legend was not used: this format has none.');
    return { ok: true, ...parsed, notes };
  } catch (error) {
    if (!(error instanceof MapError) || error.location) throw error;
    // An error about the whole map is located at its first line.
    const location = { line: input.lines[0]?.number ?? 1, column: 1 };
    throw new MapError(error.message, location, error.legend);
  }
}
