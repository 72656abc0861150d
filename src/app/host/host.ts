import { signal } from '@preact/signals';
import type { Launch } from '../../core/serialization/launch-protocol.ts';
import type { MapFile } from '../../games/game-host.ts';
import { cacheMap } from '../offline/site-cache.ts';
import { LegendChoice } from './legend-choice.ts';
import { loadServedMap } from './map-download.ts';
import type { ServedMap } from './served-map.ts';

/** The source of the client and its map: the CLI, a static host or, offline, Cache Storage. */
export interface Host extends ServedMap {
  /** Undefined unless the CLI served the client. */
  readonly launch: Launch | undefined;
  /** Caches the site and the map. Call after the other deferred assets have loaded. */
  enableOfflinePlay(): Promise<void>;
  /** Caches the files that the active quality tier adds. */
  cacheTierFiles(): Promise<unknown>;
  /** Resolves once the client no longer needs its server. */
  cacheAllFiles(): Promise<unknown>;
  /** Sets a new version of the served map. Effects that read `map` run again. */
  replaceMap(map: MapFile): void;
  /** Sets the user's legend for `map` and its later versions. */
  setLegend(legend: string): void;
}

const importPrecache = (): Promise<typeof import('../offline/precache-site.ts')> =>
  import('../offline/precache-site.ts');

export async function connectToHost(): Promise<Host> {
  const { launch, isCached, map: firstMap, seed } = await loadServedMap();
  const legendChoice = new LegendChoice();
  await legendChoice.restoreChoice(firstMap, launch);
  const served = { map: legendChoice.applyToMap(firstMap), seed };
  const latest = signal(served);
  // Caching the cached map again could overwrite a newer one that the server has sent since.
  const cacheLatestMap = async (): Promise<boolean> =>
    (isCached && latest.peek() === served) || cacheMap(latest.peek());
  const cacheSiteAndMap = async (): Promise<boolean> => {
    const precaching = importPrecache().then(({ precacheSite }) => precacheSite());
    return (await Promise.all([precaching, cacheLatestMap()])).every(Boolean);
  };

  const setMap = (map: MapFile): void => {
    latest.value = { map, seed };
    cacheLatestMap();
  };

  return {
    seed,
    get map() {
      return latest.value.map;
    },
    launch,
    // The service worker fetches files serially and the CLI waits only a few seconds, so also
    // prefetch them.
    cacheAllFiles: () =>
      Promise.allSettled([
        cacheSiteAndMap(),
        importPrecache().then(({ fillHttpCache }) => fillHttpCache()),
      ]),
    cacheTierFiles: async () => (await importPrecache()).precacheSite(),
    async enableOfflinePlay() {
      if ((await cacheSiteAndMap()) && !isCached) (await importPrecache()).announceOfflinePlay();
    },
    replaceMap: (map) => setMap(legendChoice.applyToMap(map)),
    setLegend: (legend) => setMap(legendChoice.setLegend(latest.peek().map, legend)),
  };
}
