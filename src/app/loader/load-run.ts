// Converts every file, paste, drop, link, save and live reload to a run.

import memoize from 'p-memoize';
import type { Run } from '../../core/engine/run.ts';
import { decodeLink } from '../../core/serialization/link.ts';
import {
  isReplayLink,
  RECORDING_SEPARATOR,
  type Replay,
} from '../../core/serialization/replay-link.ts';
import { decodeSave } from '../../core/serialization/save-file.ts';
import {
  createSingleLevelWorld,
  getStartLevel,
  type WorldDefinition,
} from '../../core/world/world-definition.ts';
import { detectImageType } from '../../formats/image/image-type.ts';
import type { ParsedMap } from '../../formats/map-or-shared-game.ts';
import { MAX_FILE_BYTES } from '../../formats/parse-with-formats.ts';
import type { AdventureRun } from '../../games/adventure/codec/adventure-run.ts';
import { loadAdventure } from '../../games/adventure/index.ts';
import { crawlCodec } from '../../games/crawl/codec/crawl-codec.ts';
import type { CrawlRun } from '../../games/crawl/codec/crawl-run.ts';
import type { CrawlRunOptions, RunWithNotes } from '../../games/crawl/create-run.ts';
import { hasItemsToPlace } from '../../games/crawl/rules/placement/placement.ts';
import type { MapFile } from '../../games/game-host.ts';
import { GAMES } from '../../games/registry.ts';
import { loadModule } from '../../platform/retry.ts';
import type { GameController } from '../../ui/hud-model.ts';
import type { ParsedInput } from './jobs.ts';
import { throwFileError, throwLinkError, throwParseError, throwSaveError } from './load-errors.ts';
import { type JobResult, type LoadContext, runJob } from './run-job.ts';

/** A run of a game that is played from a file. */
export type FileRun = CrawlRun | AdventureRun;

/** The file of a maze that has a legend. */
export interface MazeSource {
  readonly file: MapFile;
  /** True if the file has several plausible readings, and the user has not chosen one. */
  readonly isAmbiguous: boolean;
}

export interface LoadedRun extends RunWithNotes<Run> {
  readonly source?: MazeSource;
  /** Defined if `run` is the key dungeon of a file that can also become an adventure. */
  readonly importedFile?: MapFile;
  /** Defined if `run` is the start of a playback. */
  readonly replay?: Replay;
  /** Defined if `run` is the maze of a solver's recording. */
  readonly createPlayback?: () => GameController;
}

/** The cost per cell of finding rooms and placing items, relative to parsing one byte. */
const PLACEMENT_COST = 4;

/** The cost of parsing one character of an adventure, relative to one byte of a map. */
const YAML_COST = 30;
/** About what a large adventure reaches. */
const TEXT_COMPRESSION_RATIO = 8;

/** The page's codec needs the adventure's code even if the job runs in the worker. */
async function runAdventureJob<Name extends Parameters<typeof runJob>[0]>(
  name: Name,
  args: Parameters<typeof runJob<Name>>[1],
  textLength: number,
  context: LoadContext,
): JobResult<Name> {
  await loadAdventure(context.signal);
  return runJob(name, args, YAML_COST * textLength, context);
}

export async function readFile(file: File): Promise<MapFile> {
  // One byte over the limit is enough for the parser to reject the file.
  const buffer = await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer();
  return { name: file.name, bytes: new Uint8Array(buffer), origin: 'external' };
}

/** Only the worker decodes pictures. A few kilobytes may decompress to the largest map. */
export const getParseCost = (bytes: Uint8Array): number =>
  detectImageType(bytes) ? Number.POSITIVE_INFINITY : bytes.length;

export function parseFile(file: MapFile, context: LoadContext): Promise<ParsedInput> {
  const { bytes, legend } = file;
  return runJob('parseInput', [bytes, legend], getParseCost(bytes), context).catch((error) =>
    throwParseError(error, file),
  );
}

/** Returns undefined unless `input`, the result of parsing `file`, has a legend. */
export function getMazeSource(file: MapFile, input: ParsedInput): MazeSource | undefined {
  if (input.kind !== 'map' || !input.reading) return undefined;
  return { file, isAmbiguous: file.legend === undefined && input.reading.alternatives.length > 0 };
}

/** Returns the fields that tell a run's dialogs about `file`, which has parsed to `input`. */
export const getSources = (
  file: MapFile,
  input: ParsedInput,
): Pick<LoadedRun, 'source' | 'importedFile'> => ({
  source: getMazeSource(file, input),
  importedFile: input.kind === 'map' && input.document ? file : undefined,
});

export const hashFile = memoize(
  ({ bytes }: MapFile): Promise<string> => runJob('hashBytes', [bytes], bytes.length, {}),
  { cache: new WeakMap(), cacheKey: ([{ bytes }]) => bytes },
);

/** `options` apply only to a map or an adventure. A save or a link contains its own. */
export async function loadInput(
  input: ParsedInput,
  options: CrawlRunOptions,
  context: LoadContext,
): Promise<LoadedRun> {
  if (input.kind === 'save') return loadSave(input.save, context).catch(throwSaveError);
  if (input.kind === 'link') return loadLink(input.fragment, context);
  if (input.kind === 'adventure')
    return runAdventureJob('createAdventureRun', [input.text, options], input.text.length, context);
  const { run, notes } = await loadWorld(input.world, options, context);
  return { run, notes: [...input.notes, ...notes] };
}

