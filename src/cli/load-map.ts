import { createReadStream, lstatSync, readFileSync, statSync } from 'node:fs';
import { MapError } from '../core/world/map-error.ts';
import { findPrizeWarnings } from '../core/world/unreachable.ts';
import { type ParsedMap, parseMapOrSharedGame } from '../formats/parse-map-or-shared-game.ts';
import { MAX_FILE_BYTES, type ParseOptions } from '../formats/parse-with-formats.ts';
import { assertItemsFit } from '../games/crawl/rules/placement/placement.ts';
import { CommandError } from './command-error.ts';
import { describeLegendChoices, formatMapError } from './legend-flag.ts';
import type { AdventureFile } from './load-adventure.ts';
import { describeSystemError } from './system-error.ts';

interface InputFile {
  /** The name for messages: the path as typed, or "standard input". */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export type ParsedMapFile = ParsedMap & InputFile;
export type ParsedAdventureFile = AdventureFile & InputFile;

/** A file to serve to the client, with the notes and warnings to print about it. */
export interface ServedFile extends InputFile {
  readonly kind: 'map' | 'adventure' | 'shared-game';
  readonly messages: readonly string[];
}

const IMPORT_NOTE =
  'The page offers to run it at the table, play it or edit it, and lists what is kept and added.';

/** Reads a playable file, or standard input for `-`. Throws a CommandError. */
export async function loadMapOrAdventure(
  path: string,
  options: ParseOptions,
): Promise<ParsedMapFile | ParsedAdventureFile> {
  const file = await readInputFile(path);
  const parsed = await parseInputFile(file, options);
  if (parsed) return parsed;
  throw new CommandError(
    `${file.name}: it holds a save or a link, not a map (torchstep FILE plays it)`,
  );
}

/** Like `loadMapOrAdventure`, but also accepts a save or a link, which the client validates. */
export async function loadServedFile(path: string, options: ParseOptions): Promise<ServedFile> {
  const file = await readInputFile(path);
  const parsed = await parseInputFile(file, options);
  if (!parsed) return { ...file, kind: 'shared-game', messages: [] };
  const warnings = parsed.kind === 'map' ? findPrizeWarnings(parsed.world) : parsed.warnings;
  const notes = parsed.kind === 'map' && parsed.document ? [IMPORT_NOTE] : parsed.notes;
  return { ...file, kind: parsed.kind, messages: formatMessages(notes, warnings) };
}

export const formatMessages = (notes: readonly string[], warnings: readonly string[]): string[] => [
  ...notes.map((note) => `Note: ${note}`),
  ...warnings.map((warning) => `Warning: ${warning}`),
];

/** `subject` is what the prompt on a terminal asks for. The result may exceed `maxBytes`. */
export async function readInputFile(
  path: string,
  subject = 'a map',
  maxBytes = MAX_FILE_BYTES,
): Promise<InputFile> {
  if (path === '') throw new CommandError('the file name is empty');
  const name = getDisplayName(path);
  if (path === '-' && process.stdin.isTTY) console.error(`Reading ${subject} from the keyboard...`);
  const bytes = await readUpToLimit(path, maxBytes).catch((error) => {
    throw new CommandError(`${name}: cannot be read: ${describeReadError(path, error)}`);
  });
  return { name, bytes };
}

/** Undefined if the file holds a save or a link. */
async function parseInputFile(
  { name, bytes }: InputFile,
  options: ParseOptions,
): Promise<ParsedMapFile | ParsedAdventureFile | undefined> {
  try {
    const result = await parseMapOrSharedGame(bytes, options);
    if (result.kind === 'adventure') {
      // Loading the YAML parser would slow every other format.
      const { loadAdventure } = await import('./load-adventure.ts');
      return { ...loadAdventure(result.text, options), name, bytes };
    }
    if (result.kind !== 'map') return undefined;
    assertItemsFit(result.world);
    const choices = result.reading ? describeLegendChoices(result.reading, options.legend) : [];
    return { ...result, notes: [...result.notes, ...choices], name, bytes };
  } catch (error) {
    if (!(error instanceof MapError)) throw error;
    throw new CommandError(formatMapError(error, name, options.legend));
  }
}

export function getDisplayName(path: string): string {
  return path === '-' ? 'standard input' : path;
}

/** A pipe or device may never end, so this stops after exceeding `maxBytes`. */
async function readUpToLimit(path: string, maxBytes: number): Promise<Uint8Array> {
  // For a regular file, a stream would only add to the start-up time.
  const stats = path === '-' ? undefined : statSync(path);
  if (stats?.isFile() && stats.size <= maxBytes) return readFileSync(path);
  const stream = path === '-' ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 20 });
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    byteCount += chunk.length;
    if (byteCount > maxBytes) break;
  }
  return Buffer.concat(chunks);
}

function describeReadError(path: string, error: NodeJS.ErrnoException): string {
  if (error.code === 'EISDIR') return 'it is a folder, not a file';
  if (error.code === 'ENOENT' && lstatSync(path, { throwIfNoEntry: false })) {
    return 'it is a link to a file that does not exist';
  }
  return describeSystemError(error);
}
