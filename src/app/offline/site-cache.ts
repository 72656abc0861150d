// The cache that the client shares with its service worker, and the cached copy of the served map.
import { createChunkStream } from '../../core/serialization/chunk-stream.ts';
import type { ServedMap } from '../host/served-map.ts';
import { FILE_LIST_REL } from '../service-worker/site-files.ts';

/** Also the cache's name, since several copies of the site may share a host. */
export const SITE_URL = new URL('./', location.href).href;
/** The value of `?map=`, or null if the page opens with the site's own map. */
export const URL_MAP_PATH = new URLSearchParams(location.search).get('map');
export const SITE_MAP_CACHE_URL = `${SITE_URL}last-map`;
/** Each file of `?map=` has its own entry, so that none plays in place of another. */
const CACHED_MAP_URL =
  SITE_MAP_CACHE_URL + (URL_MAP_PATH === null ? '' : `?${encodeURIComponent(URL_MAP_PATH)}`);
/** Contains a content hash, so it identifies the build. Undefined on the development server. */
export const FILE_LIST_URL = document.querySelector<HTMLLinkElement>(
  `link[rel=${FILE_LIST_REL}]`,
)?.href;
/** Without chunking, a Response copies the map in one task, which takes 150 ms for the largest. */
const CHUNK_BYTES = 2 ** 20;

/** The stored map's `about` header, as URI-encoded JSON. These field names are frozen. */
interface StoredMapHeader {
  readonly name: string;
  readonly seed: number | undefined;
  readonly legend: string | undefined;
  readonly environment: string | undefined;
}

/** Resolves to undefined in an insecure context, or if the user has blocked storage. */
export async function openSiteCache(): Promise<Cache | undefined> {
  try {
    return FILE_LIST_URL ? await caches.open(SITE_URL) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Caches the map and its options, but not the launch, for offline play. Resolves to whether it
 * succeeded.
 */
export async function cacheMap({ map, seed }: ServedMap): Promise<boolean> {
  const { name, legend, environment } = map;
  const header: StoredMapHeader = { name, seed, legend, environment };
  const about = encodeURIComponent(JSON.stringify(header));
  const cache = await openSiteCache();
  const response = new Response(createChunkStream(map.bytes, CHUNK_BYTES), { headers: { about } });
  return (
    (await cache?.put(CACHED_MAP_URL, response).then(
      () => true,
      () => false,
    )) ?? false
  );
}

export async function loadCachedMap(): Promise<ServedMap | undefined> {
  const response = await (await openSiteCache())?.match(CACHED_MAP_URL);
  if (!response) return undefined;
  const { name, seed, legend, environment }: StoredMapHeader = JSON.parse(
    decodeURIComponent(response.headers.get('about') as string),
  );
  const bytes = new Uint8Array(await response.arrayBuffer());
  return { map: { name, bytes, legend, environment }, seed };
}
