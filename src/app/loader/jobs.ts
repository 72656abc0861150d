// The loading steps whose cost grows with the map. Each takes and returns plain data, so it can run
// on the main thread or in the worker.

import { hashBytes } from '../../core/serialization/hash-bytes.ts';
import { decodeSave } from '../../core/serialization/save-file.ts';
import { parseSaveJson } from '../../core/serialization/validation.ts';
import { findPrizeWarnings } from '../../core/world/unreachable.ts';
import {
  type AdventureText,
  getMapOrSharedGame,
  type ParsedMap,
} from '../../formats/map-or-shared-game.ts';
import type { MapParser } from '../../formats/parse-with-formats.ts';
import { crawlCodec } from '../../games/crawl/codec/crawl-codec.ts';
import type { CrawlRun } from '../../games/crawl/codec/crawl-run.ts';
import {
  addInitialLayout,
  applyMapEdit,
  createRun,
  type RunWithNotes,
} from '../../games/crawl/create-run.ts';
import { previewMap } from '../legend/preview-map.ts';

export type ParsedInput =
  | ParsedMap
  | AdventureText
  | { readonly kind: 'save'; readonly save: unknown }
  | { readonly kind: 'link'; readonly fragment: string };

async function parseInput(
  parse: MapParser,
  bytes: Uint8Array,
  legend: string | undefined,
): Promise<ParsedInput> {
  const parsed = getMapOrSharedGame(await parse(bytes, { legend }), bytes);
  if (parsed.kind === 'map' || parsed.kind === 'adventure') return parsed;
  if (parsed.kind === 'link') return { kind: 'link', fragment: parsed.text };
  return { kind: 'save', save: parseSaveJson(parsed.text) };
}

async function restoreCrawlRun(save: unknown): Promise<RunWithNotes> {
  const run = addInitialLayout((await decodeSave([crawlCodec], save)) as CrawlRun);
  return { run, notes: run.stats.moveCount === 0 ? findPrizeWarnings(run.setup.world) : [] };
}

type AdventureJobs = typeof import('../../games/adventure/loader-jobs.ts');

const createAdventureJobs = (importAdventure: () => Promise<AdventureJobs>) => ({
  createAdventureRun: async (...args: Parameters<AdventureJobs['createAdventureRun']>) =>
    (await importAdventure()).createAdventureRun(...args),
  applyAdventureEdit: async (...args: Parameters<AdventureJobs['applyAdventureEdit']>) =>
    (await importAdventure()).applyAdventureEdit(...args),
  restoreAdventureRun: async (save: unknown) => ({
    run: await decodeSave([(await importAdventure()).adventureCodec], save),
    notes: [],
  }),
});

/** `importAdventure` is lazy, so that a maze loads neither the YAML parser nor those rules. */
export const createJobs = (parse: MapParser, importAdventure: () => Promise<AdventureJobs>) => ({
  ...createAdventureJobs(importAdventure),
  parseInput: parseInput.bind(undefined, parse),
  previewMap: previewMap.bind(undefined, parse),
  hashBytes,
  createRun,
  restoreCrawlRun,
  applyMapEdit,
});
