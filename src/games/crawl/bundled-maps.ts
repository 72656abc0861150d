import catalogue from '../../../dungeons/catalogue.json';
import type { Run } from '../../core/engine/run.ts';
import type { LevelView } from '../../core/world/level-view.ts';
import { isSameWorld, type WorldDefinition } from '../../core/world/world-definition.ts';
import { parseNativeMap } from '../../formats/parse-native-map.ts';
import type { MapFile } from '../game-host.ts';
import type { CrawlSetup } from './codec/crawl-run.ts';
import { getLeaderboardId } from './codec/leaderboard-id.ts';
import { createRun } from './create-run.ts';
import { createCrawlRules } from './rules/crawl-rules.ts';

export interface BundledMap {
  readonly file: MapFile;
  readonly description: string;
  readonly environment: string;
  readonly world: WorldDefinition;
  readonly leaderboardId: string;
  readonly thumbnail: LevelView;
}

const TEXTS_BY_PATH = import.meta.glob<string>('../../../dungeons/*.{dat,txt}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Larger than any bundled map. Bounds how much of a file is decoded for comparison. */
const MAX_BUNDLED_MAP_BYTES = 65_536;

const CATALOGUE_TEXTS = catalogue.map(({ file }) => TEXTS_BY_PATH[`../../../dungeons/${file}`]);

let bundledMaps: BundledMap[] | undefined;

/** In the catalogue's order. Parsed on the first call. */
export function listBundledMaps(): readonly BundledMap[] {
  bundledMaps ??= catalogue.map(({ title, blurb, place }, index) => {
    const file = { name: title, bytes: new TextEncoder().encode(CATALOGUE_TEXTS[index]) };
    const result = parseNativeMap(file.bytes, {});
    if (!result?.ok) throw result?.error ?? new Error(`${title} does not have a native format.`);
    const { world } = result;
    const { setup, state } = createRun(world, { title, seed: 0 }).run;
    const level = createCrawlRules(world, setup).getView(state).getLevel(0);
    return {
      file,
      description: blurb,
      environment: place,
      world,
      leaderboardId: getLeaderboardId(setup),
      thumbnail: { ...level, getEntity: () => undefined },
    };
  });
  return bundledMaps;
}

/** Returns the catalogue index of the map that has the content of `file`, or -1. */
export const findBundledFileIndex = ({ bytes }: MapFile): number =>
  CATALOGUE_TEXTS.indexOf(new TextDecoder().decode(bytes.subarray(0, MAX_BUNDLED_MAP_BYTES)));

/** Returns the catalogue index of the map of `run`, or -1. */
export const findBundledRunIndex = ({ setup }: Run): number =>
  listBundledMaps().findIndex(
    ({ world }) => setup.game === 'crawl' && isSameWorld(world, (setup as CrawlSetup).world),
  );