export function loadWorld(
  world: WorldDefinition,
  options: CrawlRunOptions,
  context: LoadContext,
): Promise<RunWithNotes> {
  const cost =
    getStartLevel(world).grid.cells.length * (hasItemsToPlace(world) ? PLACEMENT_COST : 1);
  return runJob('createRun', [world, options], cost, context).catch((error) =>
    throwFileError(error, options.title),
  );
}

/**
 * Throws a SaveFormatError. The cost is estimated from the map's size, since a few kilobytes may
 * decompress to the largest map.
 */
export async function loadSave(save: unknown, context: LoadContext): Promise<LoadedRun> {
  if ('table' in Object(save))
    return (await loadModule('the table', () => import('../table/import-table.ts'))).importTable(
      save,
      (text) => loadInput({ kind: 'adventure', text }, { title: 'The table', seed: 0 }, context),
    );
  if ('campaign' in Object(save))
    return (await loadAdventure(context.signal)).importProgress(save, context.signal);
  const { game, width, height } = Object(Object(save).setup);
  if (game === 'adventure') {
    const textLength = TEXT_COMPRESSION_RATIO * String(Object(save).map).length;
    return runAdventureJob('restoreAdventureRun', [save], textLength, context);
  }
  if (!crawlCodec.storedGameIds.includes(game))
    return { run: await decodeSave(GAMES, save), notes: [] };
  const cellCount = Number.isInteger(width) && Number.isInteger(height) ? width * height : 0;
  return runJob('restoreCrawlRun', [save], cellCount * PLACEMENT_COST, context);
}

export function loadLink(fragment: string, context: LoadContext): Promise<LoadedRun> {
  const loadPlayerLink = isReplayLink(fragment) ? loadReplayLink : loadGameLink;
  const load = fragment.includes(RECORDING_SEPARATOR) ? loadSolverLink : loadPlayerLink;
  return load(fragment, context).catch(throwLinkError);
}

async function loadGameLink(fragment: string, context: LoadContext): Promise<LoadedRun> {
  return loadSave(await decodeLink(GAMES, fragment), context);
}

async function loadSolverLink(fragment: string, context: LoadContext): Promise<LoadedRun> {
  const importLoader = () => import('../watch/open-recording.ts');
  const { loadRecordingLink } = await loadModule('the playback', importLoader, context.signal);
  return loadRecordingLink(fragment, (mazeFragment) => loadGameLink(mazeFragment, context));
}

async function loadReplayLink(fragment: string, context: LoadContext): Promise<LoadedRun> {
  const { signal } = context;
  const importDecoder = () => import('../../core/serialization/decode-replay.ts');
  const { decodeReplayLink } = await loadModule('the playback', importDecoder, signal);
  const { replay, gameFragment } = await decodeReplayLink(fragment);
  const run = replay.chapterId
    ? await (await loadAdventure(signal)).createLinkedChapterRun(replay.chapterId, signal)
    : (await loadGameLink(gameFragment, context)).run;
  return { run, notes: [], replay };
}

/** Continues `run` on a new version of its file. Resolves to undefined if nothing has changed. */
export async function loadEdit(
  run: FileRun,
  input: ParsedInput,
  context: LoadContext,
): Promise<LoadedRun | undefined> {
  const { game, title, seed } = run.setup;
  if (game === 'crawl' && input.kind === 'map') return loadMapEdit(run as CrawlRun, input, context);
  if (game === 'adventure' && input.kind === 'map' && input.document) {
    const importReader = () => import('../import/read-import.ts');
    const { readImport } = await loadModule('the dungeon', importReader, context.signal);
    return loadEdit(run, { kind: 'adventure', text: readImport(input, title).text }, context);
  }
  if (game === 'adventure' && input.kind === 'adventure')
    return runAdventureJob(
      'applyAdventureEdit',
      [run as AdventureRun, input.text],
      input.text.length,
      context,
    );
  return loadInput(input, { title, seed }, context);
}

async function loadMapEdit(
  run: CrawlRun,
  input: ParsedMap,
  context: LoadContext,
): Promise<LoadedRun | undefined> {
  const { placement: _placement, initialLayout: _initialLayout, ...fields } = run.setup;
  const setup = {
    ...fields,
    world: createSingleLevelWorld({
      ...fields.world,
      ...getStartLevel(fields.world),
      grid: fields.grid,
    }),
  };
  const cost =
    PLACEMENT_COST *
    Math.max(getStartLevel(input.world).grid.cells.length, setup.grid.cells.length);
  const edited = await runJob(
    'applyMapEdit',
    [{ ...run, setup }, input.world],
    cost,
    context,
  ).catch((error) => throwFileError(error, setup.title));
  return edited && { ...edited, notes: [...edited.notes, ...input.notes] };
}

export const markExternal = ({
  run,
  notes,
  source,
  importedFile,
  replay,
  createPlayback,
}: LoadedRun): LoadedRun => ({
  run: { ...run, isExternal: true },
  notes,
  source,
  importedFile,
  replay,
  createPlayback,
});
